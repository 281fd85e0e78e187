package dev.veracity.core.ingest;

import dev.veracity.core.access.Caller;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.work.Progress;
import javax.annotation.Nullable;

/** Who reads files as what. */
public final class IngestOrder {
  private final Caller caller;
  private final Profile profile;
  @Nullable private final RecordType type;
  private final String workflow;
  private final Progress progress;

  public IngestOrder(
      Caller caller,
      Profile profile,
      @Nullable RecordType type,
      String workflow,
      Progress progress) {
    this.caller = caller;
    this.profile = profile;
    this.type = type;
    this.workflow = workflow;
    this.progress = progress;
  }

  public Caller caller() {
    return caller;
  }

  public Profile profile() {
    return profile;
  }

  /** Null to check only that rows fit their header. */
  @Nullable
  public RecordType type() {
    return type;
  }

  /** Part of each row's position: another workflow reads the same file afresh. */
  public String workflow() {
    return workflow;
  }

  public Progress progress() {
    return progress;
  }
}
