package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toList;

import dev.veracity.core.message.Body;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.message.Row;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.RecordType;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import javax.annotation.Nullable;

/** The fields beside a field, in its row or else in its profile, that the caller may change. */
final class Neighbours {
  private final List<String> declared;
  private final Map<String, Column> columns;
  private final Predicate<String> changeable;
  private final Map<String, Optional<FieldPath>> paths = new HashMap<>();

  Neighbours(RecordType type, Map<String, Column> columns, Predicate<String> changeable) {
    this.declared = type.fields().stream().map(Field::name).collect(toList());
    this.columns = columns;
    this.changeable = changeable;
  }

  /** The name of the field so many places to the right, or null. */
  @Nullable
  String beside(Body body, String field, int places) {
    List<String> names = body instanceof Row ? ((Row) body).columns().names() : declared;
    int own = body instanceof Row ? ((Row) body).columns().indexOf(field) : names.indexOf(field);
    int at = own + places;
    return own < 0 || at < 0 || at >= names.size() || path(names.get(at)).isEmpty()
        ? null
        : names.get(at);
  }

  /** Empty if the field is missing, and null if it holds something other than a short text. */
  @Nullable
  String text(Body body, String field) {
    Optional<FieldPath> path = path(field);
    if (path.isEmpty()) {
      return null;
    }
    Object value = body.get(path.get());
    if (value == null) {
      return "";
    }
    return value instanceof String && ((String) value).length() <= Room.LONGEST_VALUE
        ? (String) value
        : null;
  }

  /** Null for a column that the profile doesn't declare. */
  @Nullable
  Column column(String field) {
    return columns.get(field);
  }

  /** Whether the field would pass with this text. */
  boolean passes(String field, String text) {
    Column column = columns.get(field);
    return column == null || (text.isBlank() ? column.field.allowEmpty() : column.accepts(text));
  }

  private Optional<FieldPath> path(String field) {
    return paths.computeIfAbsent(
        field,
        name -> {
          // A file's header can have names that no path spells.
          boolean named =
              columns.containsKey(name)
                  || (!declared.contains(name)
                      && name.matches("[\\p{L}\\d_]([\\p{L}\\d_ -]*[\\p{L}\\d_])?")
                      && changeable.test(name));
          return named && !name.contains("[*]")
              ? Optional.of(FieldPath.parse(name))
              : Optional.empty();
        });
  }
}
