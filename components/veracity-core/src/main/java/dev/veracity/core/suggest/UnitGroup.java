package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toList;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The failing amounts of a field that have the same unit. They are read in the same way. */
final class UnitGroup {
  final String unit;
  final Map<FailingValue, Amount> amounts = new LinkedHashMap<>();

  UnitGroup(String unit) {
    this.unit = unit;
  }

  long weight() {
    return amounts.keySet().stream().mapToLong(FailingValue::weight).sum();
  }

  boolean isKnown() {
    return amounts.values().iterator().next().known;
  }

  /** The decimal mark that its amounts prove with hardly an exception, or else ?. */
  char mark() {
    long points = proving('.');
    long commas = proving(',');
    return points > 20 * commas ? '.' : commas > 20 * points ? ',' : '?';
  }

  private long proving(char mark) {
    return amounts.entrySet().stream()
        .filter(each -> each.getValue().mark() == mark)
        .mapToLong(each -> each.getKey().weight())
        .sum();
  }

  /** Some of its numbers, read with a decimal point where they can be. */
  List<BigDecimal> numbers() {
    return amounts.values().stream()
        .limit(1000)
        .map(
            amount ->
                Objects.requireNonNull(amount.reading(amount.mark() == ',' ? ',' : '.'))
                    .movePointRight(amount.power))
        .collect(toList());
  }

  /** The median order of magnitude, or NaN. */
  double size() {
    double[] sizes =
        numbers().stream()
            .mapToDouble(Sizes::of)
            .filter(size -> !Double.isNaN(size))
            .sorted()
            .toArray();
    return sizes.length == 0 ? Double.NaN : sizes[sizes.length / 2];
  }
}
