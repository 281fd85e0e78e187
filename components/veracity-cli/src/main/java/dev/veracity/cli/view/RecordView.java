package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Cell;
import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Table;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.core.message.Values;
import dev.veracity.core.record.State;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** All that is known of one record or batch. */
public final class RecordView {
  private static final List<String> ERRORS = List.of("code", "field", "message");

  private final Terminal terminal;
  private final Result record;

  public RecordView(Terminal terminal, Result record) {
    this.terminal = terminal;
    this.record = record;
  }

  public void print() {
    boolean batch = record.part("origin").has("bytes");
    terminal.line(
        Style.STRONG,
        (batch ? "Batch " : "Record ") + record.text("id") + " of " + record.text("profile"));
    new Facts(terminal)
        .text("state", RecordCells.state(record))
        .text("record status", record.text("record_status"))
        .text("data status", record.text("data_status"))
        .text("tags", record.joined("tags", ", "))
        .text("type", record.text("udr_type"))
        .text("error code", record.text("error_code"))
        .text("failed replays", record.text("attempts"))
        .text("workflow", record.text("workflow_name"))
        .text("source node", record.text("source_node"))
        .text("transaction", record.text("txn_id"))
        .print();
    errors();
    deployments();
    notes();
    if (!batch) {
      terminal.heading(record.has("output") ? "Input → output" : "Payload");
      Facts payload = new Facts(terminal);
      RecordCells.payload(record).forEach(payload::add);
      payload.print();
    }
    if (record.has("original")) {
      terminal.heading("As it was captured");
      Values.text(Objects.requireNonNull(record.get("original"))).lines().forEach(terminal::line);
    }
    section("Origin", record.map("origin"));
    section("MIMs", record.map("metaData"));
    section("Headers", record.map("headers"));
    terminal.heading("History");
    record.results("history").forEach(this::step);
  }

  private void errors() {
    if (record.list("errors").isEmpty()) {
      return;
    }
    terminal.heading("Errors");
    Table table = Table.plain(terminal);
    for (Result error : record.results("errors")) {
      table.add(
          ERRORS,
          Cell.of(error.get("code")).in(Style.BAD),
          error.get("field"),
          error.get("message"));
    }
    table.print();
  }

  private void deployments() {
    if (record.map("deploy_status").isEmpty()) {
      return;
    }
    terminal.heading("Targets");
    Facts targets = new Facts(terminal);
    Result messages = record.part("deploy_message");
    record
        .map("deploy_status")
        .forEach(
            (target, status) ->
                targets.text(target.toString(), status + "\n" + messages.text(target.toString())));
    targets.print();
  }

  private void notes() {
    if (record.list("notes").isEmpty()) {
      return;
    }
    terminal.heading("Notes");
    for (Result note : record.results("notes")) {
      terminal.line(Style.FAINT, note.time("time") + "  " + note.text("user"));
      note.text("text").lines().forEach(terminal::line);
    }
  }

  private void section(String title, Map<?, ?> members) {
    if (members.isEmpty()) {
      return;
    }
    terminal.heading(title);
    Facts facts = new Facts(terminal);
    members.forEach(
        (name, value) -> {
          String text = value == null ? "" : Values.text(value);
          facts.text(name.toString(), text.isEmpty() ? RecordCells.changed(value) : text);
        });
    facts.print();
  }

  private void step(Result step) {
    String errors = RecordCells.errors(step);
    // "approve → NEW" would be taken for the record status.
    boolean tellsNothing =
        record.has("record_status") && State.valueOf(step.text("state")).isOpen();
    terminal.line(
        step.time("time")
            + "  "
            + step.text("action")
            + (step.has("user") ? " by " + step.text("user") : "")
            + (step.has("job") ? ", job " + step.text("job") : "")
            + (tellsNothing ? "" : " → " + RecordCells.state(step))
            + (errors.isEmpty() ? "" : " (" + errors + ")"));
    if (step.has("waived")) {
      String checks =
          step.list("waived").stream().map(String::valueOf).collect(Collectors.joining(", "));
      terminal.line(Style.NOTICE, "  Waived " + checks + ": " + step.text("reason"));
    }
    for (Result change : step.results("changes")) {
      String field = change.text("field") + ": ";
      terminal.line(Style.BAD, "  - " + field + RecordCells.changed(change.get("before")));
      terminal.line(Style.GOOD, "  + " + field + RecordCells.changed(change.get("after")));
    }
  }
}
