package dev.veracity.core.suggest;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.Nullable;

/** Takes units and symbols off numbers, and spells numbers plainly. */
final class Amounts implements Method {
  /** A unit that this share of the values with units have is taken for the field's own. */
  private static final double MOST = 0.8;

  private static final String EITHER_MARK =
      "The mark could be for decimals or thousands. This reading resembles the valid values.";

  private static final Pattern AMONG_DIGITS = Pattern.compile("\\d+(\\p{L})\\d+");
  private static final String DEBITS =
      "Brackets, or a minus sign at the end, are read as a negative sum.";

  private final Column column;
  private final Sizes sizes;
  private final Map<FailingValue, Fix> fixes = new HashMap<>();

  Amounts(Column column, List<FailingValue> values) {
    this.column = column;
    this.sizes = new Sizes(column.valid);
    Map<String, UnitGroup> groups = new LinkedHashMap<>();
    for (FailingValue value : values) {
      Amount amount = column.isNumber() || column.isText() ? Amount.read(value.trimmed()) : null;
      // In a text, digits with spaces or a word are more often a code than an amount.
      if (amount != null && (column.isNumber() || (amount.known && !amount.unit.isEmpty()))) {
        groups.computeIfAbsent(amount.unit, UnitGroup::new).amounts.put(value, amount);
      }
    }
    long failing = values.stream().mapToLong(FailingValue::weight).sum();
    Set<String> amongDigits = lettersAmongDigits(values);
    groups
        .values()
        .forEach(
            group ->
                group
                    .amounts
                    .entrySet()
                    .removeIf(
                        each ->
                            each.getValue().perhapsTypo
                                && amongDigits.contains(
                                    each.getKey().trimmed().replaceAll("\\P{L}", ""))));
    groups.values().removeIf(group -> group.amounts.isEmpty());
    groups.values().forEach(group -> dropTypos(group, failing));
    groups.values().removeIf(group -> group.amounts.isEmpty());
    UnitGroup bare = groups.remove("");
    if (bare != null) {
      fixAll(bare, 0, null);
    }
    fixUnits(new ArrayList<>(groups.values()));
  }

  /** Beside "4l80", the l in "47l" is a misread digit rather than litres. */
  private static Set<String> lettersAmongDigits(List<FailingValue> values) {
    return values.stream()
        .map(value -> AMONG_DIGITS.matcher(value.trimmed()))
        .filter(Matcher::matches)
        .map(found -> found.group(1))
        .collect(toSet());
  }

  /** "12g" is in grams if the field says so or many values agree, and otherwise may be 129. */
  private void dropTypos(UnitGroup group, long failing) {
    boolean named = Units.namedBy(column.field.name()).contains(group.unit);
    boolean common = group.weight() >= 3 && group.weight() * 5 >= failing;
    boolean spelledOut = group.amounts.values().stream().anyMatch(amount -> !amount.perhapsTypo);
    if (group.unit.isEmpty()) {
      Map<Integer, List<Amount>> byPower =
          group.amounts.values().stream().collect(groupingBy(amount -> amount.power));
      byPower.values().removeIf(alike -> alike.size() < 3 || alike.size() * 5L < failing);
      group
          .amounts
          .values()
          .removeIf(amount -> amount.perhapsTypo && !byPower.containsKey(amount.power));
    } else if (!named && !group.isKnown()) {
      boolean word = group.unit.codePoints().filter(Character::isLetter).count() > 1;
      if (!(word || group.unit.equals("#")) || !spelledOut || group.weight() < 2) {
        group.amounts.clear();
      }
    } else if (!named && !common && !spelledOut) {
      group.amounts.clear();
    }
  }

  /** Dropping two different units would put numbers that can't be compared in one field. */
  private void fixUnits(List<UnitGroup> all) {
    Set<String> named = Units.namedBy(column.field.name());
    Map<String, Long> weights = column.earlierUnits.estimate();
    all.forEach(group -> weights.merge(group.unit, group.weight(), Long::sum));
    boolean namesOne =
        !Collections.disjoint(named, weights.keySet())
            || named.stream().anyMatch(Units::isOfMeasure);
    long total = weights.values().stream().mapToLong(Long::longValue).sum();
    boolean oneLeads = weights.values().stream().anyMatch(weight -> weight >= total * MOST);
    for (UnitGroup group : all) {
      boolean own = named.contains(group.unit);
      if (namesOne ? !own : oneLeads && weights.getOrDefault(group.unit, 0L) < total * MOST) {
        continue;
      }
      if (group.unit.equals(Units.PERCENT)) {
        fixPercentages(group, own);
      } else if (own || !sizes.refuse(group.size())) {
        fixAll(group, 0, own ? null : warning(group, weights.size()));
      }
    }
  }

  @Nullable
  private static String warning(UnitGroup group, int units) {
    if (units > 1) {
      return "Other values have other units. This rule drops the unit, and converts nothing.";
    }
    return group.isKnown() ? null : "The words may be part of what the number means.";
  }

  private void fixPercentages(UnitGroup group, boolean named) {
    double size = group.size();
    long asWritten = passing(group, 0);
    long asShares = column.field.type().isWhole() || !column.isNumber() ? 0 : passing(group, -2);
    if (asShares > 0
        && (sizes.prefer(size - 2, size)
            || (asShares > 2 * asWritten && !sizes.prefer(size, size - 2)))) {
      fixAll(group, -2, "5% becomes 0.05, since that is like the field's valid values.");
    } else {
      boolean sure = named || asShares == 0 || sizes.prefer(size, size - 2);
      fixAll(group, 0, sure ? null : "5% becomes 5. Nothing shows whether 0.05 is meant.");
    }
  }

