package dev.veracity.core.reference;

import dev.veracity.core.message.Body;
import dev.veracity.core.message.Values;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.store.RowKey;
import dev.veracity.core.validation.TypedValue;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.annotation.Nullable;
import org.apache.commons.codec.digest.MurmurHash3;

/** Digests of rows and their keys, so that millions can be compared in a small heap. */
public final class Keys {
  private Keys() {}

  /** Each value is read as its field's type, so that the numbers 007 and 7 are one. */
  public static RowKey of(List<Field> fields, List<Object> values) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < fields.size(); i++) {
      append(text, TypedValue.text(fields.get(i), values.get(i)));
    }
    return digest(text);
  }

  /** Null if the type has no key, or the row no value in it. */
  @Nullable
  public static RowKey ofKey(RecordType type, Body row) {
    List<Object> values = new ArrayList<>();
    boolean empty = true;
    for (Field field : type.keyFields()) {
      Object value = row.get(field.path());
      empty &= value == null || Values.text(value).isBlank();
      values.add(value);
    }
    return empty ? null : of(type.keyFields(), values);
  }

  /** A row with no key is known by all its values. */
  public static RowKey identity(RecordType type, Body row) {
    RowKey key = ofKey(type, row);
    return key != null ? key : ofContent(row);
  }

  /** Neither the order of a row's columns nor an empty one makes a difference. */
  public static RowKey ofContent(Body row) {
    Object payload = row.payload();
    StringBuilder text = new StringBuilder("=");
    if (payload instanceof Map) {
      new TreeMap<Object, Object>((Map<?, ?>) payload)
          .forEach(
              (name, value) -> {
                if (value != null && !"".equals(value)) {
                  append(text, name.toString());
                  append(text, Values.text(value));
                }
              });
    } else if (payload != null) {
      text.append(Values.text(payload));
    }
    return digest(text);
  }

  /** The key under which a later row with the same key is known. */
  public static RowKey repeat(RowKey key, int repeat) {
    return digest(key.high() + " " + key.low() + " " + repeat);
  }

  private static void append(StringBuilder text, String part) {
    text.append(part.length()).append(':').append(part);
  }

  private static RowKey digest(CharSequence text) {
    long[] halves = MurmurHash3.hash128x64(text.toString().getBytes(StandardCharsets.UTF_8));
    return new RowKey(halves[0], halves[1], 0);
  }
}
