package dev.veracity.core.search;

import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.expression.Ordering;
import dev.veracity.core.selection.StoredRecord;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import javax.annotation.Nullable;

/** The order that a search asks for. States go by their lifecycle, and empty values come last. */
final class SortOrder implements Comparator<List<Ordering>> {
  private final List<Expression> keys = new ArrayList<>();
  private final BitSet descending = new BitSet();

  SortOrder(List<String> sort, Functions functions) {
    for (String key : sort) {
      descending.set(keys.size(), key.startsWith("-"));
      keys.add(Expression.parse(key.startsWith("-") ? key.substring(1) : key, functions));
    }
  }

  /** Whether a scan gives this order by itself. */
  boolean isById() {
    return keys.isEmpty() || (keys.get(0).text().equals("id") && !descending.get(0));
  }

  /** The values to sort a record by, ending in its id. */
  List<Object> values(StoredRecord record) {
    List<Object> values = new ArrayList<>(keys.size() + 1);
    for (Expression key : keys) {
      values.add(value(key, record));
    }
    values.add(record.id());
    return values;
  }

  /** Where a record sorts by the first key, as {@link Ordering#roughPlace} says it. */
  long roughPlace(StoredRecord record) {
    if (keys.isEmpty() || keys.get(0).text().equals("id")) {
      return (descending.get(0) ? (Long.MAX_VALUE >> 1) - record.id() : record.id()) << 1;
    }
    long place = Ordering.sortKey(value(keys.get(0), record)).roughPlace(descending.get(0));
    boolean moreKeys = keys.size() > 1 && (!keys.get(1).text().equals("id") || descending.get(1));
    return moreKeys ? place | 1 : place;
  }

  boolean isTimeless() {
    return keys.stream().allMatch(Expression::isTimeless);
  }

  @Nullable
  private static Object value(Expression key, StoredRecord record) {
    return key.text().equals("state")
        ? (Object) record.status().state().ordinal()
        : key.evaluateOrNull(record);
  }

  static List<Ordering> places(List<?> values) {
    List<Ordering> places = new ArrayList<>(values.size());
    values.forEach(value -> places.add(Ordering.sortKey(value)));
    return places;
  }

  @Override
  public int compare(List<Ordering> left, List<Ordering> right) {
    for (int i = 0; i < left.size(); i++) {
      int order = left.get(i).compareTo(right.get(i));
      if (order != 0) {
        return descending.get(i) && !left.get(i).isEmpty() && !right.get(i).isEmpty()
            ? -order
            : order;
      }
    }
    return 0;
  }
}
