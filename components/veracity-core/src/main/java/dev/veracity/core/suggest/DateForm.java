package dev.veracity.core.suggest;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** A text that has the three parts of a date, and perhaps a weekday and a time of day. */
final class DateForm {
  /** The orders that the parts can have. */
  static final List<String> ORDERS = List.of("dMy", "Mdy", "yMd");

  private static final String PART = "(\\d{1,4}|[A-Za-z]{3,9})";
  private static final String JOINT = "((?:st|nd|rd|th)?[-./, ]{1,3})";
  private static final String TIME =
      "(?:(T|,? |,? at )(\\d{1,2})(:\\d\\d)(:\\d\\d)?(\\.\\d{1,9})?( ?[AaPp][Mm])?(Z|[-+]\\d\\d:\\d\\d)?)?";
  private static final String WEEKDAY = "(?:((?i:mon|tue|wed|thu|fri|sat|sun)[a-z]*)(,? ))?";
  private static final Pattern SEPARATED =
      Pattern.compile(WEEKDAY + PART + JOINT + PART + JOINT + PART + TIME);
  private static final Pattern COMPACT =
      Pattern.compile(WEEKDAY + "((?:19|20)\\d\\d)()(\\d\\d)()(\\d\\d)" + TIME);

  private final MatchResult parts;

  private DateForm(MatchResult parts) {
    this.parts = parts;
  }

  @Nullable
  static DateForm read(String text) {
    return Stream.of(SEPARATED, COMPACT)
        .map(pattern -> pattern.matcher(text))
        .filter(Matcher::matches)
        .findFirst()
        .map(DateForm::new)
        .orElse(null);
  }

  /** Equal for the dates that one source would write, whatever the order of their parts. */
  String layout() {
    return Stream.of(3, 5, 7)
        .map(parts::group)
        .map(part -> !Texts.isDigit(part.charAt(0)) ? "name" : part.length() == 4 ? "year" : "two")
        .collect(joining(parts.group(4)));
  }

  boolean hasShortYear() {
    return !layout().contains("year");
  }

  boolean hasTime() {
    return parts.group(9) != null;
  }

  /** The pattern that reads it in this order, or null if its parts can't have that order. */
  @Nullable
  String pattern(String order) {
    StringBuilder pattern = new StringBuilder();
    if (parts.group(1) != null) {
      pattern.append(parts.group(1).length() > 3 ? "EEEE" : "EEE").append(parts.group(2));
    }
    for (int i = 0; i < 3; i++) {
      String letters = letters(order.charAt(i), parts.group(3 + 2 * i));
      if (letters == null) {
        return null;
      }
      pattern.append(letters).append(i < 2 ? quoted(parts.group(4 + 2 * i)) : "");
    }
    if (hasTime()) {
      pattern.append(quoted(parts.group(8))).append(parts.group(13) == null ? "H:mm" : "h:mm");
      pattern.append(parts.group(11) == null ? "" : ":ss");
      pattern.append(parts.group(12) == null ? "" : parts.group(12).replaceAll("\\d", "S"));
      pattern.append(parts.group(13) == null ? "" : parts.group(13).startsWith(" ") ? " a" : "a");
      pattern.append(parts.group(14) == null ? "" : "XXX");
    }
    return pattern.toString();
  }

  @Nullable
  private String letters(char role, String part) {
    if (!Texts.isDigit(part.charAt(0))) {
      return role != 'M' ? null : part.length() > 3 ? "MMMM" : "MMM";
    }
    if (role == 'y') {
      return part.length() == 4 ? "uuuu" : part.length() == 2 ? "uu" : null;
    }
    return part.length() > 2 ? null : String.valueOf(role).repeat(parts.group(4).isEmpty() ? 2 : 1);
  }

  private static String quoted(String joint) {
    return joint.replaceAll("[A-Za-z]+", "'$0'");
  }
}
