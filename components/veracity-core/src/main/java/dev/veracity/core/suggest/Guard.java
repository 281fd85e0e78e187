package dev.veracity.core.suggest;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Literals;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Writes the condition that lets a step touch its own values, and no others. */
final class Guard {
  private static final int FEW = 6;
  private static final int LONGEST_REGEX = 1500;
  private static final Pattern DIGITS = Pattern.compile("[0-9]+");
  private static final Pattern SPECIAL = Pattern.compile("[\\\\.+*?()|\\[\\]{}^$]");

  /** Values are written out up to this many characters. An expression may have 500,000. */
  private static final int LONGEST_LIST = 100_000;

  private final Set<String> regexes = new LinkedHashSet<>();
  private final List<String> listed = new ArrayList<>();
  private int regexLength;
  private int listLength;
  private long count;

  private Guard() {}

  /** Lists the values. */
  static Guard listing(List<FailingValue> own) {
    Guard guard = new Guard();
    own.forEach(guard::list);
    return guard;
  }

  /**
   * Names the values by their shapes, where that is shorter and takes in no other known value.
   *
   * @param known all of the field's values, before and after any fix, by {@link #outline}
   */
  static Guard of(List<FailingValue> own, Map<String, Set<String>> known) {
    Set<String> texts = own.stream().map(value -> value.text).collect(toSet());
    boolean unseen = own.stream().anyMatch(value -> value.lookalikes > 0);
    Map<String, Set<String>> rivalShapes = new HashMap<>();
    Guard guard = new Guard();
    for (FailingValue value : own) {
      Set<String> rivals =
          rivalShapes.computeIfAbsent(
              outline(value.text),
              outline ->
                  known.getOrDefault(outline, Set.of()).stream()
                      .filter(text -> !texts.contains(text))
                      .map(Texts::shape)
                      .collect(toSet()));
      boolean free = unseen ? !rivals.contains(Texts.shape(value.text)) : rivals.isEmpty();
      if (!free || !guard.match(value, regex(value.text, !rivals.isEmpty()))) {
        guard.list(value);
      }
    }
    boolean shorter =
        own.size() > FEW && (guard.regexes.size() + guard.listed.size()) * 2 <= own.size();
    return shorter || unseen ? guard : listing(own);
  }

  private boolean match(FailingValue value, String regex) {
    if (!regexes.contains(regex)) {
      regexLength += regex.length() + Texts.digits(value.text).length();
      if (regexLength > LONGEST_REGEX) {
        return false;
      }
      regexes.add(regex);
    }
    count += value.weight();
    return true;
  }

  private void list(FailingValue value) {
    listLength += value.text.length() + 4;
    if (listLength <= LONGEST_LIST) {
      listed.add(value.text);
      count += value.count;
    }
  }

  /** How many values in the selection it lets through. */
  long count() {
    return count;
  }

  /** The condition on the field with this name. */
  String on(String name) {
    String matches = name + " matches " + Literals.quote(String.join("|", regexes));
    if (regexes.isEmpty() || listed.isEmpty()) {
      return listed.isEmpty() ? matches : oneOf(name, listed);
    }
    return "(" + oneOf(name, listed) + " or " + matches + ")";
  }

  static String oneOf(String name, Collection<String> texts) {
    String quoted = texts.stream().map(Literals::quote).collect(joining(", "));
    return name + (texts.size() == 1 ? " = " + quoted : " in (" + quoted + ")");
  }

  static String hasError(RecordError error) {
    return "hasError("
        + Literals.quote(error.code())
        + ", "
        + Literals.quote(String.valueOf(error.field()))
        + ")";
  }

  /** The text with 9 for each run of digits. */
  static String outline(String text) {
    return DIGITS.matcher(text).replaceAll("9");
  }

  /** Matches the text with any digits in place of its own, and if asked with just as many. */
  static String regex(String text, boolean sameLength) {
    return DIGITS
        .matcher(SPECIAL.matcher(text).replaceAll("\\\\$0"))
        .replaceAll(run -> sameLength ? "\\\\d{" + run.group().length() + "}" : "\\\\d+");
  }
}
