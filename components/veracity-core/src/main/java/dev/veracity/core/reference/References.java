package dev.veracity.core.reference;

import dev.veracity.core.duplicate.SeenKeys;
import dev.veracity.core.error.ListSettingException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.message.Values;
import dev.veracity.core.profile.ColumnNames;
import dev.veracity.core.profile.ConversionList;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.profile.Reference;
import dev.veracity.core.profile.ReferenceData;
import dev.veracity.core.profile.ReferenceData.Presence;
import dev.veracity.core.selection.StagedRows;
import dev.veracity.core.store.RowKey;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** Keeps in memory what references and lookups read, so that no row costs a query. */
public final class References implements ReferenceData {
  private static final int MAX_ENTRIES = 500_000;

  private final StagedRows staged;
  private final Clock clock;
  private final AtomicLong refreshes = new AtomicLong();
  private final Map<String, ExternalList> external = new ConcurrentHashMap<>();
  private final Map<Reference, Snapshot<SeenKeys>> approved = new ConcurrentHashMap<>();
  private final Map<Reference, Snapshot<SeenKeys>> unapproved = new ConcurrentHashMap<>();
  private final Map<Map.Entry<Profile, String>, Snapshot<ConversionList>> lists =
      new ConcurrentHashMap<>();

  public References(StagedRows staged, Clock clock) {
    this.staged = staged;
    this.clock = clock;
  }

  /** Gives this process a list that profiles declare as external. */
  public void define(String name, ExternalList list) {
    external.put(Profile.checkedName("list", name), list);
    refresh();
  }

  @Override
  public void requireList(String name) {
    external(name);
  }

  @Override
  public void refresh() {
    refreshes.incrementAndGet();
  }

  @Override
  public Presence find(Reference reference, List<Object> values) {
    RowKey key = keyOf(reference, values);
    if (keys(reference, true).has(key)) {
      return Presence.APPROVED;
    }
    return reference.type() != null && keys(reference, false).has(key)
        ? Presence.NOT_APPROVED
        : Presence.MISSING;
  }

  @Override
  public List<String> approvedValues(Reference reference, int limit) {
    Set<String> found = new LinkedHashSet<>();
    read(
        reference.profile(),
        reference.source(),
        true,
        row -> {
          Object value = found.size() < limit ? valuesIn(reference, row).get(0) : null;
          if (value != null) {
            found.add(Values.text(value));
          }
        });
    return List.copyOf(found);
  }

  @Override
  public ConversionList list(Profile profile, String name) {
    return copyIn(
        lists,
        Map.entry(profile, name),
        () -> {
          String[] parts = name.split("\\.", 2);
          return snapshot(
              profile,
              parts[0],
              () -> readList(profile, parts[0], parts.length > 1 ? parts[1] : null));
        });
  }

  /** Of the values with which a row refers, or with which one is referred to. */
  public static RowKey keyOf(Reference reference, List<Object> values) {
    return Keys.of(reference.comparedAs(), values);
  }

  /** The values by which a row of the reference's source is referred to. */
  public static List<Object> valuesIn(Reference reference, Body row) {
    List<Object> values = new ArrayList<>();
    reference
        .columns()
        .forEach(column -> values.add(cell(reference.profile(), reference.source(), row, column)));
    return values;
  }

  private SeenKeys keys(Reference reference, boolean ofApproved) {
    return copyIn(
        ofApproved ? approved : unapproved,
        reference,
        () ->
            snapshot(
                reference.profile(), reference.source(), () -> readKeys(reference, ofApproved)));
  }

  /** Each version of a profile has copies of its own, so a new one drops those that lie idle. */
  private static <K, T> T copyIn(Map<K, Snapshot<T>> known, K key, Supplier<Snapshot<T>> fresh) {
    Snapshot<T> snapshot = known.get(key);
    if (snapshot == null) {
      known.values().removeIf(Snapshot::isIdle);
      snapshot = known.computeIfAbsent(key, any -> fresh.get());
    }
    return snapshot.get();
  }

