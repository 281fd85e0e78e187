package dev.veracity.core.expression;

import javax.annotation.Nullable;

/** An expression has no value for this one record. The message is the reason; it has no trace. */
public final class UnknownValueException extends RuntimeException {
  /** In a fault, the place of what it quotes. No expression's text is shown with this character. */
  public static final String QUOTE = "\0";

  private static final long serialVersionUID = 1L;

  private final String fault;
  @Nullable private final String quote;

  /** All of such a reason counts as a quote, since it may hold a value. */
  public UnknownValueException(String reason) {
    this(QUOTE, reason);
  }

  UnknownValueException(String fault, @Nullable String quote) {
    super(quote == null ? fault : fault.replace(QUOTE, quote), null, false, false);
    this.fault = fault;
    this.quote = quote;
  }

  /** The part of the reason that is the same for all records with this fault. */
  public String fault() {
    return fault;
  }

  /** The part that comes from this record, if any does. */
  @Nullable
  public String quote() {
    return quote;
  }
}
