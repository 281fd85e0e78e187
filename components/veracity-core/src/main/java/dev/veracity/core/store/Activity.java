package dev.veracity.core.store;

import java.time.Instant;
import java.util.Map;

/** One entry of the log. */
public final class Activity {
  private final Instant time;
  private final String caller;
  private final String profile;
  private final String operation;
  private final String subject;
  private final Map<String, Object> result;

  public Activity(
      Instant time,
      String caller,
      String profile,
      String operation,
      String subject,
      Map<String, Object> result) {
    this.time = time;
    this.caller = caller;
    this.profile = profile;
    this.operation = operation;
    this.subject = subject;
    this.result = result;
  }

  public Instant time() {
    return time;
  }

  public String caller() {
    return caller;
  }

  public String profile() {
    return profile;
  }

  public String operation() {
    return operation;
  }

  /** The selection or the file. */
  public String subject() {
    return subject;
  }

  /** JSON values. */
  public Map<String, Object> result() {
    return result;
  }
}
