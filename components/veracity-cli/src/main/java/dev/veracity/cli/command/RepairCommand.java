package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.core.request.Parameter;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "repair",
    description = "Change fields of the selected records, and check them again.",
    footer = {
      "  veracity repair calls --where 'hasError(\"VALUE\", \"currency\")' \\",
      "      --set 'currency=upperCase(payload.currency)' --preview",
      "  veracity repair calls --all --apply plan=trim \\",
      "      --when 'payload.plan is empty' --value plan=basic"
    })
public final class RepairCommand extends ActionCommand {
  @Mixin private StepOptions steps = new StepOptions();

  @Option(names = "--reprocess", order = 15, description = "Also release the records for replay.")
  private boolean release;

  @Mixin private PaceOptions pace = new PaceOptions();

  public RepairCommand() {
    super("repair");
  }

  @Override
  void check(Session session) {
    steps.check(session);
  }

  @Override
  Arguments arguments(Session session, Selected selected) {
    return pace.addTo(selected.arguments())
        .with(Parameter.STEPS, steps.resolve(session, selected.profile()))
        .with(Parameter.REPROCESS, release);
  }

  @Override
  void hint(Session session, Selected selected, Result job) {
    super.hint(session, selected, job);
    if (release) {
      Released.hint(session, selected);
    } else if (job.number("valid") > 0 && hasQuarantined(session, selected)) {
      session.hint(
          "To release what is repaired",
          "reprocess " + selected.profile().name() + " --where 'state = \"UPDATED\"'");
    }
  }

  /** Staged rows are approved, and never released. */
  private static boolean hasQuarantined(Session session, Selected selected) {
    Arguments repaired =
        Selected.all(selected.profile(), selected.batches())
            .arguments()
            .with(Parameter.WHERE, List.of("state = 'UPDATED' and not staged"));
    return session.call("count", repaired).number("count") > 0;
  }
}
