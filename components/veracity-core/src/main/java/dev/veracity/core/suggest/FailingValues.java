package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toList;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.profile.Field;
import dev.veracity.core.validation.SpelledMessage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Counts the distinct values that fail one field. Once it is full, the first value of each shape
 * stands for the others, so that a unit or spelling that comes late is still noticed.
 */
final class FailingValues {
  private static final int MOST_VALUES = 20_000;
  private static final int MOST_SHAPES = 2_000;
  private static final int MOST_ERRORS = 200;

  private final Field field;
  private final Room room;
  private final Room reserve;
  private final Map<String, FailingValue> byText = new LinkedHashMap<>();
  private final Map<String, FailingValue> byShape = new HashMap<>();
  private final Map<RecordError, Integer> errors = new LinkedHashMap<>();

  FailingValues(Field field, Room room, Room reserve) {
    this.field = field;
    this.room = room;
    this.reserve = reserve;
  }

  void add(String text, RecordError error, long id, SpelledMessage message) {
    if (errors.size() < MOST_ERRORS) {
      errors.putIfAbsent(error, errors.size());
    }
    Integer index = errors.get(error);
    if (index == null || text.length() > Room.LONGEST_VALUE) {
      return;
    }
    FailingValue value = byText.get(text);
    if (value == null && byText.size() < MOST_VALUES && room.take(text)) {
      value = keep(text, id, error);
    } else if (value == null) {
      String shape = Texts.shape(text);
      FailingValue alike = byShape.get(shape);
      if (alike != null) {
        alike.lookalikes++;
        alike.errors.set(index);
        return;
      }
      if (byShape.size() >= MOST_SHAPES || !reserve.take(text)) {
        return;
      }
      value = keep(text, id, error);
      byShape.put(shape, value);
    }
    value.count++;
    value.errors.set(index);
    value.unread |= message.isUnread(field);
    value.amongDecimalCommas += message.hasDecimalComma(field) ? 1 : 0;
  }

  private FailingValue keep(String text, long id, RecordError error) {
    FailingValue value = new FailingValue(text, id, Objects.requireNonNull(error.field()));
    byText.put(text, value);
    return value;
  }

  Collection<FailingValue> all() {
    return byText.values();
  }

  /** The errors that these values have. A field in a list has them for each element. */
  List<RecordError> errors(Collection<FailingValue> values) {
    BitSet indexes = new BitSet();
    values.forEach(value -> indexes.or(value.errors));
    List<RecordError> all = new ArrayList<>(errors.keySet());
    return indexes.stream().mapToObj(all::get).collect(toList());
  }
}
