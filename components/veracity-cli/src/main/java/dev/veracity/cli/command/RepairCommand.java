package dev.veracity.cli.command;

import dev.veracity.core.expression.Assignment;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.store.Job;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "repair",
    description = "Change fields of the selected records, and check them again.",
    footer = {
      "  veracity repair calls --where 'hasError(\"VALUE\", \"currency\")' \\",
      "      --set 'currency=upperCase(payload.currency)' --preview"
    })
public final class RepairCommand extends ActionCommand {
  @Option(
      names = "--set",
      paramLabel = "FIELD=EXPR",
      required = true,
      order = 10,
      description = "Assign to a field, body or header.X. If repeated, each sees those before it.")
  private List<String> assignments = new ArrayList<>();

  @Option(names = "--reprocess", order = 11, description = "Also release the records for replay.")
  private boolean release;

  @Override
  JobRequest request(Session session) {
    assignments.forEach(assignment -> Assignment.parse(assignment, session.functions()));
    return JobRequest.repair(assignments, release);
  }

  @Override
  void hint(Session session, Selection selection, Job job) {
    super.hint(session, selection, job);
    if (release) {
      Released.hint(session, selection);
    } else if (job.counts().valid() > 0) {
      session.hint(
          "To release what is repaired",
          "reprocess " + selection.profile().name() + " --where 'state = \"UPDATED\"'");
    }
  }
}
