package dev.veracity.cli.terminal;

import dev.veracity.core.message.Values;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.util.Locale;
import javax.annotation.Nullable;

/** One value in a table. */
public final class Cell {
  static final Cell EMPTY = of("");

  final String text;
  final int width;
  final Style style;
  final boolean number;

  private Cell(String harmlessText, Style style, boolean number) {
    this.text = harmlessText;
    this.width = Text.width(harmlessText);
    this.style = style;
    this.number = number;
  }

  /** Any value as it is spelled; null is blank. A number is set to the right and never cut. */
  public static Cell of(@Nullable Object value) {
    String text = value == null ? "" : Text.harmless(Values.text(value));
    return new Cell(text, Style.PLAIN, value instanceof Number);
  }

  /** A count or a sum, with its digits grouped. */
  public static Cell amount(Number amount) {
    BigDecimal exact = new BigDecimal(amount.toString());
    int places = Math.max(0, exact.scale());
    NumberFormat format = NumberFormat.getNumberInstance(Locale.ROOT);
    format.setMinimumFractionDigits(places);
    format.setMaximumFractionDigits(places);
    return new Cell(format.format(exact), Style.PLAIN, true);
  }

  /** A value that failed a check. The mark shows where colour does not. */
  public static Cell bad(@Nullable Object value) {
    String text = of(value).text;
    return new Cell("✗ " + (text.isBlank() ? "(empty)" : text), Style.BAD, false);
  }

  public Cell in(Style other) {
    return new Cell(text, other, number);
  }
}
