package dev.veracity.core.record;

import java.util.Map;
import java.util.Objects;

/** What is known of one record at capture. It never changes. Records share equal maps. */
public final class Origin {
  private final long row;
  private final long line;
  private final Map<String, Object> mims;
  private final Map<String, Object> facts;

  public Origin(long row, long line, Map<String, Object> mims, Map<String, Object> facts) {
    this.row = row;
    this.line = line;
    this.mims = mims;
    this.facts = facts;
  }

  /** Its row in the file or its index in the split, from 1; 0 for a whole message or file. */
  public long row() {
    return row;
  }

  /** The line at which it starts in its file, or 0. */
  public long line() {
    return line;
  }

  public Map<String, Object> mims() {
    return mims;
  }

  /** Hints for people, such as the failing node and the stack trace. */
  public Map<String, Object> facts() {
    return facts;
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Origin)) {
      return false;
    }
    Origin that = (Origin) other;
    return row == that.row
        && line == that.line
        && mims.equals(that.mims)
        && facts.equals(that.facts);
  }

  @Override
  public int hashCode() {
    return Objects.hash(row, line, mims, facts);
  }
}
