package dev.veracity.core.store;

import java.util.Set;

/**
 * The count of messages that come in order and may come again, as those of a topic's partition do.
 * It knows how far it has counted, so none counts twice.
 */
public final class Lane {
  public static final Lane UNREAD = new Lane(0, Long.MIN_VALUE, 0, 0, 0, 0);

  private final long nextOffset;
  private final long newestStamp;
  private final long newestRecord;
  private final long read;
  private final long delivered;
  private final long removed;

  public Lane(
      long nextOffset,
      long newestStamp,
      long newestRecord,
      long read,
      long delivered,
      long removed) {
    this.nextOffset = nextOffset;
    this.newestStamp = newestStamp;
    this.newestRecord = newestRecord;
    this.read = read;
    this.delivered = delivered;
    this.removed = removed;
  }

  /**
   * With one more message, which left these records and had so many rows removed. If it left
   * neither, it was delivered. One that was split counts once for each part that did not go on.
   */
  public Lane plus(long offset, long stamp, Set<Long> recordIds, int removals) {
    long newest = newestRecord;
    int newRecords = 0;
    for (long id : recordIds) {
      newest = Math.max(newest, id);
      newRecords += id > newestRecord ? 1 : 0;
    }
    // A topic that is made anew has its old offsets again, but later timestamps.
    if (offset < nextOffset && stamp <= newestStamp) {
      // It has been counted. If it has become a record only now, it has had two fates.
      return new Lane(nextOffset, newestStamp, newest, read + newRecords, delivered, removed);
    }
    int stopped = recordIds.size() + removals;
    return new Lane(
        offset + 1,
        Math.max(stamp, newestStamp),
        newest,
        read + Math.max(1, stopped),
        delivered + (stopped == 0 ? 1 : 0),
        removed + removals);
  }

  public long nextOffset() {
    return nextOffset;
  }

  public long newestStamp() {
    return newestStamp;
  }

  public long newestRecord() {
    return newestRecord;
  }

  public long read() {
    return read;
  }

  public long delivered() {
    return delivered;
  }

  public long removed() {
    return removed;
  }
}
