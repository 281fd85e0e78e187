package dev.veracity.camel;

import dev.veracity.core.capture.Batches;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.FileBody;
import dev.veracity.core.record.BatchMarks;
import dev.veracity.core.selection.StoredRecord;
import java.io.InputStream;
import javax.annotation.Nullable;

/** A released batch, as a collection agent delivers it. Its bytes stay in the store until read. */
public final class BatchType extends Envelope {
  private final Batches batches;

  public BatchType(StoredRecord batch, Batches batches) {
    super(batch);
    this.batches = batches;
  }

  /** Why the file was cancelled. */
  @Nullable
  public String getMessage() {
    return record().status().marks().get(BatchMarks.MESSAGE);
  }

  /** The node that cancelled the file. */
  @Nullable
  public String getSourceNode() {
    return record().status().marks().get(BatchMarks.SOURCE_NODE);
  }

  public String getFileName() {
    return record().source().name();
  }

  /** In bytes. */
  public long getSize() {
    return ((FileBody) record().message().body()).size();
  }

  @Override
  public InputStream openStream() {
    return batches.open(record());
  }

  @Override
  public Body storedBody() {
    throw new UsageException("A batch can't be stored as a record. Use inputType=batch.");
  }
}
