package dev.veracity.core.suggest;

/** The memory that one study may fill with values. */
final class Room {
  /** Longer texts are prose or documents, which no method is sure about. */
  static final int LONGEST_VALUE = 300;

  private static final int OVERHEAD = 200;

  private long left;

  Room(long bytes) {
    this.left = bytes;
  }

  /** Whether there was room for the text. */
  boolean take(String text) {
    left -= OVERHEAD + 2L * text.length();
    return left >= 0;
  }
}
