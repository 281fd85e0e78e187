package dev.veracity.core.search;

import dev.veracity.core.access.Mask;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Literals;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.Row;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.StoredRecord;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.annotation.Nullable;

/** Gathers the names that a selection's records have, as expressions, in the order first seen. */
final class FieldNames {
  private static final int MAX_FIELDS = 10_000;

  private final Set<String> payload = new LinkedHashSet<>();
  private final Set<String> mims = new LinkedHashSet<>();
  private boolean anyWithoutFields;
  @Nullable private Columns lastColumns;

  FieldNames(Profile profile) {
    mims.addAll(profile.mims().keySet());
  }

  boolean add(StoredRecord record) {
    Body body = record.message().body();
    if (!body.hasFields() || (!(body instanceof Row) && !(body.payload() instanceof Map))) {
      anyWithoutFields = true;
    } else if (!(body instanceof Row) || !Objects.equals(((Row) body).columns(), lastColumns)) {
      lastColumns = body instanceof Row ? ((Row) body).columns() : null;
      ((Map<?, ?>) Objects.requireNonNull(body.payload()))
          .keySet()
          .forEach(name -> payload.add(String.valueOf(name)));
    }
    if (payload.size() > MAX_FIELDS) {
      throw new UsageException(
          "These records have more than "
              + MAX_FIELDS
              + " different fields. Name those that you want.");
    }
    return true;
  }

  List<String> toList(InputType inputType, Mask mask) {
    List<String> names = new ArrayList<>();
    mims.forEach(name -> names.add("mim." + name));
    if (inputType == InputType.BATCH) {
      Collections.addAll(names, "message", "source_node");
    } else {
      payload.stream()
          .filter(name -> !name.replace(".", "").isEmpty())
          .forEach(name -> names.add("payload." + name));
      if (anyWithoutFields) {
        names.add("body");
      }
    }
    List<String> fields = new ArrayList<>(List.of("id", "state", "error_code", "insert_time"));
    names.stream().filter(mask::allows).map(Literals::name).forEach(fields::add);
    return fields;
  }
}
