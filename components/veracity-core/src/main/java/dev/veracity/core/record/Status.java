package dev.veracity.core.record;

import dev.veracity.core.error.RecordError;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;

/**
 * All that changes about a record, apart from its message. It has no id, so the records of a block
 * that had the same fate share one status, in memory and in the store.
 */
public final class Status {
  private final Builder values;
  private final int hash;

  private Status(Builder values) {
    this.values = values;
    this.hash =
        ((values.errors.hashCode() * 31 + values.marks.hashCode()) * 31 + values.version) * 31
            + values.messageRevision * 7
            + values.state.ordinal();
  }

  /** Starts from a record that was just captured. */
  public static Builder builder(String errorCode, Instant time) {
    return new Builder(errorCode, time);
  }

  public Builder toBuilder() {
    return new Builder(values);
  }

  public State state() {
    return values.state;
  }

  /** Who is to deliver the record, or null if it is not released. */
  @Nullable
  public Destination destination() {
    return values.destination;
  }

  public boolean isPending() {
    return values.destination != null;
  }

  /** The revision of its block at which the record last changed. */
  public int version() {
    return values.version;
  }

  /** The revision of its block at which the record's present message was written. */
  public int messageRevision() {
    return values.messageRevision;
  }

  /** The first error at capture, or at the last failed replay. */
  public String errorCode() {
    return values.errorCode;
  }

  public List<RecordError> errors() {
    return values.errors;
  }

  /** Failed replays. */
  public int attempts() {
    return values.attempts;
  }

  /** How many processes died since its release while they held this record. */
  public int strikes() {
    return values.strikes;
  }

  /** Whether it is unchanged since a replay failed, so that no agent releases it by itself. */
  public boolean tried() {
    return values.tried;
  }

  /** Whether a target accepted it, which a state set by hand does not mean. */
  public boolean delivered() {
    return values.delivered;
  }

  /** Named facts that change with the record, such as the rows of a batch that have left. */
  public Map<String, String> marks() {
    return values.marks;
  }

  @Nullable
  public String updateUser() {
    return values.updateUser;
  }

  public Instant updatedTime() {
    return values.updatedTime;
  }

  /** This record once a target has accepted it. */
  public Builder accepted() {
    return toBuilder()
        .state(State.REPROCESSED)
        .destination(null)
        .errors(List.of())
        .strikes(0)
        .delivered(true);
  }

  /** Whether the two differ in no more than their marks, and when and by whom they were written. */
  public boolean differsOnlyInMarksFrom(Status other) {
    return state() == other.state()
        && destination() == other.destination()
        && messageRevision() == other.messageRevision()
        && attempts() == other.attempts()
        && strikes() == other.strikes()
        && tried() == other.tried()
        && delivered() == other.delivered()
        && errorCode().equals(other.errorCode())
        && errors().equals(other.errors());
  }

  @Override
  public boolean equals(Object other) {
    if (this == other) {
      return true;
    }
    if (!(other instanceof Status)) {
      return false;
    }
    Status that = (Status) other;
    return hash == that.hash
        && version() == that.version()
        && updatedTime().equals(that.updatedTime())
        && Objects.equals(updateUser(), that.updateUser())
        && marks().equals(that.marks())
        && differsOnlyInMarksFrom(that);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    return state() + (isPending() ? " pending" : "") + " v" + version() + " " + errors();
  }

  /** Makes a status. */
  public static final class Builder {
    private State state = State.NEW;
    @Nullable private Destination destination;
    private int version;
    private int messageRevision;
    private String errorCode;
    private List<RecordError> errors = List.of();
    private int attempts;
    private int strikes;
    private boolean tried;
    private boolean delivered;
    private Map<String, String> marks = Map.of();
    @Nullable private String updateUser;
    private Instant updatedTime;

    private Builder(String errorCode, Instant time) {
      this.errorCode = errorCode;
      this.updatedTime = time;
    }

    private Builder(Builder from) {
      state = from.state;
      destination = from.destination;
      version = from.version;
      messageRevision = from.messageRevision;
      errorCode = from.errorCode;
      errors = from.errors;
      attempts = from.attempts;
      strikes = from.strikes;
      tried = from.tried;
      delivered = from.delivered;
      marks = from.marks;
      updateUser = from.updateUser;
      updatedTime = from.updatedTime;
    }

    public Builder state(State value) {
      state = value;
      return this;
    }

    public Builder destination(@Nullable Destination value) {
      destination = value;
      return this;
    }

    public Builder messageRevision(int value) {
      messageRevision = value;
      return this;
    }

    public Builder errorCode(String value) {
      errorCode = value;
      return this;
    }

    public Builder errors(List<RecordError> value) {
      errors = List.copyOf(value);
      return this;
    }

    public Builder attempts(int value) {
      attempts = value;
      return this;
    }

    public Builder strikes(int value) {
      strikes = value;
      return this;
    }

    public Builder tried(boolean value) {
      tried = value;
      return this;
    }

    public Builder delivered(boolean value) {
      delivered = value;
      return this;
    }

    public Builder marks(Map<String, String> value) {
      marks = Map.copyOf(value);
      return this;
    }

    /** Says at which revision, by whom and when it was written. */
    public Builder written(int revision, @Nullable String user, Instant time) {
      version = revision;
      updateUser = user;
      updatedTime = time;
      return this;
    }

    public Status build() {
      Builder copy = new Builder(this);
      // However a release ends, no later one may inherit its waiver.
      copy.marks = destination == null ? Waiver.ended(marks) : marks;
      return new Status(copy);
    }
  }
}
