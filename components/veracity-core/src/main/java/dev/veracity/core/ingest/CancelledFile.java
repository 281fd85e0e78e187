package dev.veracity.core.ingest;

import dev.veracity.core.record.Failure;

/** A file that is in the store as a batch. */
public final class CancelledFile {
  private final String name;
  private final long batchId;
  private final Failure failure;

  public CancelledFile(String name, long batchId, Failure failure) {
    this.name = name;
    this.batchId = batchId;
    this.failure = failure;
  }

  public String name() {
    return name;
  }

  public long batchId() {
    return batchId;
  }

  public Failure failure() {
    return failure;
  }
}
