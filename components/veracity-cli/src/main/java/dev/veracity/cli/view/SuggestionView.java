package dev.veracity.cli.view;

import static java.util.stream.Collectors.joining;

import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.terminal.Text;
import dev.veracity.core.expression.Literals;
import java.util.List;

/** Suggested rules, each with some values before and after it. */
public final class SuggestionView {
  private static final int STEPS = 2;
  private static final int LONGEST = 200;

  private final Terminal terminal;

  public SuggestionView(Terminal terminal) {
    this.terminal = terminal;
  }

  public void list(List<Result> rules) {
    for (Result rule : rules) {
      terminal.line(
          Style.STRONG,
          rule.text("field")
              + ": "
              + rule.text("title")
              + " ("
              + Text.count(rule.number("count"), "record")
              + ")");
      for (Result sample : rule.results("samples")) {
        terminal.line(
            "  "
                + sample.results("changes").stream()
                    .map(change -> change(rule, change))
                    .collect(joining(", ")));
      }
      if (rule.has("warning")) {
        terminal.line(Style.NOTICE, "  Warning: " + rule.text("warning"));
      }
      List<Result> steps = rule.results("steps");
      for (Result step : steps.subList(0, Math.min(STEPS, steps.size()))) {
        terminal.line(Style.FAINT, "  when " + shortened(step.text("when")));
        terminal.line(Style.FAINT, "  set  " + shortened(step.text("set")));
      }
      if (steps.size() > STEPS) {
        terminal.line(
            Style.FAINT,
            "  … and " + Text.count(steps.size() - STEPS, "more step") + ", which --json prints");
      }
      terminal.blank();
    }
  }

  private static String change(Result rule, Result change) {
    String field = change.text("field");
    return (field.equals(rule.text("field")) && !rule.text("kind").equals("slid")
            ? ""
            : field + " ")
        + Literals.quote(change.text("before"))
        + " → "
        + Literals.quote(change.text("after"));
  }

  private static String shortened(String text) {
    return text.length() <= LONGEST ? text : text.substring(0, LONGEST) + "…";
  }
}
