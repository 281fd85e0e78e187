package dev.veracity.core.store;

import dev.veracity.core.record.Source;
import java.time.Instant;

/** Who reads which file. */
public final class Reading {
  private final Source source;
  private final String fileKey;
  private final String caller;
  private final Instant time;

  public Reading(Source source, String fileKey, String caller, Instant time) {
    this.source = source;
    this.fileKey = fileKey;
    this.caller = caller;
    this.time = time;
  }

  public Source source() {
    return source;
  }

  /** 64 hex digits that are equal when the same route reads the same bytes. */
  public String fileKey() {
    return fileKey;
  }

  public String caller() {
    return caller;
  }

  public Instant time() {
    return time;
  }
}
