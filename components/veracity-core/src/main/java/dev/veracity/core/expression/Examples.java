package dev.veracity.core.expression;

import static java.util.Map.entry;

import java.util.Map;

/** For the guide: a true condition that shows each function whose result needs no record. */
final class Examples {
  static final Map<String, String> BY_FUNCTION =
      Map.ofEntries(
          entry("floor", "floor(3.8) = 3"),
          entry("ceil", "ceil(3.2) = 4"),
          entry("round", "round(2.675, 2) = 2.68"),
          entry("abs", "abs(-42) = 42"),
          entry("min", "min(7, 2, 5) = 2"),
          entry("max", "max(7, 2, 5) = 7"),
          entry("number", "number('007') = 7"),
          entry("upperCase", "upperCase('eur') = 'EUR'"),
          entry("lowerCase", "lowerCase('Prepaid') = 'prepaid'"),
          entry("trim", "trim(' 4G ') = '4G'"),
          entry("concatenate", "concatenate('+46', '70') = '+4670'"),
          entry("length", "length('SEK') = 3"),
          entry("replace", "replace('1,25', ',', '.') = '1.25'"),
          entry("regexReplace", "regexReplace('070', '^0', '+46') = '+4670'"),
          entry("regexExtract", "regexExtract('2.50 EUR', '[0-9.]+') = '2.50'"),
          entry("slice", "slice('2021-06-01', 5, 7) = '06'"),
          entry("substr", "substr('2021-06-01', 5, 2) = '06'"),
          entry("text", "text(42) = '42'"),
          entry("date", "date('01.06.2021', 'dd.MM.yyyy') = date('2021-06-01')"),
          entry("formatDate", "formatDate(date('2021-06-01'), 'd MMM') = '1 Jun'"),
          entry("duration", "duration('PT2H') = 7200"),
          entry("if", "if(3 > 2, 'high', 'low') = 'high'"),
          entry("coalesce", "coalesce(null, 'basic') = 'basic'"));

  private Examples() {}
}
