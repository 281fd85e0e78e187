package dev.veracity.core.validation;

import dev.veracity.core.message.Body;
import dev.veracity.core.message.Values;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.RecordType;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** What a row itself says: its values, apart from system fields and the lists of its children. */
public final class OwnValues {
  private final Set<String> systemFields;

  public OwnValues(RecordType type) {
    systemFields =
        type.fields().stream().filter(Field::system).map(Field::name).collect(Collectors.toSet());
  }

  /** The text of each value that is not empty, by its path. */
  public SortedMap<String, String> of(Body row) {
    SortedMap<String, String> values = new TreeMap<>();
    Object payload = row.payload();
    if (payload instanceof List) {
      // A row that is a list has no parent, so these are its cells.
      List<?> cells = (List<?>) payload;
      for (int i = 0; i < cells.size(); i++) {
        gather("[" + i + "]", cells.get(i), values);
      }
    } else {
      gather("", payload, values);
    }
    return values;
  }

  private void gather(String path, @Nullable Object value, Map<String, String> values) {
    if (value == null || value instanceof List || systemFields.contains(path)) {
      return;
    }
    if (value instanceof Map) {
      String prefix = path.isEmpty() ? "" : path + ".";
      ((Map<?, ?>) value).forEach((name, member) -> gather(prefix + name, member, values));
    } else if (!FieldCheck.isEmpty(value)) {
      values.merge(path, Values.text(value), (one, other) -> one + '\0' + other);
    }
  }
}
