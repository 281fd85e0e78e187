package dev.veracity.core.file;

import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.Nullable;

/**
 * Notices another Latin code page in text that is being read as Windows-1252, by words such as
 * "Wa³êsa" that no Western language spells and that page does. Detectors can't: they weigh the
 * letters of prose, and a table holds names.
 */
final class LatinPages {
  private static final int ENOUGH_WORDS = 5000;
  private static final int LONGEST_WORD = 100;

  /** Shorter ones are too often units, such as cm³. */
  private static final Pattern WORD = Pattern.compile("[\\p{L}£¥¦¯±³¶¹¼¾¿]{4,}+");

  private static final Pattern WESTERN =
      alphabets(
          "àâæçéèêëîïôœùûüÿ",
          "äöüßéèëï",
          "áéíñóúüàèòïç",
          "áâãàçéêíóôõúü",
          "àèéìòùó",
          "åæøäöéüóòèôšž",
          "áðéíóúýþæöø",
          "õäöüšž");

  /** Signs that Western text puts beside a word, as in ¿cómo, COST£, Engº, Nºcliente and Nm³h. */
  private static final Pattern BESIDE_WORD =
      Pattern.compile("^[£¥±¼¾¿ªº]+|[£¥±³¹¼¾ªº]+$|^\\p{L}[ªº]|m³");

  /** Western letters in places where those languages don't put them. */
  private static final Pattern MISPLACED =
      Pattern.compile(
          "^è[ae]|[aei]è[aek]|[dntv]ì(k|ch|ra)|ø[áí]|[^r]iæ$|yý|[aeiouáéö].*õ[^e]|ã[^eimosz]"
              + "|ñ[b-df-hj-np-tv-xz]|þ([^aeiouáéíóúýæörvj]|$)");

  private static final Pattern CAPITAL_INSIDE = Pattern.compile("\\p{Ll}\\p{Lu}");
  private static final Pattern CENTRAL =
      alphabets("ąćęłńóśźż", "áäčďéěíĺľňóôřšťúůýž", "áéíóöőúüű", "ăâîşţ", "čćđšž");

  private final List<Page> pages =
      List.of(
          new Page("windows-1250", CENTRAL),
          new Page("ISO-8859-2", CENTRAL),
          new Page("windows-1254", alphabets("âçğıîöşüû\u0307")),
          new Page("windows-1257", alphabets("āčēģīķļņšūž", "ąčęėįšųūž")));

  private int words;
  private int firstSign;

  /** The letters at the end of the text so far, whose word may go on. */
  private String unfinished;

  LatinPages(CharBuffer before) {
    unfinished = lastLetters(before);
  }

  /** Takes the next piece of text, and gives the page that all so far is likely in, or null. */
  @Nullable
  Charset rival(CharBuffer piece, boolean isLast) {
    if (words >= ENOUGH_WORDS) {
      return null;
    }
    firstSign = -1;
    String text = unfinished + piece;
    int carried = unfinished.length();
    unfinished = isLast ? "" : lastLetters(text);
    int end = text.length() - unfinished.length();
    Matcher word = WORD.matcher(text);
    for (int i = 0; i < end; i++) {
      if (text.charAt(i) > '~' && word.region(startOfWord(text, i), end).lookingAt()) {
        weigh(word.group(), Math.max(i - carried, 0));
        i = Math.max(i, word.end());
      }
    }
    Page best = pages.get(0);
    for (Page page : pages) {
      best = page.onlyHere > best.onlyHere ? page : best;
    }
    return best.onlyHere * 10 > best.different ? best.charset : null;
  }

  /** Where the text last weighed first shows a sign of another page. */
  int firstSign() {
    return Math.max(firstSign, 0);
  }

  private static String lastLetters(CharSequence text) {
    int start = Math.max(startOfWord(text, text.length()), text.length() - LONGEST_WORD);
    return text.subSequence(start, text.length()).toString();
  }

  private static int startOfWord(CharSequence text, int inside) {
    int start = inside;
    while (start > 0 && Character.isLetter(text.charAt(start - 1))) {
      start--;
    }
    return start;
  }

  private void weigh(String word, int index) {
    words++;
    String lower = BESIDE_WORD.matcher(word.toLowerCase(Locale.ROOT)).replaceAll("");
    boolean western =
        lower.isEmpty() || (WESTERN.matcher(lower).matches() && !MISPLACED.matcher(lower).find());
    byte[] bytes = word.getBytes(Encodings.WINDOWS_1252);
    for (Page page : pages) {
      String other = new String(bytes, page.charset);
      if (!other.equals(word)) {
        page.different++;
        if (!western && page.spells(other)) {
          page.onlyHere++;
          firstSign = firstSign < 0 ? index : firstSign;
        }
      }
    }
  }

  /** Matches a word in lower case whose letters all belong to one of the languages. */
  private static Pattern alphabets(String... accents) {
    return Pattern.compile("[a-z" + String.join("]++|[a-z", accents) + "]++");
  }

  private static final class Page {
    final Charset charset;
    final Pattern alphabets;
    int different;
    int onlyHere;

    Page(String charset, Pattern alphabets) {
      this.charset = Charset.forName(charset);
      this.alphabets = alphabets;
    }

    boolean spells(String word) {
      return alphabets.matcher(word.toLowerCase(Locale.ROOT)).matches()
          && !CAPITAL_INSIDE.matcher(word).find();
    }
  }
}
