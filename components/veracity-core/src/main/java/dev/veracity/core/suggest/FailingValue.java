package dev.veracity.core.suggest;

import java.util.BitSet;

/** One distinct value that fails a field, and what the records that have it have in common. */
final class FailingValue {
  final String text;

  /** The first record that has it, and where. */
  final long id;

  final String path;

  /** Its errors, as indexes into {@link FailingValues#errors}. */
  final BitSet errors = new BitSet();

  long count;

  /** How many values that there was no room for differ from this one only in their digits. */
  long lookalikes;

  /** Whether it did not fit the spelling of its file's column. */
  boolean unread;

  /** How many of the records came from a column with decimal commas. */
  long amongDecimalCommas;

  FailingValue(String text, long id, String path) {
    this.text = text;
    this.id = id;
    this.path = path;
  }

  String trimmed() {
    return Texts.trim(text);
  }

  long weight() {
    return count + lookalikes;
  }
}
