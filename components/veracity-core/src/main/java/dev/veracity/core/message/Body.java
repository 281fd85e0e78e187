package dev.veracity.core.message;

import java.util.Map;
import javax.annotation.Nullable;

/**
 * An immutable message body, which checks, searches and repairs all see through these methods. The
 * store knows each kind: {@link Row}, {@link EncodedBody}, {@link ValueBody} and {@link FileBody}.
 */
public interface Body {

  /** Whether it has fields. Other text, and a malformed row, can only be read as a whole. */
  boolean hasFields();

  /** The value at a path with no wildcard, or null if it is missing. */
  @Nullable
  Object get(FieldPath path);

  /**
   * The body as people see it: its maps and lists if it has fields, otherwise its text, its bytes
   * if they are not text, or null. Callers must not change it.
   */
  @Nullable
  Object payload();

  /** The whole body as text, or null if it is null or is not text. */
  @Nullable
  String text();

  /**
   * A copy with one field set, and added if it is missing. All else stays as it was.
   *
   * @throws UnchangeableException if this body has no place for that field
   */
  Body with(FieldPath path, @Nullable Object value);

  /** A copy with new values for fields that each hold a single one. */
  default Body withEach(Map<FieldPath, Object> values) {
    Body body = this;
    for (Map.Entry<FieldPath, Object> field : values.entrySet()) {
      body = body.with(field.getKey(), field.getValue());
    }
    return body;
  }

  /**
   * A copy of the same kind that holds this text instead.
   *
   * @throws UnchangeableException if this kind of body can't hold it
   */
  Body withText(@Nullable String text);
}
