package dev.veracity.camel.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.veracity.camel.message.Messages;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.EncodedBody;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.component.kafka.KafkaConfiguration;
import org.apache.camel.component.kafka.KafkaConstants;
import org.apache.camel.component.kafka.KafkaEndpoint;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.apache.kafka.common.serialization.Serializer;

/** Turns an exchange back into the bytes that it was made from, but for what has been changed. */
final class Encoder {
  private final KafkaConfiguration options;
  @Nullable private final Serializer<Object> values;

  @SuppressWarnings("unchecked")
  Encoder(KafkaEndpoint endpoint, Map<String, Object> settings) {
    this.options = endpoint.getConfiguration();
    String name = options.getValueSerializer();
    this.values =
        name.equals(KafkaConstants.KAFKA_DEFAULT_SERIALIZER)
            ? null
            : Plugins.create(endpoint, name, Serializer.class);
    if (values != null) {
      values.configure(settings, false);
    }
  }

  @Nullable
  byte[] key(Message message) {
    Object asReceived = message.getHeader(Decoder.KEY_BYTES);
    return Utf8.bytes(asReceived != null ? asReceived : message.getHeader(KafkaConstants.KEY));
  }

  /** Only what a deserializer made needs a serializer. With none, a map or a bean is JSON. */
  @Nullable
  byte[] value(String topic, Message message) {
    Object body = message.getBody();
    if (body == null || body instanceof byte[] || body instanceof String) {
      return Utf8.bytes(body);
    }
    if (values != null) {
      synchronized (values) {
        return values.serialize(topic, body);
      }
    }
    Body stored = Messages.body(message.getExchange());
    return Utf8.bytes(
        stored instanceof EncodedBody ? ((EncodedBody) stored).content() : stored.payload());
  }

  /**
   * The headers as they came. A Camel header stands for the last of its name, so a repair of it
   * changes that one; a header that is new is added at the end.
   */
  List<Header> headers(Exchange exchange) {
    Message message = exchange.getMessage();
    List<Header> headers = KafkaHeaders.of(message.getHeader(KafkaConstants.HEADERS));
    Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    for (int i = headers.size() - 1; i >= 0; i--) {
      String name = headers.get(i).key();
      Object now = message.getHeader(name);
      if (seen.add(name)
          && message.getHeaders().containsKey(name)
          && KafkaHeaders.isMapped(headers.get(i), options.getHeaderFilterStrategy(), exchange)
          && !isStill(headers.get(i).value(), now)) {
        headers.set(i, new RecordHeader(name, bytes(name, now)));
      }
    }
    message
        .getHeaders()
        .forEach(
            (name, value) -> {
              if (value != null
                  && !seen.contains(name)
                  && !options
                      .getHeaderFilterStrategy()
                      .applyFilterToCamelHeaders(name, value, exchange)) {
                headers.add(new RecordHeader(name, bytes(name, value)));
              }
            });
    return headers;
  }

  /** A header deserializer may have made text of bytes that were none. */
  private static boolean isStill(@Nullable byte[] received, @Nullable Object now) {
    return now instanceof String && received != null
        ? now.equals(new String(received, UTF_8))
        : Arrays.equals(received, Utf8.bytes(now));
  }

  /** camel-kafka writes text in the platform's charset, and drops the types it doesn't know. */
  @Nullable
  private byte[] bytes(String name, @Nullable Object value) {
    byte[] serialized =
        value == null || value instanceof String
            ? null
            : options.getHeaderSerializer().serialize(name, value);
    return serialized != null ? serialized : Utf8.bytes(value);
  }

  void close() {
    if (values != null) {
      values.close();
    }
  }
}
