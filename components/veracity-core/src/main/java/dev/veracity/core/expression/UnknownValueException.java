package dev.veracity.core.expression;

/** An expression has no value for this one record. The message is the reason; it has no trace. */
public final class UnknownValueException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public UnknownValueException(String reason) {
    super(reason, null, false, false);
  }
}
