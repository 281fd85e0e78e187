package dev.veracity.core.collect;

import dev.veracity.core.message.Message;
import dev.veracity.core.record.Failure;
import dev.veracity.core.selection.StoredRecord;
import javax.annotation.Nullable;

/** Where a collector sends records, one at a time. */
public interface Target {

  /**
   * Whether to go on. Once it says no, the records that are left are handed back, still released.
   */
  boolean isOpen();

  /**
   * Delivers a record that has passed its checks. It must not throw for the record's own fault: an
   * exception hands this record and the rest back, still released, and ends the poll.
   *
   * @param output its message after the profile's transforms
   * @return null if the target accepted it; otherwise why not
   */
  @Nullable
  Failure deliver(StoredRecord record, Message output);
}
