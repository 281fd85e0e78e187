package dev.veracity.core.message;

import java.math.BigDecimal;

/** A number from JSON text, with the spelling that it had there ({@code 1.50}, {@code 1e3}). */
public final class JsonNumber extends Number {
  private static final long serialVersionUID = 1L;

  private final String spelling;

  public JsonNumber(String spelling) {
    this.spelling = spelling;
  }

  @Override
  public int intValue() {
    return (int) longValue();
  }

  @Override
  public long longValue() {
    BigDecimal exact = new BigDecimal(spelling);
    // A huge exponent would take minutes to multiply out.
    return Math.abs(exact.scale()) > 100 ? (long) doubleValue() : exact.longValue();
  }

  @Override
  public float floatValue() {
    return Float.parseFloat(spelling);
  }

  @Override
  public double doubleValue() {
    return Double.parseDouble(spelling);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof JsonNumber && spelling.equals(((JsonNumber) other).spelling);
  }

  @Override
  public int hashCode() {
    return spelling.hashCode();
  }

  @Override
  public String toString() {
    return spelling;
  }
}
