package dev.veracity.cli.command;

/** What a command tells the shell. */
public final class ExitStatus {
  /** Invalid rows are normal, and count as done. */
  public static final int DONE = 0;

  /** A file was cancelled, a job failed on some records, or the store or a disk failed. */
  public static final int FAILED = 1;

  /** A wrong call, profile or expression. */
  public static final int WRONG_CALL = 2;

  private ExitStatus() {}
}
