package dev.veracity.core.validation;

import com.google.re2j.Pattern;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import javax.annotation.Nullable;

/**
 * Matches ASCII text against a small pattern with a few bit operations for each character.
 *
 * <p>This is a Glushkov automaton: each character of the pattern, with repeats written out, is one
 * bit of a long. RE2/J says which characters each one accepts, and takes over for other text and
 * for patterns that are larger or have flags or inner anchors.
 */
final class PatternAutomaton {
  private static final int ASCII = 128;
  private static final long START = 1;
  private static final Part NOTHING = new Part(0, 0, true);
  private static final java.util.regex.Pattern CHARACTER =
      java.util.regex.Pattern.compile(
          "\\[\\^?+]?+(?:\\\\[^Q]|[^\\]\\[\\\\])*+]|\\\\[dDwWsSt \\p{Punct}]|\\\\[pP]\\{\\w+}"
              + "|[^\\\\\\[\\](){}|*+?^$]");
  private static final java.util.regex.Pattern REPEAT =
      java.util.regex.Pattern.compile("(?:([*+?])|\\{(0|[1-9]\\d?)(,(0|[1-9]\\d?)?)?})\\??");

  private final Pattern pattern;
  private final String source;
  private final long[] accepting = new long[ASCII];
  private final long[] following = new long[Long.SIZE];
  private final Map<String, BitSet> characters = new HashMap<>();
  private long ends;
  private int positions = 1;
  private int at;

  private PatternAutomaton(Pattern pattern) {
    this.pattern = pattern;
    this.source = pattern.pattern();
  }

  /** A test of the whole text, with the same answers as the pattern. Threads may share it. */
  static Predicate<String> matcher(Pattern pattern) {
    PatternAutomaton automaton = of(pattern);
    return automaton == null ? pattern::matches : automaton::matches;
  }

  @Nullable
  static PatternAutomaton of(Pattern pattern) {
    PatternAutomaton automaton = new PatternAutomaton(pattern);
    automaton.at = automaton.source.startsWith("^") ? 1 : 0;
    Part whole = automaton.choice();
    if (whole == null) {
      return null;
    }
    automaton.ends = automaton.join(new Part(START, START, false), whole).last;
    return automaton;
  }

  boolean matches(String text) {
    long state = START;
    for (int i = 0; i < text.length() && state != 0; i++) {
      char c = text.charAt(i);
      if (c >= ASCII) {
        return pattern.matches(text);
      }
      long next = 0;
      for (; state != 0; state &= state - 1) {
        next |= following[Long.numberOfTrailingZeros(state)];
      }
      state = next & accepting[c];
    }
    return (state & ends) != 0;
  }

  @Nullable
  private Part choice() {
    Part sequence = NOTHING;
    while (at < source.length() && source.charAt(at) != ')') {
      if (skip("|")) {
        Part other = choice();
        return other == null ? null : sequence.or(other);
      }
      if (at < source.length() - 1 || !skip("$")) {
        Part next = repeated();
        if (next == null) {
          return null;
        }
        sequence = join(sequence, next);
      }
    }
    return sequence;
  }

  @Nullable
  private Part repeated() {
    int start = at;
    Part copy = single();
    Matcher repeat = REPEAT.matcher(source).region(at, source.length());
    if (copy == null || !repeat.lookingAt()) {
      return copy;
    }
    String sign = repeat.group(1);
    int min = sign == null ? Integer.parseInt(repeat.group(2)) : sign.equals("+") ? 1 : 0;
    boolean endless = sign == null ? ",".equals(repeat.group(3)) : !sign.equals("?");
    int copies = repeat.group(4) != null ? Integer.parseInt(repeat.group(4)) : min;
    copies = sign != null || endless ? Math.max(1, copies) : copies;
    // Built from the end, as x(x(x)?)?, so that few states are live at once.
    Part all = NOTHING;
    for (int left = copies; left > 0; left--) {
      at = start;
      copy = left == copies ? copy : single();
      if (copy == null) {
        return null;
      }
      if (endless && left == copies) {
        join(copy, copy);
      }
      all = left > min ? join(copy, all).or(NOTHING) : join(copy, all);
    }
    at = repeat.end();
    return all;
  }

  @Nullable
  private Part single() {
    if (skip("(?:") || skip("(")) {
      int before = positions;
      Part group = choice();
      return positions > before && skip(")") ? group : null;
    }
    Matcher character = CHARACTER.matcher(source).region(at, source.length());
    if (positions == Long.SIZE || !character.lookingAt()) {
      return null;
    }
    at = character.end();
    long position = 1L << positions++;
    characters.computeIfAbsent(character.group(), PatternAutomaton::acceptedBy).stream()
        .forEach(c -> accepting[c] |= position);
    return new Part(position, position, false);
  }

  private static BitSet acceptedBy(String character) {
    Pattern one = Pattern.compile(character);
    BitSet accepted = new BitSet(ASCII);
    for (char c = 0; c < ASCII; c++) {
      accepted.set(c, one.matches(String.valueOf(c)));
    }
    return accepted;
  }

  private Part join(Part left, Part right) {
    for (long last = left.last; last != 0; last &= last - 1) {
      following[Long.numberOfTrailingZeros(last)] |= right.first;
    }
    return new Part(
        left.first | (left.optional ? right.first : 0),
        right.last | (right.optional ? left.last : 0),
        left.optional && right.optional);
  }

  private boolean skip(String text) {
    boolean found = source.startsWith(text, at);
    at += found ? text.length() : 0;
    return found;
  }

  /** A piece of the pattern: the positions at which it can start and end. */
  private static final class Part {
    final long first;
    final long last;
    final boolean optional;

    Part(long first, long last, boolean optional) {
      this.first = first;
      this.last = last;
      this.optional = optional;
    }

    Part or(Part other) {
      return new Part(first | other.first, last | other.last, optional || other.optional);
    }
  }
}
