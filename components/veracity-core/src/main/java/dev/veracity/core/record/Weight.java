package dev.veracity.core.record;

import dev.veracity.core.message.Body;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.Row;
import java.util.Collection;
import java.util.Map;
import javax.annotation.Nullable;

/** Roughly the memory that a message takes. It sizes blocks, so that any work fits a small heap. */
public final class Weight {
  private static final int OBJECT = 40;

  private Weight() {}

  public static long of(Body body) {
    if (body instanceof EncodedBody) {
      return ofValue(((EncodedBody) body).content());
    }
    if (!(body instanceof Row) || !body.hasFields()) {
      return ofValue(body.payload());
    }
    Row row = (Row) body;
    long weight = ofValue(row.raw());
    for (int i = row.columns().names().size() - 1; i >= 0; i--) {
      weight += OBJECT + row.cell(i).length();
    }
    return weight;
  }

  public static long ofValue(@Nullable Object value) {
    if (value instanceof String) {
      return OBJECT + (long) ((String) value).length();
    } else if (value instanceof byte[]) {
      return OBJECT + (long) ((byte[]) value).length;
    } else if (value instanceof Map) {
      return ofValue(((Map<?, ?>) value).keySet()) + ofValue(((Map<?, ?>) value).values());
    } else if (value instanceof Collection) {
      return OBJECT + ((Collection<?>) value).stream().mapToLong(Weight::ofValue).sum();
    }
    return OBJECT;
  }
}
