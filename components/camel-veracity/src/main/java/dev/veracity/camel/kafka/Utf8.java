package dev.veracity.camel.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.veracity.core.message.Values;
import java.util.Arrays;
import javax.annotation.Nullable;

/** Kafka has only bytes. Those that are text are kept as text, so that people can search them. */
final class Utf8 {
  private static final char REPLACEMENT = 0xFFFD;

  private Utf8() {}

  /** Text only if {@link #bytes} gives the same bytes back. */
  @Nullable
  static Object textOrBytes(@Nullable byte[] bytes) {
    if (bytes == null) {
      return null;
    }
    String text = new String(bytes, UTF_8);
    return text.indexOf(REPLACEMENT) < 0 || Arrays.equals(text.getBytes(UTF_8), bytes)
        ? text
        : bytes;
  }

  /** A repair can leave any value where there were bytes. */
  @Nullable
  static byte[] bytes(@Nullable Object value) {
    return value == null || value instanceof byte[]
        ? (byte[]) value
        : Values.text(value).getBytes(UTF_8);
  }
}