  private long passing(UnitGroup group, int power) {
    return group.numbers().stream()
        .filter(number -> column.accepts(number.movePointRight(power).toPlainString()))
        .count();
  }

  private void fixAll(UnitGroup group, int power, @Nullable String warning) {
    char proven = group.mark();
    group.amounts.forEach(
        (value, amount) -> {
          char mark = amount.mark();
          boolean guessed = false;
          if (mark == '?') {
            mark = markOfColumn(value, proven);
            guessed = mark == '?';
            mark = guessed ? markByResemblance(amount, power) : mark;
          }
          Fix fix =
              mark == '?' ? null : fix(value, amount, mark, power, guessed ? EITHER_MARK : warning);
          if (fix != null) {
            fixes.put(value, fix);
          }
        });
  }

  private char markOfColumn(FailingValue value, char proven) {
    Character declared = column.field.decimalMark();
    if (declared != null) {
      return declared;
    }
    if (value.unread) {
      return '?';
    }
    if (value.amongDecimalCommas > 0) {
      return value.amongDecimalCommas == value.count && proven != '.' ? ',' : '?';
    }
    return proven;
  }

  private char markByResemblance(Amount amount, int power) {
    BigDecimal point =
        Objects.requireNonNull(amount.reading('.')).movePointRight(amount.power + power);
    BigDecimal comma =
        Objects.requireNonNull(amount.reading(',')).movePointRight(amount.power + power);
    if (sizes.prefer(Sizes.of(point), Sizes.of(comma))) {
      return '.';
    }
    if (sizes.prefer(Sizes.of(comma), Sizes.of(point))) {
      return ',';
    }
    // 1,234 in a field of whole numbers has no other reading. 1.234 may be a stray fraction.
    boolean thousands = column.field.type().isWhole() && amount.number.contains(",");
    return thousands && !sizes.refuse(Sizes.of(point)) ? '.' : '?';
  }

  @Nullable
  private Fix fix(
      FailingValue value, Amount amount, char mark, int shift, @Nullable String warning) {
    int power = amount.power + shift;
    BigDecimal number =
        Objects.requireNonNull(amount.reading(mark == ',' ? ',' : '.')).movePointRight(power);
    String expression = "regexExtract(" + column.name() + ", \"" + regex(amount) + "\")";
    if (!column.isNumber()) {
      boolean plain =
          power == 0 && !amount.negative && amount.mark() != ',' && column.accepts(amount.number);
      return plain ? remedy(amount, mark, 0, warning).to(amount.number, expression) : null;
    }
    if (!Texts.isPlainNumber(amount.number) || mark == ',') {
      expression =
          "regexReplace(" + column.name() + ", \"^\\D*?([.,]?\\d.*\\d|[.,]?\\d)\\D*$\", \"$1\")";
      expression =
          "regexReplace(" + expression + ", \"[^0-9" + (mark == ',' ? ',' : '.') + "]\", \"\")";
      expression = mark == ',' ? "replace(" + expression + ", \",\", \".\")" : expression;
    }
    expression = (amount.negative ? "-number(" : "number(") + expression + ")";
    if (power != 0) {
      expression += (power > 0 ? " * " : " / ") + BigDecimal.TEN.pow(Math.abs(power));
    }
    if (column.field.type().isWhole() && number.scale() > 0) {
      if (number.stripTrailingZeros().scale() > 0) {
        return null;
      }
      number = number.setScale(0, RoundingMode.UNNECESSARY);
      // Rounding would also take the lookalikes that have a real fraction.
      expression = "number(regexExtract(text(" + expression + "), \"^(-?\\d+)(?:\\.0*)?$\"))";
    }
    boolean odd = power > 0 && sizes.refuse(Sizes.of(number));
    Remedy remedy = remedy(amount, mark, power, warning);
    if (Amount.isDebit(value.trimmed())) {
      remedy =
          new Remedy(
              remedy.kind,
              remedy.title + ", with a minus sign for debits",
              (DEBITS + " " + Objects.toString(remedy.warning, "")).strip());
    }
    return odd || !column.accepts(number.toPlainString())
        ? null
        : remedy.to(number.toPlainString(), expression);
  }

  private static String regex(Amount amount) {
    return Texts.isPlainNumber(amount.number) ? "\\d+(?:\\.\\d+)?" : "\\d(?:.*\\d)?";
  }

  private static Remedy remedy(Amount amount, char mark, int power, @Nullable String warning) {
    if (power > 0) {
      return new Remedy(
          amount.unit.isEmpty() ? Kind.SPELLING : Kind.UNIT,
          ("Write out thousands and millions " + (amount.unit.isEmpty() ? "" : "of " + amount.unit))
              .strip(),
          warning != null
              ? warning
              : "Letters such as k and M are read as thousands and millions.");
    }
    if (amount.unit.isEmpty()) {
      return new Remedy(
          Kind.SPELLING,
          mark == ',' ? "Read numbers with a decimal comma" : "Spell numbers plainly",
          warning);
    }
    String title =
        power < 0 ? "Turn percentages into shares" : "Remove \"" + amount.unit + "\" from numbers";
    return amount.hasRemark && warning == null
        ? new Remedy(
            Kind.UNIT, title + ", and the words after it", "The words after the unit are dropped.")
        : new Remedy(Kind.UNIT, title, warning);
  }

  @Nullable
  @Override
  public Fix fix(FailingValue value) {
    return fixes.get(value);
  }
}
