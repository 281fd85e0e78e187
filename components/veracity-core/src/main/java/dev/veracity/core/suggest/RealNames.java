package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toUnmodifiableSet;

import java.util.Currency;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The countries, languages and currencies that Java knows, many of which are one edit apart. */
final class RealNames {
  private static final Set<String> NAMES =
      Stream.of(
              Stream.of(Locale.getISOCountries())
                  .map(code -> new Locale("", code).getDisplayCountry(Locale.ENGLISH)),
              Locale.getISOCountries(Locale.IsoCountryCode.PART1_ALPHA3).stream(),
              Stream.of(Locale.getISOLanguages())
                  .map(code -> new Locale(code).getDisplayLanguage(Locale.ENGLISH)),
              Currency.getAvailableCurrencies().stream().map(Currency::getCurrencyCode))
          .flatMap(names -> names)
          .map(Texts::lower)
          .collect(toUnmodifiableSet());

  private RealNames() {}

  /** Whether each is a name in its own right, as Iraq and Iran are, or AUD and AED. */
  static boolean areTwo(String one, String other) {
    return !one.equalsIgnoreCase(other)
        && NAMES.contains(Texts.lower(one))
        && NAMES.contains(Texts.lower(other));
  }
}
