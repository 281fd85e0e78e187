package dev.veracity.core.suggest;

import java.math.BigDecimal;

/** The orders of magnitude of a field's valid numbers, by which a reading is judged. */
final class Sizes {
  /** How far outside the usual sizes a number may lie and still resemble them: about 3 times. */
  private static final double NEAR = 0.5;

  private static final int FEWEST_TO_REFUSE = 5;

  private final double[] sizes;

  Sizes(ValidValues valid) {
    this.sizes =
        valid.measured(
            text ->
                Texts.isPlainNumber(text.strip()) ? of(new BigDecimal(text.strip())) : Double.NaN);
  }

  /** NaN for 0, which is the same in every reading. */
  static double of(BigDecimal number) {
    return number.signum() == 0 ? Double.NaN : Math.log10(number.abs().doubleValue());
  }

  /** Whether the first size resembles the valid ones clearly more than the second. */
  boolean prefer(double size, double other) {
    return sizes.length > 0 && distance(size) + NEAR < distance(other);
  }

  /** Whether there are enough valid numbers to say that this size is not like them. */
  boolean refuse(double size) {
    return areKnown() && distance(size) > 2 * NEAR;
  }

  boolean areKnown() {
    return sizes.length >= FEWEST_TO_REFUSE;
  }

  /** Whether this size is like the valid ones, or there are too few of them to say. */
  boolean allow(double size) {
    return !areKnown() || distance(size) <= NEAR;
  }

  /** How far it lies outside the middle 80% of the valid sizes. */
  private double distance(double size) {
    int tail = sizes.length / 10;
    return Math.max(0, Math.max(sizes[tail] - size, size - sizes[sizes.length - 1 - tail]));
  }
}
