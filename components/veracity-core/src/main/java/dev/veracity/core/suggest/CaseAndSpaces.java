package dev.veracity.core.suggest;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.text.Normalizer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** Finds the valid value that differs only in case, spaces, accents or the joints between words. */
final class CaseAndSpaces implements Method {
  private static final Remedy REMEDY = new Remedy(Kind.CASE_AND_SPACES, "Correct case and spaces");
  private static final Remedy DASHES = new Remedy(Kind.SPELLING, "Write dashes as plain hyphens");
  private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
  private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}']*");

  /** A sign before, after or between digits is part of the value, as in A-, -5 and 1.5. */
  private static final Pattern NO_MEANING =
      Pattern.compile(
          "[\\p{M}\\p{Cf}]|(?<!\\d)[\\s\\p{Z}]+|[\\s\\p{Z}]+(?!\\d)|(?<=\\p{L})(['’.]+|[-_]+(?=[\\p{L}\\d]))");

  private static final Pattern INNER_DASH =
      Pattern.compile("(?<=[\\p{L}\\d])(?:[\\p{Pd}−]+| [\\p{Pd}−]+ )(?=[\\p{L}\\d])");

  private final Column column;
  private final StandIns standIns;
  private final Map<String, List<String>> knownByFold;

  CaseAndSpaces(Column column, StandIns standIns) {
    this.standIns = standIns;
    this.column = column;
    this.knownByFold =
        column.isText()
            ? column.known().stream().collect(groupingBy(CaseAndSpaces::fold))
            : Map.of();
  }

  private static String fold(String text) {
    return NO_MEANING
        .matcher(Normalizer.normalize(Texts.lower(text), Normalizer.Form.NFD))
        .replaceAll("");
  }

  @Nullable
  @Override
  public Fix fix(FailingValue value) {
    String trimmed = value.trimmed();
    String trim = trimmed.equals(value.text) ? column.name() : "trim(" + column.name() + ")";
    if (!trimmed.equals(value.text) && column.accepts(trimmed)) {
      return REMEDY.to(trimmed, trim);
    }
    if (!column.isText()) {
      return null;
    }
    String spaced = SPACES.matcher(trimmed).replaceAll(" ");
    Map<String, String> expressions = new LinkedHashMap<>();
    addCases(trimmed, trim, expressions);
    addCases(spaced, "regexReplace(" + trim + ", \"[\\s\\pZ]+\", \" \")", expressions);
    String dashed = INNER_DASH.matcher(spaced).replaceAll("-");
    if (!dashed.equals(spaced) && !column.accepts(spaced) && column.accepts(dashed)) {
      return DASHES.to(dashed, "regexReplace(" + trim + ", \" ?[\\p{Pd}−]+ ?\", \"-\")");
    }
    List<String> alike = knownByFold.getOrDefault(fold(trimmed), List.of());
    if (NoValue.isMeantBy(trimmed)) {
      // NA can be a country, but N/A is not.
      alike = alike.stream().filter(spaced::equalsIgnoreCase).collect(toList());
      expressions.keySet().retainAll(alike);
    }
    String result =
        column.accepts(spaced)
            ? spaced
            : column.only(
                alike.isEmpty() && !NoValue.isMeantBy(trimmed)
                    ? Stream.concat(expressions.keySet().stream(), capitalised(spaced))
                    : alike.stream());
    return result == null || (alike.isEmpty() && hidesSlip(spaced, result))
        ? null
        : new Fix(REMEDY, result, expressions.get(result));
  }

  /** The x in "BOxTON" is a wrong letter, and no less wrong as a capital. */
  private boolean hidesSlip(String text, String result) {
    if (text.length() != result.length()) {
      return false;
    }
    StringBuilder changed = new StringBuilder();
    IntStream.range(0, text.length())
        .filter(i -> text.charAt(i) != result.charAt(i))
        .forEach(i -> changed.append(text.charAt(i)));
    if (changed.chars().distinct().count() != 1
        || text.chars().filter(Character::isLetter).count() == changed.length()) {
      return false;
    }
    // A first letter in the wrong case is common, as in "oslo".
    boolean initial =
        text.substring(1).equals(result.substring(1))
            && text.substring(1).chars().anyMatch(Character::isLowerCase);
    return !initial || standIns.areIn(changed.toString());
  }

  private static void addCases(String text, String expression, Map<String, String> into) {
    into.putIfAbsent(text, expression);
    into.putIfAbsent(text.toUpperCase(Locale.ROOT), "upperCase(" + expression + ")");
    into.putIfAbsent(Texts.lower(text), "lowerCase(" + expression + ")");
  }

  /** A pattern that takes capitals throughout doesn't ask for a capital at the start. */
  private Stream<String> capitalised(String text) {
    return column.accepts(text.toUpperCase(Locale.ROOT))
        ? Stream.empty()
        : Stream.of(
            WORD.matcher(Texts.lower(text))
                .replaceAll(
                    word ->
                        word.group().substring(0, 1).toUpperCase(Locale.ROOT)
                            + word.group().substring(1)));
  }
}
