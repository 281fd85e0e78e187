package dev.veracity.core.access;

import dev.veracity.core.error.UsageException;

/** The caller's role does not allow the operation. */
public final class ForbiddenException extends UsageException {
  private static final long serialVersionUID = 1L;

  public ForbiddenException(String message) {
    super(message);
  }
}
