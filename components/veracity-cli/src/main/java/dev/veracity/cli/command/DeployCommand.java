package dev.veracity.cli.command;

import dev.veracity.cli.terminal.ProgressBars;
import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.DeployView;
import dev.veracity.cli.view.Result;
import dev.veracity.core.file.OutputFile;
import dev.veracity.core.request.Parameter;
import java.nio.file.Path;
import javax.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "deploy",
    description = "Send a target the approved rows that it lacks, and the deletions.",
    footer = {
      "  veracity deploy crm --target test",
      "  veracity deploy crm --target partner --type customer --out customers.csv"
    })
public final class DeployCommand extends Subcommand {
  @Parameters(paramLabel = "PROFILE", description = SelectionOptions.PROFILE)
  private String profileArgument = "";

  @Option(
      names = "--target",
      paramLabel = "NAME",
      required = true,
      order = 10,
      description = "A target in the home's application.properties, or with --out any name.")
  private String target = "";

  @Option(
      names = "--type",
      paramLabel = "T",
      order = 11,
      description = "Only this type. Default: all, referenced ones first.")
  @Nullable
  private String type;

  @Option(names = "--out", paramLabel = "FILE", order = 12, description = IngestCommand.OUT)
  @Nullable
  private Path out;

  @Option(
      names = "--dry-run",
      order = 13,
      description = "Show what would go, and note nothing as deployed.")
  private boolean dryRun;

  @Option(
      names = "--reset",
      order = 14,
      description = "The target has been wiped: send every approved row as new.")
  private boolean reset;

  @Override
  protected int run(Session session) {
    if (out != null) {
      OutputFile.create(out).close();
    }
    NamedProfile profile = session.profile(profileArgument);
    Arguments arguments =
        profile
            .withVersion()
            .with(Parameter.TARGET, target)
            .with(Parameter.TYPE, type)
            .with(Parameter.DRY_RUN, dryRun)
            .with(Parameter.RESET, reset);
    Result result =
        session.work(
            out == null ? "deploy" : "deploy-file",
            out == null ? arguments : arguments.withPath(Parameter.OUT, out),
            ProgressBars.Unit.RECORDS);
    session.print(result, () -> new DeployView(session.terminal()).print(result, out));

    if (dryRun) {
      session.note("Nothing counts as deployed. To go ahead, leave out --dry-run.");
    } else if (result.number("failed") > 0) {
      String failed = "@{deploy_status." + target + "} = \"FAILED\"";
      session.hint(
          "The next deployment tries them again. To list them",
          "search " + profile.name() + " --where " + Text.shellWord(failed));
    }
    return result.number("failed") > 0 ? ExitStatus.FAILED : ExitStatus.DONE;
  }
}
