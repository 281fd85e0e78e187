package dev.veracity.core.error;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * One thing that is wrong with a record. A check's message never quotes the value, so that equal
 * faults are stored once for a whole block, and a masked value stays out of it.
 */
public final class RecordError {
  /** A longer message is cut to this many characters. */
  public static final int MAX_MESSAGE = 4000;

  @Nullable private final String field;
  private final String code;
  private final String message;

  /** With no {@code field}, the error is about the whole record. */
  public RecordError(@Nullable String field, String code, String message) {
    this.field = field;
    this.code = code;
    this.message =
        message.length() <= MAX_MESSAGE ? message : message.substring(0, MAX_MESSAGE - 1) + "…";
  }

  @Nullable
  public String field() {
    return field;
  }

  public String code() {
    return code;
  }

  public String message() {
    return message;
  }

  public Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("field", field);
    map.put("code", code);
    map.put("message", message);
    return map;
  }

  public static List<Map<String, Object>> toMaps(List<RecordError> errors) {
    return errors.stream().map(RecordError::toMap).collect(Collectors.toList());
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof RecordError)) {
      return false;
    }
    RecordError that = (RecordError) other;
    return code.equals(that.code)
        && Objects.equals(field, that.field)
        && message.equals(that.message);
  }

  @Override
  public int hashCode() {
    return (Objects.hashCode(field) * 31 + code.hashCode()) * 31 + message.hashCode();
  }

  @Override
  public String toString() {
    return code + ": " + message;
  }
}
