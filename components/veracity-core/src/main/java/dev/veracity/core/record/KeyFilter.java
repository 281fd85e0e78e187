package dev.veracity.core.record;

import dev.veracity.core.expression.Expression;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.message.Message;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * A Bloom filter of the values that a block has in its key and indexed fields. A search by one of
 * them reads only the blocks that may hold the value, and capture pays for no index row.
 *
 * <p>Its bytes are the length of the field names, those names a line each, and the bits. It lists
 * its own fields because a later version of the profile may index others.
 */
public final class KeyFilter {
  private static final int BYTES_PER_VALUE = 2;
  private static final int PROBES = 7;

  private final List<String> fields;
  private final byte[] bytes;
  private final int start;

  private KeyFilter(byte[] bytes) {
    int length = ByteBuffer.wrap(bytes).getInt();
    this.fields =
        List.of(new String(bytes, Integer.BYTES, length, StandardCharsets.UTF_8).split("\n"));
    this.bytes = bytes;
    this.start = Integer.BYTES + length;
  }

  public static byte[] of(List<FieldPath> fields, List<Message> messages) {
    if (fields.isEmpty()) {
      return new byte[0];
    }
    byte[] names =
        fields.stream()
            .map(FieldPath::toString)
            .collect(Collectors.joining("\n"))
            .getBytes(StandardCharsets.UTF_8);
    int room = Math.max(8, messages.size() * fields.size() * BYTES_PER_VALUE);
    byte[] empty =
        ByteBuffer.allocate(Integer.BYTES + names.length + room)
            .putInt(names.length)
            .put(names)
            .array();
    return plus(empty, messages);
  }

  /** Also with these messages' values. The old ones stay, because an undo may bring them back. */
  static byte[] plus(byte[] lookup, List<Message> messages) {
    if (lookup.length == 0) {
      return lookup;
    }
    KeyFilter filter = new KeyFilter(lookup.clone());
    for (String name : filter.fields) {
      FieldPath field = FieldPath.parse(name);
      for (Message message : messages) {
        if (message != null) {
          for (FieldPath path : field.expand(message.body())) {
            filter.probe(name, message.body().get(path), true);
          }
        }
      }
    }
    return filter.bytes;
  }

  /** False only if no record of the block has one of the values that an expression requires. */
  public static boolean mayMatch(byte[] lookup, Map<String, List<Object>> required) {
    if (lookup.length == 0 || required.isEmpty()) {
      return true;
    }
    KeyFilter filter = new KeyFilter(lookup);
    for (String name : filter.fields) {
      List<Object> values = required.get("payload." + name);
      if (values != null && values.stream().noneMatch(value -> filter.probe(name, value, false))) {
        return false;
      }
    }
    return true;
  }

  /** Whether all bits of a value are set, after setting them if asked to. */
  private boolean probe(String field, @Nullable Object value, boolean set) {
    long hash = ((long) field.hashCode() << 32) ^ Expression.fingerprint(value).hashCode();
    long bits = (bytes.length - start) * 8L;
    for (int i = 0; i < PROBES; i++) {
      hash = (hash ^ (hash >>> 29)) * 0x9E3779B97F4A7C15L + 1;
      int bit = (int) (((hash >>> 32) * bits) >>> 32);
      byte mask = (byte) (1 << (bit & 7));
      if (set) {
        bytes[start + (bit >> 3)] |= mask;
      } else if ((bytes[start + (bit >> 3)] & mask) == 0) {
        return false;
      }
    }
    return true;
  }
}
