package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;

/** A sample of the values that pass one field, from the records in the store. */
final class ValidValues {
  private static final int MOST_VALUES = 5_000;
  private static final int FEWEST_FOR_A_LIST = 30;
  private static final double MOST_UNSEEN = 0.03;

  private final Room room;
  private final Map<String, Integer> counts = new LinkedHashMap<>();
  private int leftOut;

  ValidValues(Room room) {
    this.room = room;
  }

  void add(String text) {
    if (counts.containsKey(text)
        || (text.length() <= Room.LONGEST_VALUE
            && counts.size() < MOST_VALUES
            && room.take(text))) {
      counts.merge(text, 1, Integer::sum);
    } else {
      leftOut++;
    }
  }

  Set<String> all() {
    return counts.keySet();
  }

  /**
   * The values that are a list in all but name: all of them, or the words among numbers, or none.
   */
  List<String> closed() {
    List<String> all = List.copyOf(counts.keySet());
    List<String> words =
        all.stream().filter(text -> Texts.digits(text).isEmpty()).collect(toList());
    return isComplete(all) ? all : isComplete(words) ? words : List.of();
  }

  /** The share of values that came only once estimates the chance that the next one is new. */
  private boolean isComplete(List<String> texts) {
    int total = texts.stream().mapToInt(text -> counts.getOrDefault(text, 0)).sum();
    long once = leftOut + texts.stream().filter(text -> counts.getOrDefault(text, 0) == 1).count();
    return total >= FEWEST_FOR_A_LIST && once <= total * MOST_UNSEEN;
  }

  /** A measure of each value, in order, as often as the value came. NaN leaves a value out. */
  double[] measured(ToDoubleFunction<String> measure) {
    return counts.entrySet().stream()
        .flatMapToDouble(
            each -> {
              double size = measure.applyAsDouble(each.getKey());
              return DoubleStream.generate(() -> size).limit(each.getValue());
            })
        .filter(size -> !Double.isNaN(size))
        .sorted()
        .toArray();
  }
}
