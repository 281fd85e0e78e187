package dev.veracity.core.validation;

import dev.veracity.core.profile.Field;
import dev.veracity.core.validation.WrittenDate.Order;
import java.util.Arrays;
import javax.annotation.Nullable;

/** Decides the separator of a column's dates, and the order of their parts. */
final class DateSurvey implements ColumnSurvey {
  private static final Order[] ORDERS = Order.values();

  private final Field field;
  private long plain;

  // By separator: the values that are a date in any order, and those that are one in just this.
  private final long[] dates = new long[WrittenDate.SEPARATORS.length()];
  private final long[][] proofs = new long[dates.length][ORDERS.length];

  DateSurvey(Field field) {
    this.field = field;
  }

  @Override
  public void observe(String value) {
    if (WrittenDate.isPlain(value)) {
      plain++;
      return;
    }
    WrittenDate date = value.isEmpty() ? null : WrittenDate.read(value);
    if (date == null) {
      return;
    }
    int readings = 0;
    int only = 0;
    for (Order order : ORDERS) {
      if (date.day(order) != null) {
        readings++;
        only = order.ordinal();
      }
    }
    dates[date.separator()] += readings > 0 ? 1 : 0;
    proofs[date.separator()][only] += readings == 1 ? 1 : 0;
  }

  @Nullable
  @Override
  public Spelling result() {
    int separator = largest(dates);
    if (dates[separator] <= plain) {
      return null;
    }
    long[] votes = proofs[separator];
    int best = largest(votes);
    long proving = Arrays.stream(votes).sum();
    boolean proven =
        votes[best] * 2 > proving && !ColumnSurvey.few(votes[best], dates[separator] - proving);
    return new DateSpelling(field, separator, proven ? ORDERS[best] : null);
  }

  private static int largest(long[] counts) {
    int largest = 0;
    for (int i = 1; i < counts.length; i++) {
      largest = counts[i] > counts[largest] ? i : largest;
    }
    return largest;
  }
}
