package dev.veracity.core.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.veracity.core.message.UnreadableTextException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import javax.annotation.Nullable;
import org.apache.commons.io.ByteOrderMark;
import org.mozilla.universalchardet.UniversalDetector;

/** Chooses between Unicode and Windows-1252, and refuses text that either would garble. */
final class Encodings {
  static final Charset WINDOWS_1252 = Charset.forName("windows-1252");
  static final String FIX =
      "Save the whole file as UTF-8, or set 'encoding' in the type's 'file' settings.";

  private static final List<ByteOrderMark> MARKS =
      List.of(
          ByteOrderMark.UTF_8,
          ByteOrderMark.UTF_32LE,
          ByteOrderMark.UTF_32BE,
          ByteOrderMark.UTF_16LE,
          ByteOrderMark.UTF_16BE);

  /**
   * Three or more bytes beyond ASCII in a row, but not one sign repeated (€€€), the start of a
   * Latin word (Þýðing), or signs that no-break spaces set apart.
   */
  private static final Pattern FOREIGN_WORD =
      Pattern.compile(
          "(?<!H)(?!(H)\\1++(?!H)|H{3}[A-Za-z]|(?<=[A-Za-z])H{3}(?!H))H{3,}+"
              .replace("H", "[\\x80-\\x9F\\xA1-\\xFF]"));

  private Encodings() {}

  /** That of a byte order mark, which it moves past, or the stated one, or UTF-16, or ASCII. */
  static Charset atStart(ByteBuffer bytes, @Nullable Charset stated) {
    byte[] head = Arrays.copyOf(bytes.array(), 4);
    for (ByteOrderMark mark : MARKS) {
      int length = mark.length();
      if (length <= bytes.limit() && Arrays.equals(head, 0, length, mark.getBytes(), 0, length)) {
        bytes.position(length);
        return Charset.forName(mark.getCharsetName());
      }
    }
    if (stated != null) {
      return stated;
    }
    boolean wide = bytes.limit() >= 4 && (head[0] == 0) != (head[1] == 0);
    if (wide && head[1] == 0 && head[3] == 0) {
      return UTF_16LE;
    }
    return wide && head[0] == 0 && head[2] == 0 ? UTF_16BE : US_ASCII;
  }

  /** The encoding of bytes that start with the file's first one outside ASCII. */
  static Charset beyondAscii(char before, ByteBuffer bytes, long line)
      throws UnreadableTextException {
    CharBuffer first = CharBuffer.allocate(2);
    UTF_8.newDecoder().decode(bytes.duplicate(), first, false);
    if (first.position() > 0) {
      return UTF_8;
    }
    // The detector takes a few Western accents for Cyrillic or Hebrew, so it only judges words.
    if (hasWordsBeyondAscii(before, bytes)) {
      UniversalDetector detector = new UniversalDetector();
      detector.handleData(bytes.array(), bytes.position(), bytes.remaining());
      detector.dataEnd();
      String guess = detector.getDetectedCharset();
      if (!WINDOWS_1252.name().equalsIgnoreCase(guess)) {
        throw another(guess, line);
      }
    }
    return WINDOWS_1252;
  }

  static UnreadableTextException another(@Nullable String guess, long line) {
    String hint = guess == null ? "" : " (it may be " + guess + ")";
    return new UnreadableTextException(
        line, "the text is not UTF-8, UTF-16 or Windows-1252" + hint + ". " + FIX);
  }

  /** Whether most bytes beyond ASCII stand in words of their own, as other scripts' do. */
  private static boolean hasWordsBeyondAscii(char before, ByteBuffer bytes) {
    String text = before + ISO_8859_1.decode(bytes.duplicate()).toString();
    long inWords = FOREIGN_WORD.matcher(text).results().mapToInt(w -> w.end() - w.start()).sum();
    return inWords * 2 > text.chars().filter(c -> c > '~').count();
  }

  /** Where text that was read as Windows-1252 shows that it is something else, or -1. */
  static int indexOfGarbling(char before, CharBuffer text) {
    char lead = before;
    for (int i = 0; i < text.limit(); i++) {
      char c = text.get(i);
      if (c > '~' && isGarbled(lead, c)) {
        return i;
      }
      lead = c;
    }
    return -1;
  }

  /** UTF-8 shows as "Ã©" or "â€"; the accents of DOS and Mac Roman as "caf‚" and "cafŽ". */
  private static boolean isGarbled(char lead, char c) {
    return ((lead == 'Ã' || lead == 'Â') && c >= '\u00A0' && c <= '¿')
        || (lead == 'â' && c == '€')
        || (lead >= 'a' && lead <= 'z' && "‚ƒ„‡ˆŠŽŸ".indexOf(c) >= 0);
  }
}
