package dev.veracity.core.file;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** What a cell's number format says that its number is: a date, a time, a code or just a number. */
final class CellFormat {
  private static final int MAX_FORMATS = 1_000_000;
  private static final int MAX_CODE = 255;
  private static final long MILLIS_A_DAY = 86_400_000;
  private static final int LAST_DAY = 2_958_465;

  /** A spreadsheet shows no more, so further digits are noise from binary arithmetic. */
  private static final MathContext SHOWN_DIGITS = new MathContext(15);

  private static final Pattern LITERALS =
      Pattern.compile("\"[^\"]*\"|[\\\\_*].|\\[(?!(h+|m+|s+)])[^]]*]|general|e[-+]|am/pm");
  private static final Pattern DIGIT_MASK = Pattern.compile("\\(?0[-0 ()]*0");

  static final CellFormat GENERAL = new CellFormat("");

  private final boolean hasDate;
  private final boolean hasTime;
  private final boolean elapsed;

  /** Such as 00000 or 000-0000, or else empty. */
  private final String mask;

  private CellFormat(String code) {
    String letters =
        LITERALS.matcher(code.toLowerCase(Locale.ROOT)).replaceAll("").split(";", 2)[0];
    elapsed = letters.contains("[");
    hasTime = elapsed || letters.contains("h") || letters.contains("s");
    hasDate = letters.contains("y") || letters.contains("d") || (letters.contains("m") && !hasTime);
    String plain = code.split(";", 2)[0].replaceAll("[\\\\\"]", "");
    mask = DIGIT_MASK.matcher(plain).matches() ? plain : "";
  }

  /** The format of each style, by the number that cells refer to it by. */
  static List<CellFormat> read(Xml styles) throws IOException {
    Map<String, CellFormat> byId = new HashMap<>();
    List<CellFormat> formats = new ArrayList<>();
    while (styles.nextIn(0)) {
      boolean ofCells = styles.is("cellXfs");
      if (!ofCells && !styles.is("numFmts")) {
        continue;
      }
      for (int list = styles.depth(); styles.nextIn(list); ) {
        String id = styles.attribute("numFmtId");
        String code = styles.attribute("formatCode");
        if (code.length() > MAX_CODE
            || id.length() > 9
            || formats.size() + byId.size() > MAX_FORMATS) {
          throw WorkbookFault.damaged();
        } else if (styles.is("numFmt")) {
          byId.put(id, new CellFormat(code));
        } else if (styles.is("xf")) {
          formats.add(byId.computeIfAbsent(id, CellFormat::builtIn));
        }
      }
    }
    return formats;
  }

  /** These have no code in the file, because they follow the reader's locale. */
  private static CellFormat builtIn(String id) {
    if (id.matches("1[4-7]|2[7-9]|3[016]|5[0-8]")) {
      return new CellFormat("d");
    } else if (id.matches("1[89]|2[01]|3[2-5]|4[57]")) {
      return new CellFormat("h");
    }
    return id.equals("22")
        ? new CellFormat("dh")
        : id.equals("46") ? new CellFormat("[h]") : GENERAL;
  }

  /**
   * A date or time, a text for a code or a duration, or else the number. Nothing is rounded off.
   */
  Object value(BigDecimal stored, boolean from1904) {
    if ((hasDate || hasTime) && stored.signum() >= 0 && stored.doubleValue() < LAST_DAY + 1) {
      return moment(Math.round(stored.doubleValue() * MILLIS_A_DAY), from1904);
    }
    if (stored.scale() == 0 && mask.isEmpty()) {
      return stored;
    }
    BigDecimal number =
        stored.scale() == 0 ? stored : stored.round(SHOWN_DIGITS).stripTrailingZeros();
    boolean isCode = !mask.isEmpty() && number.signum() >= 0 && number.scale() <= 0;
    return isCode ? masked(number.toPlainString()) : number;
  }

  private Object moment(long millis, boolean from1904) {
    long days = millis / MILLIS_A_DAY;
    LocalTime time = LocalTime.MIDNIGHT.plus(Duration.ofMillis(millis));
    if (elapsed) {
      return String.format(
          Locale.ROOT,
          "%d:%02d:%02d",
          days * 24 + time.getHour(),
          time.getMinute(),
          time.getSecond());
    }
    if (days == 0 && !(hasDate && from1904)) {
      return time;
    }
    // Excel counts a 29 February 1900, which never was.
    LocalDate day =
        from1904
            ? LocalDate.of(1904, 1, 1).plusDays(days)
            : LocalDate.of(1899, 12, days < 61 ? 31 : 30).plusDays(days);
    return hasTime || millis % MILLIS_A_DAY != 0 ? LocalDateTime.of(day, time) : day;
  }

  private String masked(String digits) {
    char[] text = mask.toCharArray();
    int left = digits.length();
    for (int i = text.length - 1; i >= 0 && left > 0; i--) {
      if (text[i] == '0') {
        text[i] = digits.charAt(--left);
      }
    }
    return digits.substring(0, left) + new String(text);
  }
}
