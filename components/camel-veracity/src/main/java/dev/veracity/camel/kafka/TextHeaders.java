package dev.veracity.camel.kafka;

import javax.annotation.Nullable;
import org.apache.camel.component.kafka.serde.KafkaHeaderDeserializer;

/**
 * A {@code headerDeserializer} that gives UTF-8 as text, and leaves any other bytes as they are.
 */
public final class TextHeaders implements KafkaHeaderDeserializer {
  @Nullable
  @Override
  public Object deserialize(String name, @Nullable byte[] value) {
    return Utf8.textOrBytes(value);
  }
}
