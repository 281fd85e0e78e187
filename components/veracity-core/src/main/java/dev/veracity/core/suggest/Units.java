package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toSet;

import java.util.Currency;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The spellings of common units, so that "oz." and "ounces" are known to be the same one. */
final class Units {
  static final String PERCENT = "%";

  /** Each starts with the name that a rule shows. */
  private static final List<String> SPELLINGS =
      List.of(
          "% percent pct",
          "$ usd us$ dollar",
          "€ eur euro",
          "£ gbp",
          "¥ jpy yen",
          "₹ inr rupee",
          "kr krona kronor kroner",
          "¢ cent",
          "kg kilo kilogram",
          "g gr gram",
          "mg milligram",
          "t ton tonne",
          "lb pound",
          "oz ounce floz",
          "l ltr liter litre",
          "cl",
          "dl",
          "ml milliliter millilitre",
          "gal gallon",
          "km kilometer kilometre",
          "m meter metre",
          "cm centimeter centimetre",
          "mm millimeter millimetre",
          "mi mile",
          "ft foot feet '",
          "in inch inches \"",
          "yd yard",
          "ms msec millisecond",
          "s sec second",
          "min minute",
          "h hr hour",
          "d day",
          "wk week",
          "mo month",
          "yr y year",
          "°c ℃ celsius",
          "°f ℉ fahrenheit",
          "° deg degree",
          "kb",
          "mb",
          "gb",
          "tb",
          "w watt",
          "kw",
          "kwh",
          "v volt",
          "hz",
          "mph",
          "km/h kph kmh",
          "kcal",
          "pcs pc piece");

  private static final Map<String, Integer> POWERS =
      Map.of(
          "k", 3, "thousand", 3, "mn", 6, "mio", 6, "mln", 6, "million", 6, "bn", 9, "billion", 9);

  private static final Set<String> MEASURES =
      Set.of(
          "kg", "mg", "lb", "oz", "ml", "km", "cm", "mm", "ft", "ms", "kb", "mb", "gb", "$", "€",
          "£");

  private static final Map<String, String> NAMES = new HashMap<>();

  static {
    for (String line : SPELLINGS) {
      List<String> spellings = List.of(line.split(" "));
      spellings.forEach(spelling -> NAMES.put(spelling, spellings.get(0)));
    }
    Currency.getAvailableCurrencies().stream()
        .map(Currency::getCurrencyCode)
        .forEach(code -> NAMES.putIfAbsent(Texts.lower(code), code));
  }

  private Units() {}

  /** One name for all spellings of a unit. An unknown word is its own, in the singular. */
  static String nameOf(String word) {
    String lower = Texts.lower(word);
    String singular =
        lower.length() > 2 && lower.endsWith("s") ? lower.substring(0, lower.length() - 1) : lower;
    return NAMES.getOrDefault(lower, NAMES.getOrDefault(singular, singular));
  }

  static boolean isKnown(String word) {
    return NAMES.containsKey(Texts.lower(nameOf(word)));
  }

  /** Whether a field with this unit in its name is in that unit, which day_rate is not. */
  static boolean isOfMeasure(String name) {
    return MEASURES.contains(name);
  }

  /** The power of ten that a word such as "million" stands for, or 0. */
  static int powerOf(String word) {
    return word.equals("M") ? 6 : word.equals("B") ? 9 : POWERS.getOrDefault(nameOf(word), 0);
  }

  /** The units in a field's name, such as weight_kg or priceEur. */
  static Set<String> namedBy(String field) {
    return Texts.words(field.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ")).stream()
        .filter(word -> !word.equals("in"))
        .map(Units::nameOf)
        .collect(toSet());
  }
}
