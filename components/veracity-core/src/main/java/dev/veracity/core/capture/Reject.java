package dev.veracity.core.capture;

import dev.veracity.core.message.Message;
import dev.veracity.core.record.Failure;
import java.util.Map;

/** A message that could not be processed, with the reason. */
public final class Reject {
  private final Message message;
  private final Failure failure;
  private final long row;
  private final long line;
  private final Map<String, Object> facts;
  private final Map<String, Object> mims;

  public Reject(Message message, Failure failure, long row, long line, Map<String, Object> facts) {
    this(message, failure, row, line, facts, Map.of());
  }

  /** With MIMs that its source knows. A MIM of the profile's takes the place of its namesake. */
  public Reject(
      Message message,
      Failure failure,
      long row,
      long line,
      Map<String, Object> facts,
      Map<String, Object> mims) {
    this.message = message;
    this.failure = failure;
    this.row = row;
    this.line = line;
    this.facts = facts;
    this.mims = mims;
  }

  Map<String, Object> mims() {
    return mims;
  }

  /** As it arrived, before any transform. */
  public Message message() {
    return message;
  }

  public Failure failure() {
    return failure;
  }

  /** Its row in the file or its index in the split, from 1; 0 for a whole message. */
  public long row() {
    return row;
  }

  /** The line at which it starts in its file, or 0. */
  public long line() {
    return line;
  }

  /** Storable hints for people, such as the failing node and the stack trace. */
  public Map<String, Object> facts() {
    return facts;
  }
}
