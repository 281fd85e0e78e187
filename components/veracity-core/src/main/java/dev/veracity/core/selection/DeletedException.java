package dev.veracity.core.selection;

import dev.veracity.core.error.UsageException;

/** A record was deleted between the reading of its status and of its message. */
public final class DeletedException extends UsageException {
  private static final long serialVersionUID = 1L;

  DeletedException(long recordId) {
    super("Record " + recordId + " has just been deleted.");
  }
}
