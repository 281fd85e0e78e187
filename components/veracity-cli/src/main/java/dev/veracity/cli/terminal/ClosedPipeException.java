package dev.veracity.cli.terminal;

import java.io.IOException;

/** The reader of the output has gone, as {@code head} does once it has its lines. */
public final class ClosedPipeException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public ClosedPipeException(IOException cause) {
    super(cause);
  }
}
