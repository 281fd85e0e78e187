package dev.veracity.core.search;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Mask;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.record.Block;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.BlockStore;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * Gives any page of a search, the last as quickly as the first. It keeps eight bytes for each match
 * that roughly say where it sorts, finds the page among those, and reads only its records.
 */
public final class Pager {
  public static final int MAX_PAGE = 1000;

  /**
   * A place in memory for more blocks than this, as single messages make, would fill a small heap.
   */
  public static final int MAX_BLOCKS = 150_000;

  private final BlockStore store;
  private final Search search;
  private final Functions functions;
  private final Clock clock;
  private final int maxBlocks;
  private final MatchCache cache = new MatchCache();

  public Pager(BlockStore store, Search search, Functions functions, Clock clock, int maxBlocks) {
    this.maxBlocks = maxBlocks;
    this.store = store;
    this.search = search;
    this.functions = functions;
    this.clock = clock;
  }

  /**
   * The {@code total} of matches, the {@code offset}, and the {@code records}: each whole, and with
   * the view's display fields as {@code values}. The view's limit is the size of the page.
   */
  public Map<String, Object> page(Caller caller, Selection selection, View view, long offset) {
    if (offset < 0 || view.limit() > MAX_PAGE) {
      throw new UsageException(
          "A page starts at an offset of 0 or more, and has at most " + MAX_PAGE + " records.");
    }
    Mask mask = search.permit(caller, selection, view);
    SortOrder order = new SortOrder(view.sort(), functions);
    Map<Long, Matches> matches = matches(caller, selection, view, order);
    long end = offset + Math.min(view.limit(), Long.MAX_VALUE - offset);
    List<Long> ids = new ArrayList<>();
    long total;
    if (matches == null) {
      total =
          sort(Scan.of(caller, store, selection, clock), record -> true, order, offset, end, ids);
    } else {
      total = matches.values().stream().mapToLong(Matches::count).sum();
      if (offset < total) {
        ids.addAll(ids(caller, selection, order, matches.values(), offset, Math.min(total, end)));
      }
    }

    Function<StoredRecord, Map<String, Object>> values = search.shown(view.fields(), mask);
    Map<Long, Map<String, Object>> records = new HashMap<>();
    Scan.of(caller, store, selection.withIds(ids), clock)
        .forEach(
            record -> {
              Map<String, Object> map = record.toMap(mask);
              map.put("values", view.fields().isEmpty() ? Map.of() : values.apply(record));
              records.put(record.id(), map);
              return true;
            });
    Map<String, Object> page = new LinkedHashMap<>();
    page.put("total", total);
    page.put("offset", offset);
    page.put(
        "records",
        ids.stream().map(records::get).filter(Objects::nonNull).collect(Collectors.toList()));
    return page;
  }

  /** Null if they lie in too many blocks. */
  @Nullable
  private Map<Long, Matches> matches(
      Caller caller, Selection selection, View view, SortOrder order) {
    List<Object> key = List.of(selection.identity(), view.sort());
    boolean lasting = selection.isTimeless() && order.isTimeless();
    Map<Long, Matches> known = lasting ? cache.get(key) : Map.of();
    Map<Long, Matches> current = new LinkedHashMap<>();
    Predicate<Block> needsReading =
        block -> {
          if (current.size() >= maxBlocks) {
            return true;
          }
          Matches old = known.get(block.id());
          boolean changed = old == null || old.revision != block.revision();
          current.put(block.id(), changed ? new Matches(block) : old);
          return changed;
        };
    AtomicBoolean tooMany = new AtomicBoolean();
    Scan.of(caller, store, selection, clock)
        .within(needsReading)
        .forEach(
            record -> {
              Matches inBlock = current.get(record.block().id());
              if (inBlock == null) {
                tooMany.set(true);
                return false;
              }
              inBlock.add(record.offset(), order.roughPlace(record));
              return true;
            });
    if (lasting) {
      cache.put(key, current);
    }
    return tooMany.get() ? null : current;
  }

  private List<Long> ids(
      Caller caller,
      Selection selection,
      SortOrder order,
      Collection<Matches> matches,
      long from,
      long to) {
    long low = placeOfRank(matches, from);
    long high = placeOfRank(matches, to - 1);
    long before = countUpTo(matches, low - 1);
    Set<Long> blocks = new HashSet<>();
    AtomicBoolean exact = new AtomicBoolean(true);
    TreeSet<Long> places = new TreeSet<>();
    matches.forEach(
        block ->
            block.forEachBetween(
                low,
                high,
                (id, place) -> {
                  blocks.add(block.blockId);
                  places.add(place >> 1);
                  exact.compareAndSet((place & 1) == 1, false);
                }));

    List<Long> ids = new ArrayList<>();
    AtomicLong rank = new AtomicLong(before);
    LongConsumer next =
        id -> {
          long at = rank.getAndIncrement();
          if (at >= from && at < to) {
            ids.add(id);
          }
        };
    if (exact.get()) {
      // Equal places are equal values, which go by id.
      List<Matches> near =
          matches.stream()
              .filter(block -> blocks.contains(block.blockId))
              .collect(Collectors.toList());
      places.forEach(
          place ->
              near.forEach(
                  block -> block.forEachBetween(place, place, (id, same) -> next.accept(id))));
      return ids;
    }
    sort(
        Scan.of(caller, store, selection, clock).within(block -> blocks.contains(block.id())),
        record -> {
          long place = order.roughPlace(record) >> 1;
          return place >= low && place <= high;
        },
        order,
        from - before,
        to - before,
        ids);
    return ids;
  }

  /** Adds the ids in a range of ranks, and gives how many records it ranked. */
  private static long sort(
      Scan scan,
      Predicate<StoredRecord> wanted,
      SortOrder order,
      long from,
      long to,
      List<Long> into) {
    AtomicLong count = new AtomicLong();
    try (Sorter sorter = new Sorter(order, to, Search.SORT_RUN_CHARS)) {
      scan.forEach(
          record -> {
            if (wanted.test(record)) {
              sorter.add(order.values(record), () -> Map.of("id", record.id()));
              count.incrementAndGet();
            }
            return true;
          });
      Results results = sorter.results();
      for (long rank = 0; results.hasNext(); rank++) {
        Number id = (Number) Objects.requireNonNull(results.next().get("id"));
        if (rank >= from) {
          into.add(id.longValue());
        }
      }
    }
    return count.get();
  }

  /** Found by halving the range of places, which needs no sorted copy of them. */
  private static long placeOfRank(Collection<Matches> matches, long rank) {
    long low = 0;
    long high = Long.MAX_VALUE >> 1;
    while (low < high) {
      long middle = (low + high) >>> 1;
      if (countUpTo(matches, middle) > rank) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  private static long countUpTo(Collection<Matches> matches, long place) {
    return matches.stream().mapToLong(block -> block.countUpTo(place)).sum();
  }
}
