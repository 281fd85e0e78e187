package dev.veracity.core.staging;

import dev.veracity.core.duplicate.SeenKeys;
import dev.veracity.core.message.Body;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.profile.Reference;
import dev.veracity.core.reference.References;
import dev.veracity.core.store.RowKey;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;

/**
 * The referenced rows that a deployment has yet to get to its target, so that others wait for them.
 */
final class Prerequisites {
  private final Map<Reference, SeenKeys> awaited = new LinkedHashMap<>();
  private final Map<Reference, SeenKeys> arrived = new HashMap<>();

  Prerequisites(List<RecordType> types) {
    for (RecordType type : types) {
      for (Reference reference : type.references()) {
        if (reference.type() != null && types.contains(reference.type())) {
          awaited.put(reference, new SeenKeys());
          arrived.put(reference, new SeenKeys());
        }
      }
    }
  }

  boolean isReferenced(RecordType type) {
    return awaited.keySet().stream().anyMatch(reference -> type.equals(reference.type()));
  }

  /** A row that is due, with what the target has of it. */
  void await(RecordType type, Body output, @Nullable Body there) {
    note(awaited, type, output);
    if (there != null) {
      note(arrived, type, there);
    }
  }

  void arrive(RecordType type, Body output) {
    note(arrived, type, output);
  }

  /** The reference for which the row must wait, or null. */
  @Nullable
  Reference awaitedBy(RecordType type, Body output) {
    for (Reference reference : type.references()) {
      SeenKeys keys = awaited.get(reference);
      if (keys == null) {
        continue;
      }
      for (List<Object> values : reference.usesIn(output).values()) {
        RowKey key = References.keyOf(reference, values);
        if (keys.has(key)
            && !Objects.requireNonNull(arrived.get(reference)).has(key)
            && !reference.isOwnRow(output, values)) {
          return reference;
        }
      }
    }
    return null;
  }

  private static void note(Map<Reference, SeenKeys> into, RecordType type, Body output) {
    into.forEach(
        (reference, keys) -> {
          if (type.equals(reference.type())) {
            keys.add(References.keyOf(reference, References.valuesIn(reference, output)), 0);
          }
        });
  }
}
