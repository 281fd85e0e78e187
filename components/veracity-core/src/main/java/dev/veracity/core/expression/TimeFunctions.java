package dev.veracity.core.expression;

import static dev.veracity.core.expression.UnknownValueException.QUOTE;

import dev.veracity.core.message.Values;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;

/** The built-in functions on dates and times. */
final class TimeFunctions {
  static final String DATE = "date";
  static final String NOW = "now";

  private TimeFunctions() {}

  static List<Definition> all() {
    return List.of(
        Definition.of(
            DATE + "(x[, pattern[, zone]])",
            "x read as a date: ISO 8601, or in a pattern such as dd.MM.yyyy.",
            Type.TIME,
            List.of(Type.ANY, Type.TIME_PATTERN, Type.ZONE),
            TimeFunctions::date),
        Definition.of(
            "formatDate(x, pattern[, zone])",
            "A date as text in a pattern, in UTC unless a zone is given.",
            Type.TEXT,
            List.of(Type.TIME, Type.TIME_PATTERN, Type.ZONE),
            TimeFunctions::format),
        Definition.of(NOW + "()", "The present time.", Type.TIME, List.of(), a -> a.scope.now()),
        Definition.of(
            "duration(x)",
            "The seconds in a duration such as PT2H or P7D, to move a date by.",
            Type.NUMBER,
            List.of(Type.DURATION),
            a -> a.get(0)));
  }

  private static Object date(Arguments arguments) {
    Object value = arguments.get(0);
    if (arguments.size() == 1 || Times.isTime(value)) {
      return Type.TIME.require(arguments.node(0), value);
    }
    Instant time =
        TimePatterns.parse(
            Values.text(value).strip(), (DateTimeFormatter) arguments.get(1), zone(arguments));
    return time != null
        ? time
        : arguments.unknown(
            "can't read " + QUOTE + " as a date in that pattern", () -> Unknown.show(value));
  }

  private static Object format(Arguments arguments) {
    try {
      return ((DateTimeFormatter) arguments.get(1))
          .format(((Instant) arguments.get(0)).atZone(zone(arguments)));
    } catch (DateTimeException doesNotFit) {
      return arguments.unknown(() -> "can't write " + arguments.get(0) + " in that pattern");
    }
  }

  private static ZoneId zone(Arguments arguments) {
    return arguments.size() > 2 ? (ZoneId) arguments.get(2) : ZoneOffset.UTC;
  }
}
