package dev.veracity.core.expression;

import dev.veracity.core.message.Values;
import javax.annotation.Nullable;

/** A total order of all values: numbers, then times, then text, then null and empty values. */
public final class Ordering implements Comparable<Ordering> {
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
