package dev.veracity.core.message;

/** A change that this one body can't take. It is a fault of the record, so it has no trace. */
public final class UnchangeableException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UnchangeableException(String reason) {
    super(reason, null, false, false);
  }
}
