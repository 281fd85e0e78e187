package dev.veracity.camel;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.veracity.camel.message.Stored;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Json;
import dev.veracity.core.record.State;
import dev.veracity.core.selection.StoredRecord;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/** What {@link UDRType} and {@link BatchType} share. */
public abstract class Envelope implements Stored {
  private final StoredRecord record;
  private final Map<String, Object> metaData;

  Envelope(StoredRecord record) {
    this.record = record;
    this.metaData = Collections.unmodifiableMap(record.mims());
  }

  /** The same on every delivery, so a target can tell a repeat. */
  public long getId() {
    return record.id();
  }

  /** The first error at capture, or at the last failed replay. */
  public String getErrorCode() {
    return record.status().errorCode();
  }

  public List<RecordError> getErrors() {
    return record.errors();
  }

  public State getState() {
    return record.status().state();
  }

  public boolean isPending() {
    return record.status().isPending();
  }

  /** Failed replays. */
  public int getAttempts() {
    return record.status().attempts();
  }

  /** The profile's MIMs. */
  public Map<String, Object> getMetaData() {
    return metaData;
  }

  @Nullable
  public String getUdrType() {
    return record.source().udrType();
  }

  public String getWorkflowName() {
    return record.source().workflow();
  }

  public long getTxnId() {
    return record.block().label().txnId();
  }

  public Instant getInsertTime() {
    return record.block().label().insertTime();
  }

  public Instant getUpdatedTime() {
    return record.status().updatedTime();
  }

  @Nullable
  public String getUpdateUser() {
    return record.status().updateUser();
  }

  /** The members by their names in JSON and in expressions. */
  public Map<String, Object> toMap() {
    return record.toMap();
  }

  /** The content: a batch's file, or a record's body. Each call starts at the first byte. */
  public abstract InputStream openStream();

  StoredRecord record() {
    return record;
  }

  /** Only JSON's own types, so that a mapper needs no module for times. */
  @JsonValue
  @Nullable
  Object toJson() throws IOException {
    return Json.parseOwn(Json.write(toMap()));
  }

  @Override
  public String toString() {
    return getClass().getSimpleName() + "[" + getId() + ", " + getErrorCode() + "]";
  }
}
