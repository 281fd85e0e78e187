package dev.veracity.core.expression;

import java.util.List;

/** Goes through an expression's text, one token at a time. */
final class Lexer {
  private static final List<String> SYMBOLS =
      List.of("<=", ">=", "<>", "!=", "==", "=", "<", ">", "+", "-", "*", "/", "(", ")", ",");

  enum Kind {
    WORD,
    BRACED,
    TEXT,
    NUMBER,
    SYMBOL,
    END
  }

  private final String text;
  private Kind kind = Kind.END;
  private Span token = new Span(0, "");
  private int takenEnd;

  Lexer(String text) {
    this.text = text;
    take();
  }

  Kind kind() {
    return kind;
  }

  Span token() {
    return token;
  }

  /** From a position to the end of the last token that was taken. */
  Span since(int start) {
    return new Span(start, text.substring(start, takenEnd));
  }

  /** Whether the token is this symbol, or this keyword in any case. */
  boolean sees(String word) {
    return token.text.equalsIgnoreCase(word);
  }

  boolean accept(String word) {
    boolean seen = sees(word);
    if (seen) {
      take();
    }
    return seen;
  }

  Mistake expected(String what) {
    String found =
        kind == Kind.END ? "the expression ends" : "found " + Unknown.shorten(token.text);
    return new Mistake(token.start, "expected " + what + ", but " + found + ".");
  }

  /** Gives the token and moves to the next. */
  Span take() {
    Span taken = token;
    takenEnd = taken.end();
    int start = takenEnd;
    while (start < text.length() && TextFunctions.isSpace(text.charAt(start))) {
      start++;
    }
    token = new Span(start, text.substring(start, scan(start)));
    return taken;
  }

  private int scan(int start) {
    if (start == text.length()) {
      kind = Kind.END;
      return start;
    }
    int first = text.codePointAt(start);
    if (first == '"' || first == '\'') {
      kind = Kind.TEXT;
      return closed(start, start + 1, (char) first);
    }
    if (text.startsWith("@{", start)) {
      kind = Kind.BRACED;
      return closed(start, start + 2, '}');
    }
    if (Character.isLetter(first) || first == '_') {
      kind = Kind.WORD;
      return word(start);
    }
    int end = Numbers.end(text, start);
    if (end > 0) {
      kind = Kind.NUMBER;
      refuseBareDate(start);
      return end;
    }
    for (String symbol : SYMBOLS) {
      if (text.startsWith(symbol, start)) {
        kind = Kind.SYMBOL;
        return start + symbol.length();
      }
    }
    String hint =
        "&|!".indexOf(first) >= 0
            ? "Write and, or, not."
            : "Put text in straight quotes, and an unusual name in @{…}.";
    throw new Mistake(
        start, "unexpected " + Unknown.printable(Character.toString(first)) + ". " + hint);
  }

  /** 2021-01-31 would quietly be 1989. */
  private void refuseBareDate(int start) {
    String ahead = text.substring(start, Math.min(text.length(), start + "2021-01-31".length()));
    if (Times.read(ahead) != null) {
      throw new Mistake(start, "a date needs quotes, as in \"" + ahead + "\".");
    }
  }

  private int word(int start) {
    int end = wordEnd(text, start);
    // payload.call-id would quietly take the record's id from payload.call.
    if (text.startsWith("-", end)
        && end + 1 < text.length()
        && Character.isLetter(text.charAt(end + 1))) {
      int after = wordEnd(text, end + 1);
      boolean joinsFieldAndWord =
          text.substring(start, end).contains(".") && !text.substring(end, after).contains(".");
      if (joinsFieldAndWord && !text.startsWith("(", after)) {
        throw new Mistake(
            end,
            "a name with a hyphen needs braces, as in @{"
                + Unknown.shorten(text.substring(start, after))
                + "}. To subtract, put spaces around the minus.");
      }
    }
    return end;
  }

  private static int wordEnd(String text, int start) {
    int at = start;
    while (at < text.length()) {
      int c = text.codePointAt(at);
      int index = c == '[' ? Numbers.afterDigits(text, at + 1) : at;
      if (Character.isUnicodeIdentifierPart(c) && !Character.isIdentifierIgnorable(c)) {
        at += Character.charCount(c);
      } else if (c == '.') {
        at++;
      } else if (text.startsWith(Name.EACH, at)) {
        at += Name.EACH.length();
      } else if (index > at + 1 && text.startsWith("]", index)) {
        at = index + 1;
      } else {
        break;
      }
    }
    return at;
  }

  private int closed(int start, int from, char closer) {
    int end = afterCloser(text, from, closer);
    if (end < 0) {
      throw new Mistake(start, "the closing " + closer + " is missing.");
    }
    return end;
  }

  /** The position after the first closer that is not doubled, or -1. */
  static int afterCloser(String text, int from, char closer) {
    int at = text.indexOf(closer, from);
    while (at >= 0 && at + 1 < text.length() && text.charAt(at + 1) == closer) {
      at = text.indexOf(closer, at + 2);
    }
    return at < 0 ? -1 : at + 1;
  }

  /** What a text's quotes, or a name's braces, hold. */
  static String unquote(String token) {
    String closer = token.substring(token.length() - 1);
    return token
        .substring(closer.equals("}") ? 2 : 1, token.length() - 1)
        .replace(closer + closer, closer);
  }

  /** A name as an expression must spell it. */
  static String quoteName(String name) {
    return wordEnd(name, 0) == name.length() ? name : "@{" + name.replace("}", "}}") + "}";
  }
}
