package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Table;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.terminal.Text;
import dev.veracity.core.store.Job;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Who did what, and when. */
public final class LogView {
  private static final List<String> COLUMNS = List.of("TIME", "USER", "PROFILE", "WHAT");

  private LogView() {}

  public static void print(Terminal terminal, List<Result> entries) {
    Table table = Table.wrapping(terminal);
    for (Result entry : entries) {
      String what = entry.text("operation") + " " + entry.text("subject");
      table.add(
          COLUMNS,
          entry.time("time"),
          entry.get("user"),
          entry.get("profile"),
          entry.map("result").isEmpty() ? what : what + ": " + outcome(entry.map("result")));
    }
    table.print();
  }

  /** Leaves out what goes without saying: counts of zero, and that a job ran to its end. */
  private static String outcome(Map<?, ?> result) {
    StringJoiner words = new StringJoiner(", ").setEmptyValue("nothing");
    result.forEach(
        (name, value) -> {
          String text = String.valueOf(value);
          if (name.equals("job") || !(value instanceof Number)) {
            if (!text.equals(Job.Phase.DONE.name())) {
              words.add(name + " " + text);
            }
          } else if (!text.equals("0")) {
            words.add(
                Text.grouped(((Number) value).longValue())
                    + " "
                    + (name.equals("count") ? "in all" : name));
          }
        });
    return words.toString();
  }
}
