package dev.veracity.core.selection;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Mask;
import dev.veracity.core.access.Role;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.KeyFilter;
import dev.veracity.core.record.Source;
import dev.veracity.core.record.State;
import dev.veracity.core.store.BlockQuery;
import dev.veracity.core.store.BlockStore;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** Walks a selection in the order of id, a page at a time, passing over blocks that can't match. */
public final class Scan {
  /** How many blocks to ask the store for at once. */
  public static final int FETCH = 200;

  private final BlockStore store;
  private final Selection selection;
  private final Checker checker;
  private final Instant now;
  private final Map<String, List<Object>> required;
  private Predicate<Block> wanted = block -> true;
  private Predicate<StoredRecord> kept = record -> true;

  private Scan(BlockStore store, Selection selection, Instant now) {
    this.store = store;
    this.selection = selection;
    this.checker = new Checker(selection.profile());
    this.now = now;
    this.required = selection.requiredValues();
  }

  /** For a caller who may see the profile. */
  public static Scan of(Caller caller, BlockStore store, Selection selection, Clock clock) {
    caller.require(Role.VIEWER, selection.profile().name());
    Mask.of(caller, selection.profile()).allow(selection.names());
    return new Scan(store, selection, clock.instant());
  }

  /** The record with this id in a profile, if it is there. */
  public static Optional<StoredRecord> one(
      BlockStore store, Profile profile, long id, Instant now) {
    return Optional.ofNullable(store.containing(id))
        .map(
            block ->
                new Page(store, new Checker(profile), now, List.of(block))
                    .record(block, (int) (id - block.id())));
  }

  /**
   * Leaves out the blocks that the test refuses. It is asked once for each, before that is read.
   */
  public Scan within(Predicate<Block> test) {
    wanted = test;
    return this;
  }

  /** Leaves out the matches that the test refuses. */
  public Scan keeping(Predicate<StoredRecord> test) {
    kept = test;
    return this;
  }

  /** Hands over each match until the visitor returns false. */
  public void forEach(Predicate<StoredRecord> visitor) {
    Cursor cursor = cursor();
    StoredRecord record = cursor.next();
    while (record != null && offer(record, visitor)) {
      record = cursor.next();
    }
  }

  public Cursor cursor() {
    return new Cursor();
  }

  /** A place in the scan, for a caller who asks for one match at a time. It holds nothing open. */
  public final class Cursor {
    @Nullable private final SortedSet<Long> ids = requiredIds();
    private Iterator<List<Block>> runs = Collections.emptyIterator();
    private Page page = new Page(store, checker, now, List.of());
    private int blockIndex;
    private int offset;
    private long after;

    private Cursor() {}

    /** The next match, or null at the end. Reading it can throw {@link DeletedException}. */
    @Nullable
    public StoredRecord next() {
      while (blockIndex < page.blocks().size() || turnPage()) {
        Block block = page.blocks().get(blockIndex);
        while (offset < block.size()) {
          StoredRecord record = page.record(block, offset++);
          if (record != null && selection.matches(record) && kept.test(record)) {
            return record;
          }
        }
        blockIndex++;
        offset = 0;
      }
      return null;
    }

    private boolean turnPage() {
      while (!runs.hasNext()) {
        List<Block> blocks = ids == null ? store.find(query(), after, FETCH) : holding(ids, after);
        if (blocks.isEmpty()) {
          return false;
        }
        Block last = blocks.get(blocks.size() - 1);
        after = last.id() + last.size() - 1;
        runs =
            Page.runs(blocks.stream().filter(Scan.this::mayMatch).collect(Collectors.toList()))
                .iterator();
      }
      page = new Page(store, checker, now, runs.next());
      blockIndex = 0;
      return true;
    }
  }

  private static boolean offer(StoredRecord record, Predicate<StoredRecord> visitor) {
    try {
      return visitor.test(record);
    } catch (DeletedException meanwhile) {
      return true;
    }
  }

  private boolean mayMatch(Block block) {
    Source source = block.label().source();
    return source.profile().equals(selection.profile().name())
        && source.inputType() == selection.inputType()
        && (selection.udrType() == null || selection.udrType().equals(source.udrType()))
        && KeyFilter.mayMatch(block.lookup(), required)
        && wanted.test(block);
  }

  private BlockQuery query() {
    Set<State> states = EnumSet.allOf(State.class);
    List<Object> named = required.get("state");
    if (named != null) {
      states.removeIf(
          state ->
              named.stream().noneMatch(name -> state.name().equalsIgnoreCase(name.toString())));
    }
    return new BlockQuery(
        selection.profile().name(),
        selection.inputType(),
        selection.udrType(),
        states,
        null,
        false);
  }

  @Nullable
  private SortedSet<Long> requiredIds() {
    List<Object> named = required.get("id");
    if (selection.ids() != null
        || named == null
        || !named.stream().allMatch(BigDecimal.class::isInstance)) {
      return selection.ids();
    }
    return named.stream()
        .map(id -> ((BigDecimal) id).longValue())
        .collect(Collectors.toCollection(TreeSet::new));
  }

  private List<Block> holding(SortedSet<Long> ids, long after) {
    List<Block> blocks = new ArrayList<>();
    long covered = after;
    for (Iterator<Long> rest = ids.tailSet(after).iterator();
        rest.hasNext()
            && blocks.size() < FETCH
            && (blocks.isEmpty() || covered < blocks.get(0).id() + BlockStore.SPAN); ) {
      long id = rest.next();
      Block block = id > covered ? store.containing(id) : null;
      if (block != null) {
        blocks.add(block);
        covered = block.id() + block.size() - 1;
      }
    }
    return blocks;
  }
}
