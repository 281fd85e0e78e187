package dev.veracity.core.search;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Mask;
import dev.veracity.core.access.Role;
import dev.veracity.core.error.NotFoundException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.message.Body;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.record.Annotations;
import dev.veracity.core.selection.DeletedException;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.BlockStore;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** Finds records and batches. Results stream, so there may be any number of them. */
public final class Search {
  static final long SORT_RUN_CHARS = 24 << 20;

  private final BlockStore store;
  private final Profiles profiles;
  private final Functions functions;
  private final Clock clock;

  public Search(BlockStore store, Profiles profiles, Functions functions, Clock clock) {
    this.store = store;
    this.profiles = profiles;
    this.functions = functions;
    this.clock = clock;
  }

  public long count(Caller caller, Selection selection) {
    AtomicLong count = new AtomicLong();
    Scan.of(caller, store, selection, clock).forEach(record -> count.incrementAndGet() > 0);
    return count.get();
  }

  /** Hands over each result as a map that {@code Json} can write. */
  public void find(
      Caller caller, Selection selection, View view, Consumer<Map<String, Object>> into) {
    try (Results results = open(caller, selection, view)) {
      results.forEachRemaining(into);
    }
  }

  /** The same results, for a caller who takes them one by one and then closes them. */
  public Results open(Caller caller, Selection selection, View view) {
    Scan scan = Scan.of(caller, store, selection, clock);
    Function<StoredRecord, Map<String, Object>> shown =
        shown(view.fields(), permit(caller, selection, view));
    SortOrder order = new SortOrder(view.sort(), functions);
    if (order.isById()) {
      Scan.Cursor cursor = scan.cursor();
      return new Results(() -> next(cursor, shown), view.limit(), () -> {});
    }
    Sorter sorter = new Sorter(order, view.limit(), SORT_RUN_CHARS);
    try {
      scan.forEach(
          record -> {
            sorter.add(order.values(record), () -> shown.apply(record));
            return true;
          });
      return sorter.results();
    } catch (RuntimeException e) {
      sorter.close();
      throw e;
    }
  }

  /**
   * Refuses a search that is wrong, or that the caller may not make, and gives the caller's mask.
   */
  public Mask permit(Caller caller, Selection selection, View view) {
    caller.require(Role.VIEWER, selection.profile().name());
    Mask mask = Mask.of(caller, selection.profile());
    mask.allow(selection.names());
    view.expressions().forEach(text -> mask.allow(Expression.parse(text, functions).names()));
    return mask;
  }

  /**
   * Display fields for the main metadata and all else that the records have and the caller may see.
   */
  public List<String> fieldsOf(Caller caller, Selection selection, long recordsToRead) {
    FieldNames names = new FieldNames(selection.profile());
    AtomicLong read = new AtomicLong();
    Scan.of(caller, store, selection, clock)
        .forEach(record -> names.add(record) && read.incrementAndGet() < recordsToRead);
    return names.toList(selection.inputType(), Mask.of(caller, selection.profile()));
  }

  @Nullable
  private static Map<String, Object> next(
      Scan.Cursor cursor, Function<StoredRecord, Map<String, Object>> shown) {
    for (StoredRecord record = cursor.next(); record != null; record = cursor.next()) {
      try {
        return shown.apply(record);
      } catch (DeletedException meanwhile) {
        continue;
      }
    }
    return null;
  }

  /** One record or batch, of whichever profile. */
  public StoredRecord get(Caller caller, long id) {
    Supplier<UsageException> missing =
        () ->
            new NotFoundException(
                "There is no record " + id + ". A search gives the ids of those that exist.");
    String profile =
        Optional.ofNullable(store.containing(id)).orElseThrow(missing).label().source().profile();
    caller.require(Role.VIEWER, profile);
    return Scan.one(store, profiles.named(profile), id, clock.instant()).orElseThrow(missing);
  }

  /** All that is known of one record: its members, headers, origin, first text and history. */
  public Map<String, Object> show(Caller caller, long id) {
    StoredRecord record = get(caller, id);
    Mask mask = Mask.of(caller, profiles.named(record.source().profile()));
    Map<String, Object> map = record.toMap(mask);
    map.put("profile", record.source().profile());
    map.put("headers", record.message().headers());
    map.put("origin", History.origin(record, mask));
    map.put("notes", Annotations.notes(record.status()));
    Body captured = record.messageAt(0).body();
    map.put(
        "original",
        mask.hides()
            ? null
            : Optional.<Object>ofNullable(captured.text()).orElseGet(captured::payload));
    map.put("history", History.of(record, store.changes(record.block().id()), mask));
    return map;
  }

  Function<StoredRecord, Map<String, Object>> shown(List<String> fields, Mask mask) {
    if (fields.isEmpty()) {
      return record -> record.toMap(mask);
    }
    List<Expression> values =
        fields.stream()
            .map(field -> Expression.parse(field, functions))
            .collect(Collectors.toList());
    return record -> {
      Map<String, Object> map = new LinkedHashMap<>();
      for (int i = 0; i < fields.size(); i++) {
        map.put(fields.get(i), values.get(i).evaluateOrNull(record));
      }
      return map;
    };
  }
}