  private SeenKeys readKeys(Reference reference, boolean ofApproved) {
    SeenKeys keys = new SeenKeys();
    read(
        reference.profile(),
        reference.source(),
        ofApproved,
        row -> keys.add(keyOf(reference, valuesIn(reference, row)), 0));
    return keys;
  }

  /** A type converts from its key, and a list from its first column. */
  private ConversionList readList(Profile profile, String source, @Nullable String column) {
    RecordType type = profile.types().get(source);
    List<String> columns = type == null ? new ArrayList<>() : listColumns(type, column);
    ConversionList list = new ConversionList();
    read(
        profile,
        source,
        true,
        row -> {
          if (columns.isEmpty()) {
            List<String> names = columnsOf(row);
            columns.addAll(
                List.of(
                    names.get(0),
                    column != null ? column : names.get(Math.min(1, names.size() - 1))));
          }
          Object from = cell(profile, source, row, columns.get(0));
          Object to = cell(profile, source, row, columns.get(1));
          list.add(from == null ? "" : Values.text(from), to == null ? "" : to);
          if (list.size() > MAX_ENTRIES) {
            throw new UsageException(
                source
                    + " has over "
                    + MAX_ENTRIES
                    + " rows, too many for lookup. Use a smaller list.");
          }
        });
    return list;
  }

  private static List<String> listColumns(RecordType type, @Nullable String column) {
    Field to =
        column != null
            ? type.field(column)
            : type.fields().stream().filter(field -> !field.key()).findFirst().orElse(null);
    if (type.keyFields().size() != 1 || to == null) {
      throw new UsageException(
          "To look values up in "
              + type.name()
              + ", give it exactly one key, and name another of its fields, as in "
              + type.name()
              + ".FIELD.");
    }
    if (to.masked() || type.keyFields().get(0).masked()) {
      throw new UsageException(
          "lookup would show a masked field of "
              + type.name()
              + ". Use fields that are not masked.");
    }
    return List.of(type.keyFields().get(0).name(), to.name());
  }

  /** An external list's column is found whatever its case, as a database may change that. */
  @Nullable
  private static Object cell(Profile profile, String source, Body row, String column) {
    if (profile.types().containsKey(source)) {
      return row.get(FieldPath.parse(column));
    }
    List<String> names = columnsOf(row);
    String found =
        names.stream()
            .filter(name -> ColumnNames.key(name).equals(ColumnNames.key(column)))
            .findFirst()
            .orElseThrow(
                () ->
                    new ListSettingException(
                        "The list "
                            + source
                            + " has no column "
                            + column
                            + ". Use one of "
                            + String.join(", ", names)
                            + "."));
    return row.get(FieldPath.parse(found));
  }

  private static List<String> columnsOf(Body row) {
    Object payload = row.payload();
    if (!(payload instanceof Map) || ((Map<?, ?>) payload).isEmpty()) {
      throw new ListSettingException("Each row of a list must have named columns.");
    }
    return ((Map<?, ?>) payload)
        .keySet().stream().map(String::valueOf).collect(Collectors.toList());
  }

  private <T> Snapshot<T> snapshot(Profile profile, String source, Supplier<T> reader) {
    RecordType type = profile.types().get(source);
    return new Snapshot<>(
        clock,
        refreshes,
        () -> type == null ? external(source).version() : staged.version(profile, type),
        reader);
  }

  private void read(Profile profile, String source, boolean ofApproved, Consumer<Body> rows) {
    RecordType type = profile.types().get(source);
    if (type == null) {
      external(source).read(rows);
      return;
    }
    staged.forEach(
        profile,
        type,
        row -> {
          if (StagedRows.isLive(row.status()) && row.stage().isApproved() == ofApproved) {
            rows.accept(row.output());
          }
        });
  }

  private ExternalList external(String name) {
    ExternalList list = external.get(name);
    if (list == null) {
      throw new ListSettingException(
          "The profile needs the external list "
              + name
              + ". Name its file or query in the settings, as camel.component.veracity.lists["
              + name
              + "].");
    }
    return list;
  }
}
