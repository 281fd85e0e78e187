package dev.veracity.core.expression;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.ArrayDeque;
import java.util.Deque;
import javax.annotation.Nullable;

/** Compiles regular expressions and {@code like} patterns, which then run in linear time. */
final class Patterns {
  /** The most steps in a pattern, with its repeats written out as the library does. */
  static final int MAX_SIZE = 5000;

  private static final int MAX_DEPTH = 100;

  private Patterns() {}

  /** The pattern, or null if it is wrong or too large. */
  @Nullable
  static Pattern regex(String regex) {
    try {
      return isTooLarge(regex) ? null : Pattern.compile(regex);
    } catch (PatternSyntaxException wrong) {
      return null;
    }
  }

  @Nullable
  static Pattern like(String pattern) {
    StringBuilder regex = new StringBuilder("(?s)");
    for (char c : pattern.toCharArray()) {
      regex.append(c == '%' ? ".*" : c == '_' ? "." : Pattern.quote(String.valueOf(c)));
    }
    return regex(regex.toString());
  }

  /** The library sets no limit, and runs out of memory on repeats of repeats. */
  private static boolean isTooLarge(String regex) {
    Deque<Long> outer = new ArrayDeque<>();
    long size = 0;
    long last = 0;
    for (int at = 0; at < regex.length(); at++) {
      char c = regex.charAt(at);
      int count = c == '{' ? repeatEnd(regex, at) : -1;
      if (count > 0) {
        long repeated = last * mostRepeats(regex.substring(at + 1, count));
        size += repeated - last;
        last = repeated;
        at = count;
      } else if (c == '(') {
        outer.push(size);
        size = 0;
        last = 0;
      } else if (c == ')' && !outer.isEmpty()) {
        last = size + 1;
        size = outer.pop() + last;
      } else {
        int end = atomEnd(regex, at);
        size += regex.startsWith("\\Q", at) ? end - at : 1;
        last = 1;
        at = end;
      }
      if (size > MAX_SIZE || outer.size() > MAX_DEPTH) {
        return true;
      }
    }
    return false;
  }

  /** The closing brace of a count such as {2,5}, or -1. */
  private static int repeatEnd(String regex, int open) {
    int low = Numbers.afterDigits(regex, open + 1);
    int end = regex.startsWith(",", low) ? Numbers.afterDigits(regex, low + 1) : low;
    return low > open + 1 && regex.startsWith("}", end) ? end : -1;
  }

  private static long mostRepeats(String counts) {
    long most = 1;
    for (String count : counts.split(",")) {
      most = Math.max(most, count.length() > 4 ? MAX_SIZE + 1 : Long.parseLong(count));
    }
    return most;
  }

  /** The last character of the escape, class or plain character that starts here. */
  private static int atomEnd(String regex, int start) {
    if (regex.startsWith("\\Q", start)) {
      int end = regex.indexOf("\\E", start);
      return end < 0 ? regex.length() : end + 1;
    }
    if (regex.startsWith("\\x{", start)) {
      return Math.max(start, regex.indexOf('}', start));
    }
    if (regex.charAt(start) != '[') {
      return regex.charAt(start) == '\\' ? start + 1 : start;
    }
    int at = start + (regex.startsWith("^", start + 1) ? 2 : 1);
    do {
      at += regex.startsWith("\\", at) ? 2 : 1;
    } while (at < regex.length() && regex.charAt(at) != ']');
    return at;
  }
}
