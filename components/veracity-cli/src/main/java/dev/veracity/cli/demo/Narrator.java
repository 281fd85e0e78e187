package dev.veracity.cli.demo;

import dev.veracity.cli.terminal.Cell;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Table;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.Facts;
import dev.veracity.cli.view.Result;
import dev.veracity.cli.view.SummaryView;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Says what each step of the demo did: in words and tables, or as one JSON object a step. */
final class Narrator {
  private static final int SAMPLES = 3;

  private final Terminal terminal;
  private final boolean json;
  private int steps;

  Narrator(Terminal terminal, boolean json) {
    this.terminal = terminal;
    this.json = json;
  }

  void opening(DemoFolder folder) {
    if (!json) {
      terminal.line(Style.STRONG, "Veracity demo");
      terminal.line(
          Text.grouped(folder.rows())
              + " made-up call records arrive in three files, and Camel routes deal with them.");
      terminal.flush();
    }
  }

  void ingested(List<Map<?, ?>> files) {
    step(
        "Ingest",
        "Good rows go on, and bad rows go to the store. A damaged file is kept whole.",
        files,
        () -> files(files));
  }

  @SuppressWarnings("unchecked")
  void summary(String profile, Map<?, ?> summary) {
    step(
        "Summary",
        "What is wrong, and how often.",
        summary,
        () -> {
          terminal.blank();
          new SummaryView(terminal)
              .overview(profile, "record", new Result(summary).part("records"));
        });
  }

  void found(String where, List<?> results) {
    step(
        "Search",
        "The longest calls where " + where + ".",
        results,
        () -> {
          terminal.blank();
          Table table = Table.wrapping(terminal);
          for (Object result : results) {
            Map<String, Cell> row = new LinkedHashMap<>();
            ((Map<?, ?>) result)
                .forEach(
                    (name, value) ->
                        row.put(
                            name.toString(),
                            name.equals("payload.price") ? Cell.bad(value) : Cell.of(value)));
            table.add(row);
          }
          table.print();
        });
  }

  void previewed(String assignment, Map<?, ?> preview) {
    step(
        "Preview",
        "What " + assignment + " would do.",
        preview,
        () -> {
          terminal.blank();
          Table table = Table.wrapping(terminal);
          for (Object sample : list(preview, "samples").subList(0, SAMPLES)) {
            Map<?, ?> change = (Map<?, ?>) list((Map<?, ?>) sample, "changes").get(0);
            table.add(
                List.of("ID", "BEFORE", "AFTER"),
                ((Map<?, ?>) sample).get("id"),
                Cell.of(change.get("before")).in(Style.BAD),
                Cell.of(change.get("after")).in(Style.GOOD));
          }
          table.print();
          say(
              "It would change %s records, and %s would then be valid. Nothing has changed yet.",
              grouped(preview, "changed"), grouped(preview, "valid"));
        });
  }

  void repaired(Map<String, Map<?, ?>> jobs) {
    step(
        "Repair",
        "One job for each kind of fault. A job can be undone until its records are released.",
        jobs,
        () -> {
          terminal.blank();
          Table table = Table.wrapping(terminal);
          jobs.forEach(
              (assignment, job) ->
                  table.add(
                      List.of("JOB", "CHANGED", "NOW VALID", "REPAIR"),
                      job.get("job"),
                      amount(job, "changed"),
                      amount(job, "valid").in(Style.GOOD),
                      assignment));
          table.print();
        });
  }

  void released(Map<?, ?> job) {
    step(
        "Release",
        String.format(
            "Job %s hands %s repaired records over for replay.",
            job.get("job"), grouped(job, "changed")),
        job,
        () -> {});
  }

  void replayed(Map<?, ?> counts) {
    step(
        "Replay",
        "Each is checked again, and counts as delivered only once its file is on disk.",
        counts,
        () -> {
          terminal.blank();
          new Facts(terminal)
              .count("collected", number(counts, "collected"))
              .count("delivered", number(counts, "delivered"), Style.GOOD)
              .count("failed", number(counts, "failed"), Style.BAD)
              .print();
        });
  }

