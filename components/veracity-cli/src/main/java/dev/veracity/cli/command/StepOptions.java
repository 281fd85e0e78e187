package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.job.RepairOperation;
import dev.veracity.core.job.RepairStep;
import dev.veracity.core.request.Parameter;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The steps of a repair, in the order in which their options were written. */
final class StepOptions {
  private static final String SET = "--set";
  private static final String VALUE = "--value";
  private static final String APPLY = "--apply";
  private static final String WHEN = "--when";
  private static final String RULE = "--rule";

  @Spec(Spec.Target.MIXEE)
  @Nullable
  private CommandSpec command;

  @Option(
      names = SET,
      paramLabel = "FIELD=EXPR",
      order = 10,
      description =
          "Assign to a field, body or header.X. Steps run in order, and each sees those before it.")
  private List<String> assignments = new ArrayList<>();

  @Option(
      names = VALUE,
      paramLabel = "FIELD=TEXT",
      order = 11,
      description = "Assign this text, as it is.")
  private List<String> values = new ArrayList<>();

  @Option(
      names = APPLY,
      paramLabel = "FIELD=OP[:ARG]",
      order = 12,
      completionCandidates = Names.class,
      description =
          "Change a field with an operation, as in price=round:2. They are ${COMPLETION-CANDIDATES}.")
  private List<String> operations = new ArrayList<>();

  @Option(
      names = WHEN,
      paramLabel = "EXPR",
      order = 13,
      description = "Take the next step only where this is true.")
  private List<String> conditions = new ArrayList<>();

  @Option(
      names = RULE,
      paramLabel = "NAME",
      order = 14,
      description = "Take the steps of a saved rule.")
  private List<String> rules = new ArrayList<>();

  /** Checks all but the saved rules, which need the store. */
  void check(Session session) {
    if (steps(session, rule -> List.of()).isEmpty() && rules.isEmpty()) {
      throw new UsageException("Say what to change, with --set, --value, --apply or --rule.");
    }
  }

  List<Object> resolve(Session session, NamedProfile profile) {
    return steps(
        session,
        rule -> session.call("rule", profile.byName().with(Parameter.NAME, rule)).list("steps"));
  }

  private List<Object> steps(Session session, Function<String, List<?>> savedSteps) {
    Map<String, Iterator<String>> given =
        Map.of(
            SET,
            assignments.iterator(),
            VALUE,
            values.iterator(),
            APPLY,
            operations.iterator(),
            WHEN,
            conditions.iterator(),
            RULE,
            rules.iterator());
    List<Object> steps = new ArrayList<>();
    String when = null;
    for (OptionSpec matched :
        Objects.requireNonNull(command).commandLine().getParseResult().matchedOptions()) {
      String option = matched.longestName();
      if (!given.containsKey(option)) {
        continue;
      }
      String text = given.get(option).next();
      if (option.equals(WHEN)) {
        requireNoCondition(when);
        session.checkExpression(text);
        when = text;
      } else if (option.equals(RULE)) {
        requireNoCondition(when);
        steps.addAll(savedSteps.apply(text));
      } else {
        String assignment = option.equals(SET) ? text : assignment(option, text);
        session.checkAssignment(assignment);
        steps.add(new RepairStep(when, assignment).toMap());
        when = null;
      }
    }
    requireNoCondition(when);
    return steps;
  }

  private static void requireNoCondition(@Nullable String when) {
    if (when != null) {
      throw new UsageException(
          "--when is about the step after it. Follow it with --set, --value or --apply.");
    }
  }

  private static String assignment(String option, String text) {
    int equals = text.indexOf('=', text.startsWith("@{") ? text.indexOf("}=") : 0);
    if (equals < 1) {
      throw new UsageException(
          option
              + " needs a field and =, as in "
              + option
              + (option.equals(VALUE) ? " currency=EUR." : " price=round:2."));
    }
    String field = text.substring(0, equals).strip();
    String rest = text.substring(equals + 1);
    if (option.equals(VALUE)) {
      return RepairStep.read(Map.of("field", field, "value", rest)).set();
    }
    String name = rest.split(":", 2)[0];
    // A lone argument, such as a time or a pattern, keeps its colons.
    boolean lone =
        described()
            .anyMatch(
                each -> each.text("name").equals(name) && each.list("parameters").size() == 1);
    List<String> words = List.of(rest.split(":", lone ? 2 : -1));
    return RepairStep.read(
            Map.of("field", field, "operation", name, "arguments", words.subList(1, words.size())))
        .set();
  }

  private static Stream<Result> described() {
    return RepairOperation.describe().stream().map(Result::new);
  }

  /** The operations that the help lists. */
  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return described().map(each -> each.text("name")).iterator();
    }
  }
}
