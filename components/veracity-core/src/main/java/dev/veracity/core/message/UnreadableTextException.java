package dev.veracity.core.message;

import java.io.IOException;

/** A fault in text that puts all that follows it in doubt. */
public final class UnreadableTextException extends IOException {
  private static final long serialVersionUID = 1L;

  public UnreadableTextException(long line, String causeAndFix) {
    super("line " + line + ": " + causeAndFix);
  }
}
