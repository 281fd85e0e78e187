package dev.veracity.core.record;

import dev.veracity.core.message.Message;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/** Records on their way into the store. The three lists have one element for each record. */
public final class NewBlock {
  private final Source source;
  @Nullable private final String sourceKey;
  private final Instant insertTime;
  private final List<Status> statuses;
  private final List<Message> messages;
  private final List<Origin> origins;
  private final byte[] lookup;
  private final long weight;

  public NewBlock(
      Source source,
      @Nullable String sourceKey,
      Instant insertTime,
      List<Status> statuses,
      List<Message> messages,
      List<Origin> origins,
      byte[] lookup,
      long weight) {
    this.source = source;
    this.sourceKey = sourceKey;
    this.insertTime = insertTime;
    this.statuses = List.copyOf(statuses);
    this.messages = List.copyOf(messages);
    this.origins = List.copyOf(origins);
    this.lookup = lookup;
    this.weight = weight;
  }

  public Source source() {
    return source;
  }

  /** With an origin's row, a position that is stored only once. 64 hex digits. */
  @Nullable
  public String sourceKey() {
    return sourceKey;
  }

  public Instant insertTime() {
    return insertTime;
  }

  public List<Status> statuses() {
    return statuses;
  }

  public List<Message> messages() {
    return messages;
  }

  public List<Origin> origins() {
    return origins;
  }

  public byte[] lookup() {
    return lookup;
  }

  public long weight() {
    return weight;
  }

  public Tally tally() {
    Map<Status, Long> counts = new HashMap<>();
    statuses.forEach(status -> counts.merge(status, 1L, Long::sum));
    Tally tally = new Tally();
    counts.forEach(
        (status, count) -> tally.add(TallyKey.of(source, insertTime, status, false), count));
    return tally;
  }
}