  void batch(Map<?, ?> batch, Map<?, ?> again, Map<?, ?> intact) {
    step(
        "The damaged file",
        String.format(
            "%s is batch %s. %s", again.get("file"), batch.get("id"), batch.get("message")),
        List.of(batch, again, intact),
        () -> {
          terminal.line(
              String.format(
                  "Released as it is, it delivers %s and is %s again, after %s. It does not loop.",
                  Text.count(number(again, "delivered"), "row"),
                  batch.get("state"),
                  Text.count(number(batch, "attempts"), "attempt")));
          terminal.line("Then its sender delivers an intact copy:");
          files(List.of(intact));
          terminal.line("The damaged one is marked for deletion, which waits for an approver.");
        });
  }

  void saved(Map<?, ?> filter, Map<?, ?> rule) {
    step(
        "Save",
        String.format(
            "The search is now the filter %s, and its repair the rule %s.",
            filter.get("name"), rule.get("name")),
        List.of(filter, rule),
        () -> {});
  }

  void delivering(DemoFolder folder) {
    terminal.heading("The console");
    terminal.line("While it runs, the commands above work from another terminal, and whatever you");
    terminal.line("release is delivered to " + folder.out() + ".");
    terminal.blank();
    terminal.flush();
  }

  void closing(DemoFolder folder, long waiting, Path home, String profile, Object repairedId)
      throws IOException {
    long written = folder.rowsWritten();
    long lost = folder.rows() - written - waiting;
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("calls", folder.rows());
    result.put("delivered", written);
    result.put("waiting", waiting);
    result.put("home", home.toString());
    result.put("profile", profile);
    step(
        "The account",
        "Counted in " + folder.out() + " and in the store.",
        result,
        () -> {
          terminal.blank();
          new Facts(terminal)
              .count("calls made", folder.rows())
              .count("in the output files", written, Style.GOOD)
              .count("waiting in the store", waiting, Style.NOTICE)
              .count("unaccounted for", lost, Style.BAD)
              .print();
          terminal.heading("Your turn");
          terminal.line("The waiting records have no callee, or came in the last file. Try these:");
          terminal.blank();
          String start = "  " + Text.shellWord(command()) + " ";
          String end = " --home " + Text.shellWord(home.toAbsolutePath().toString());
          List.of(
                  "summary " + profile,
                  "search " + profile + " --where 'hasError(\"EMPTY\")' --limit 5",
                  "show " + repairedId,
                  String.format(
                      "repair %s --filter %s --rule %s --preview", profile, Demo.FILTER, Demo.RULE),
                  "search " + profile + " --batches",
                  "jobs")
              .forEach(command -> terminal.write(Text.harmless(start + command + end)));
        });
  }

  /** Another terminal may be in another folder. */
  private static String command() {
    Path command = Path.of(System.getProperty("veracity.command", "veracity"));
    return (command.getParent() == null ? command : command.toAbsolutePath().normalize())
        .toString();
  }

  private void step(String title, String words, Object result, Runnable view) {
    if (json) {
      Map<String, Object> line = new LinkedHashMap<>();
      line.put("step", title);
      line.put("result", result);
      terminal.json(line);
    } else {
      terminal.heading(++steps + ". " + title);
      terminal.line(words);
      view.run();
    }
    terminal.flush();
  }

  private void files(List<Map<?, ?>> files) {
    terminal.blank();
    Table table = Table.wrapping(terminal);
    for (Map<?, ?> file : files) {
      table.add(
          List.of("FILE", "READ", "DELIVERED", "QUARANTINED", "OUTCOME"),
          file.get("file"),
          amount(file, "read"),
          amount(file, "delivered").in(Style.GOOD),
          amount(file, "quarantined").in(Style.NOTICE),
          number(file, "cancelled") > 0 ? Cell.of("cancelled").in(Style.BAD) : "done");
    }
    table.print();
  }

  private void say(String form, Object... values) {
    terminal.blank();
    terminal.line(String.format(form, values));
  }

  private static long number(Map<?, ?> result, String name) {
    return ((Number) Objects.requireNonNull(result.get(name))).longValue();
  }

  private static String grouped(Map<?, ?> result, String name) {
    return Text.grouped(number(result, name));
  }

  private static Cell amount(Map<?, ?> result, String name) {
    return Cell.amount(number(result, name));
  }

  private static List<?> list(Map<?, ?> result, String name) {
    return (List<?>) Objects.requireNonNull(result.get(name));
  }
}
