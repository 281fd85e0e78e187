package dev.veracity.core.infer;

import static dev.veracity.core.infer.Column.few;

import dev.veracity.core.message.Values;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** Tells the kinds of number apart, and numbers from codes that are made of digits. */
final class NumberGuess {
  private static final Pattern DIGITS = Pattern.compile("\\+?[0-9]+");
  // A leading zero, a phone number, or more digits than any whole type holds.
  private static final Pattern CODE = Pattern.compile("0[0-9]+|\\+[0-9]{7,}|[0-9]{20,}");
  private static final Pattern EXPONENT = Pattern.compile("[-+0-9.,]+[eE][-+]?[0-9]+");
  // 12.0 is how programs save a whole number, but 12.00 is an amount that happens to be round.
  private static final Pattern ROUND_AMOUNT = Pattern.compile(".*[0-9][.,](00|0{4,})");
  // Near enough to the end of 32 bits for later values to pass it.
  private static final Pattern LARGE = Pattern.compile("[-+]?(?:[^0-9]?[0-9]){9,19}(?:[.,]0)?");

  private NumberGuess() {}

  @Nullable
  static Guess of(Column column, List<Object> values, Probes probes) {
    if (isCode(values)) {
      return null;
    }
    boolean inTable = column.isInTable();
    int numbers = probes.fits(Map.of("type", "float"), values, inTable);
    int ifDeclared = numbers;
    if (inTable && numbers < values.size()) {
      for (String mark : List.of(".", ",")) {
        Map<String, Object> declared = Map.of("type", "float", "decimalMark", mark);
        ifDeclared = Math.max(ifDeclared, probes.fits(declared, values, true));
      }
    }
    int whole = probes.fits(Map.of("type", "bigInteger"), values, inTable);
    if (few(ifDeclared - whole, ifDeclared)
        && few(matching(ROUND_AMOUNT, values).size(), ifDeclared)) {
      return new Guess(matching(LARGE, values).isEmpty() ? "integer" : "bigInteger", whole);
    }
    return new Guess(
        few(matching(EXPONENT, values).size(), ifDeclared) ? "decimal" : "float",
        null,
        ifDeclared,
        few(ifDeclared - numbers, ifDeclared)
            ? null
            : "Nothing proves the decimal mark. Add decimalMark: \".\" or \",\".");
  }

  /** A few zeros in front are slips, unless they pad the values to one width. */
  private static boolean isCode(List<Object> values) {
    List<String> digits = matching(DIGITS, values);
    List<String> codes = matching(CODE, values);
    if (codes.isEmpty()) {
      return false;
    }
    int width = codes.get(0).length();
    long otherWidths = digits.stream().filter(text -> text.length() != width).count();
    return !few(codes.size(), values.size())
        || (few(otherWidths, digits.size()) && digits.size() * 2 > values.size());
  }

  private static List<String> matching(Pattern pattern, List<Object> values) {
    return values.stream()
        .map(value -> Values.text(value).strip())
        .filter(pattern.asMatchPredicate())
        .collect(Collectors.toList());
  }
}
