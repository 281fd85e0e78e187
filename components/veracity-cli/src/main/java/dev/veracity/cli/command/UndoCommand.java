package dev.veracity.cli.command;

import dev.veracity.core.request.Parameter;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "undo",
    description = "Take a job back, except in records that have changed since.",
    footer = "  veracity undo 7")
public final class UndoCommand extends JobCommand {
  @Parameters(paramLabel = "JOB", description = "A job's number, as jobs lists it.")
  private long jobId;

  @Override
  protected int run(Session session) {
    return report(session, runJob(session, "undo", Arguments.of(Parameter.JOB, jobId), "record"));
  }
}
