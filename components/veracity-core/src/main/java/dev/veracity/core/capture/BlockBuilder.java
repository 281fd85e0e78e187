package dev.veracity.core.capture;

import dev.veracity.core.message.Message;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.KeyFilter;
import dev.veracity.core.record.NewBlock;
import dev.veracity.core.record.Origin;
import dev.veracity.core.record.Status;
import dev.veracity.core.record.Weight;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/** Gathers rejects of one source until they fill a block. */
final class BlockBuilder {
  private static final long FULL_WEIGHT = 2 << 20;

  private final Intake intake;
  @Nullable private final String sourceKey;
  private final Instant now;
  private final List<Status> statuses = new ArrayList<>();
  private final List<Message> messages = new ArrayList<>();
  private final List<Origin> origins = new ArrayList<>();
  private final Map<Failure, Status> shared = new HashMap<>();
  private long weight;

  BlockBuilder(Intake intake, @Nullable String sourceKey, Instant now) {
    this.intake = intake;
    this.sourceKey = sourceKey;
    this.now = now;
  }

  /** Gives the weight that it added. */
  long add(Reject reject) {
    Message message = reject.message();
    long added = Weight.of(message.body());
    if (messages.isEmpty() || messages.get(messages.size() - 1).headers() != message.headers()) {
      added += Weight.ofValue(message.headers());
    }
    if (origins.isEmpty() || origins.get(origins.size() - 1).facts() != reject.facts()) {
      added += Weight.ofValue(reject.facts());
    }
    Map<String, Object> mims = intake.mims(message, reject.failure().errors(), now);
    if (!reject.mims().isEmpty()) {
      Map<String, Object> all = new LinkedHashMap<>(reject.mims());
      all.putAll(mims);
      mims = all;
    }
    statuses.add(shared.computeIfAbsent(reject.failure(), failure -> failure.captured(now)));
    messages.add(message);
    origins.add(new Origin(reject.row(), reject.line(), mims, reject.facts()));
    weight += added;
    return added;
  }

  int size() {
    return messages.size();
  }

  boolean isFull() {
    return size() == Block.MAX_RECORDS || weight >= FULL_WEIGHT;
  }

  NewBlock build() {
    byte[] lookup = KeyFilter.of(intake.lookupFields(), messages);
    return new NewBlock(
        intake.source(), sourceKey, now, statuses, messages, origins, lookup, weight);
  }

  /** The block of one record. */
  static NewBlock single(Intake intake, Reject reject, @Nullable String sourceKey, Instant now) {
    BlockBuilder builder = new BlockBuilder(intake, sourceKey, now);
    builder.add(reject);
    return builder.build();
  }
}
