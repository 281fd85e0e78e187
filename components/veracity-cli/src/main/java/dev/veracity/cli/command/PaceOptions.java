package dev.veracity.cli.command;

import dev.veracity.core.job.Pace;
import dev.veracity.core.request.Parameter;
import javax.annotation.Nullable;
import picocli.CommandLine.Option;

/** How carefully a command releases records. */
final class PaceOptions {
  @Option(
      names = "--trial",
      paramLabel = "N",
      order = 16,
      description = "Release N records first, and the rest only if enough of them are delivered.")
  @Nullable
  private Long trial;

  @Option(
      names = "--min-success",
      paramLabel = "PERCENT",
      order = 17,
      description =
          "How much of the trial must be delivered. Default: " + Pace.USUAL_MIN_SUCCESS + ".")
  @Nullable
  private Long minSuccess;

  @Option(
      names = "--rate",
      paramLabel = "N",
      order = 18,
      description = "Release at most N records a second.")
  @Nullable
  private Long rate;

  Arguments addTo(Arguments arguments) {
    return arguments
        .with(Parameter.TRIAL, trial)
        .with(Parameter.MIN_SUCCESS, minSuccess)
        .with(Parameter.RATE, rate);
  }
}
