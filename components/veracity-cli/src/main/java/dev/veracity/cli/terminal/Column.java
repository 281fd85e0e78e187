package dev.veracity.cli.terminal;

/** What a table has seen of one column. */
final class Column {
  /** Enough for a date and time. Optional columns are left out before any gets narrower. */
  private static final int READABLE = 19;

  private static final int NARROWEST = 6;

  /** So that one huge value does not pad every other row. */
  private static final int WIDEST = 200;

  final Cell heading;
  private int widest;
  private boolean numbers = true;
  private boolean faulty;

  Column(String name) {
    this.heading = Cell.of(name).in(Style.STRONG);
  }

  void measure(Cell cell) {
    widest = Math.max(widest, cell.width);
    numbers &= cell.number || cell.width == 0;
    faulty |= cell.style == Style.BAD;
  }

  boolean holdsNumbers() {
    return numbers && widest > 0;
  }

  boolean holdsFaults() {
    return faulty;
  }

  int fullWidth() {
    return Math.min(WIDEST, Math.max(widest, heading.width));
  }

  int readableWidth() {
    return holdsNumbers() ? fullWidth() : Math.min(fullWidth(), READABLE);
  }

  int leastWidth() {
    return holdsNumbers() ? fullWidth() : Math.min(fullWidth(), NARROWEST);
  }
}
