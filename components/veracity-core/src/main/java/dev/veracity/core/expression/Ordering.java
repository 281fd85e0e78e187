package dev.veracity.core.expression;

import dev.veracity.core.message.Values;
import java.math.BigDecimal;
import java.time.Instant;
import javax.annotation.Nullable;

/** A total order of all values: numbers, then times, then text, then null and empty values. */
public final class Ordering implements Comparable<Ordering> {
  private static final int PLACE_BITS = 60;
  private static final Type[] RANKS = {Type.NUMBER, Type.TIME};
  private static final Ordering LAST = new Ordering(RANKS.length + 1, "");

  private final int rank;
  private final Object value;

  private Ordering(int rank, Object value) {
    this.rank = rank;
    this.value = value;
  }

  /** The place of a value. Text that spells a number or a time sorts as one. */
  public static Ordering sortKey(@Nullable Object value) {
    if (value == null || Absence.isEmpty(value)) {
      return LAST;
    }
    for (int rank = 0; rank < RANKS.length; rank++) {
      Object read = RANKS[rank].read(value);
      if (read != null) {
        return new Ordering(rank, read);
      }
    }
    return new Ordering(RANKS.length, Values.text(value));
  }

  /** Whether the value was null or empty, for a descending sort that still puts those last. */
  public boolean isEmpty() {
    return rank == LAST.rank;
  }

  /**
   * A number, never negative, that orders as the values do once its lowest bit is dropped, though
   * unequal values may share it. If that bit is 0 in both, equal numbers mean equal values.
   */
  public long roughPlace(boolean descending) {
    long place = 0;
    boolean exact = true;
    if (value instanceof BigDecimal) {
      BigDecimal number = (BigDecimal) value;
      long bits = Double.doubleToLongBits(number.doubleValue() + 0.0);
      place = (bits < 0 ? ~bits : bits | Long.MIN_VALUE) >>> (Long.SIZE - PLACE_BITS);
      exact = number.precision() <= 14 && Math.abs(number.scale()) < 200;
    } else if (value instanceof Instant) {
      Instant time = (Instant) value;
      long seconds = Math.max(-(1L << 48), Math.min(1L << 48, time.getEpochSecond()));
      boolean inRange = seconds == time.getEpochSecond() && Math.abs(seconds) < 1L << 48;
      place =
          (1L << (PLACE_BITS - 1)) + seconds * 1000 + (inRange ? time.getNano() / 1_000_000 : 0);
      exact = inRange && time.getNano() % 1_000_000 == 0;
    } else {
      String text = (String) value;
      for (int i = 0; i < 7; i++) {
        int c = exact && i < text.length() ? Math.min(text.charAt(i) + 1, 255) : 0;
        exact &= c < 255;
        place = place << 8 | c;
      }
      exact &= text.length() <= 7;
    }
    place |= (long) rank << PLACE_BITS;
    long lastFilled = ((long) LAST.rank << PLACE_BITS) - 1;
    return (descending && !isEmpty() ? lastFilled - place : place) << 1 | (exact ? 0 : 1);
  }

  @Override
  public int compareTo(Ordering other) {
    return rank == other.rank
        ? compareAlike(value, other.value)
        : Integer.compare(rank, other.rank);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Ordering && compareTo((Ordering) other) == 0;
  }

  @Override
  public int hashCode() {
    return Fingerprint.of(value).hashCode();
  }

  /** Compares two values that were read as the same type. */
  @SuppressWarnings("unchecked")
  static int compareAlike(Object left, Object right) {
    return Integer.signum(((Comparable<Object>) left).compareTo(right));
  }
}
