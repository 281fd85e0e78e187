package dev.veracity.store.codec;

/**
 * Text for a text column. PostgreSQL refuses NUL and UTF-8 has no lone surrogate, so those become
 * the escape character and four hex digits. All ordinary text stays as it is.
 */
public final class TextCodec {
  private static final char ESCAPE = 0x1B;

  private TextCodec() {}

  public static String encode(String text) {
    int i = 0;
    while (i < text.length() && !needsEscape(text.codePointAt(i))) {
      i += Character.charCount(text.codePointAt(i));
    }
    if (i == text.length()) {
      return text;
    }
    StringBuilder escaped = new StringBuilder(text.length() + 8);
    text.codePoints()
        .forEach(
            c -> {
              if (needsEscape(c)) {
                escaped.append(ESCAPE).append(Integer.toHexString(0x10000 | c), 1, 5);
              } else {
                escaped.appendCodePoint(c);
              }
            });
    return escaped.toString();
  }

  public static String decode(String stored) {
    int next = stored.indexOf(ESCAPE);
    if (next < 0) {
      return stored;
    }
    StringBuilder text = new StringBuilder(stored.length());
    int done = 0;
    for (; next >= 0; next = stored.indexOf(ESCAPE, done)) {
      text.append(stored, done, next);
      done = next + 5;
      text.append((char) Integer.parseInt(stored, next + 1, done, 16));
    }
    return text.append(stored, done, stored.length()).toString();
  }

  private static boolean needsEscape(int c) {
    return c == 0 || c == ESCAPE || (c >= Character.MIN_SURROGATE && c <= Character.MAX_SURROGATE);
  }
}
