package dev.veracity.core.selection;

import dev.veracity.core.message.Message;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.Origin;
import dev.veracity.core.record.Stage;
import dev.veracity.core.record.Status;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.BlockVersion;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * Blocks that fit in memory together. Messages and origins are read when they are first asked for,
 * so work that needs only statuses reads neither.
 */
public final class Page {
  private static final int MAX_RECORDS = 4 * Block.MAX_RECORDS;
  private static final long MAX_WEIGHT = 8 << 20;

  private final BlockStore store;
  private final Checker checker;
  private final Instant now;
  private final List<Block> blocks;
  private final Map<BlockVersion, List<Message>> messages = new HashMap<>();
  @Nullable private Map<Long, List<Origin>> origins;

  // Neighbours mostly have their messages in the same version.
  private BlockVersion lastVersion = new BlockVersion(0, 0);
  @Nullable private List<Message> lastMessages;

  public Page(BlockStore store, Checker checker, Instant now, List<Block> blocks) {
    this.store = store;
    this.checker = checker;
    this.now = now;
    this.blocks = List.copyOf(blocks);
  }

  /** Cuts a list into runs that each make one page. */
  public static List<List<Block>> runs(List<Block> blocks) {
    List<List<Block>> runs = new ArrayList<>();
    for (int from = 0, to; from < blocks.size(); from = to) {
      long records = 0;
      long weight = 0;
      for (to = from; to < blocks.size() && !isFull(records, weight); to++) {
        records += blocks.get(to).size();
        weight += blocks.get(to).weight();
      }
      runs.add(blocks.subList(from, to));
    }
    return runs;
  }

  public static boolean isFull(long records, long weight) {
    return records >= MAX_RECORDS || weight >= MAX_WEIGHT;
  }

  public List<Block> blocks() {
    return blocks;
  }

  /** A record of one of these blocks, or null if it was deleted. */
  @Nullable
  public StoredRecord record(Block block, int offset) {
    Status status = block.status(offset);
    return status == null ? null : new StoredRecord(this, block, offset, status);
  }

  Checker checker() {
    return checker;
  }

  Instant now() {
    return now;
  }

  synchronized Message message(Block block, int offset, int revision) {

    if (lastVersion.blockId() != block.id() || lastVersion.revision() != revision) {
      BlockVersion version = new BlockVersion(block.id(), revision);
      if (!messages.containsKey(version)) {
        // Repairs can make a block larger than memory, so what lies behind is let go.
        Set<BlockVersion> ahead = versionsFrom(block, offset);
        // An undo reads an earlier input and output by turns, and no status names those.
        if (lastVersion.blockId() == block.id() && block.label().source().staged()) {
          ahead.add(lastVersion);
        }
        messages.keySet().retainAll(ahead);
        messages.putAll(store.messages(List.of(version)));
      }
      lastVersion = version;
      lastMessages = messages.get(version);
    }
    return at(lastMessages, block, offset);
  }

  synchronized Origin origin(Block block, int offset) {
    if (origins == null) {
      origins = store.origins(blocks.stream().map(Block::id).collect(Collectors.toList()));
    }
    return at(origins.get(block.id()), block, offset);
  }

  /** One record's message as an earlier revision wrote it. */
  Message earlierMessage(Block block, int offset, int revision) {
    BlockVersion version = new BlockVersion(block.id(), revision);
    return at(store.messages(List.of(version)).get(version), block, offset);
  }

  private static Set<BlockVersion> versionsFrom(Block block, int first) {
    Set<BlockVersion> versions = new HashSet<>();
    Status last = null;
    for (int offset = first; offset < block.size(); offset++) {
      Status status = block.status(offset);
      if (status != null && !Objects.equals(status, last)) {
        last = status;
        versions.add(new BlockVersion(block.id(), status.messageRevision()));
        if (Stage.isStaged(status)) {
          Stage.of(status)
              .revisions()
              .forEach(revision -> versions.add(new BlockVersion(block.id(), revision)));
        }
      }
    }
    return versions;
  }

  private static <T> T at(@Nullable List<T> list, Block block, int offset) {
    T element = list == null ? null : list.get(offset);
    if (element == null) {
      throw new DeletedException(block.id() + offset);
    }
    return element;
  }
}
