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

  public Reject(Message message, Failure failure, long row, long line, Map<String, Object> facts) {
    this.message = message;
    this.failure = failure;
    this.row = row;
    this.line = line;
    this.facts = facts;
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
