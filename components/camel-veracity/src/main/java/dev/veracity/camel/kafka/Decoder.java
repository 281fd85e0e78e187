package dev.veracity.camel.kafka;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.component.kafka.KafkaConfiguration;
import org.apache.camel.component.kafka.KafkaConstants;
import org.apache.camel.component.kafka.KafkaEndpoint;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.errors.SerializationException;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.serialization.Deserializer;

/**
 * Makes the exchange that camel-kafka would, in two steps. It enters the route as bytes, which is
 * how the error handler keeps it and sends it again, and is deserialized inside.
 */
final class Decoder {
  /** The key as it came, where {@code kafka.KEY} holds what a deserializer made of it. */
  static final String KEY_BYTES = "kafka.KEY_BYTES";

  private final KafkaEndpoint endpoint;
  private final KafkaConfiguration options;
  @Nullable private final Deserializer<?> keys;
  @Nullable private final Deserializer<?> values;

  Decoder(KafkaEndpoint endpoint, Map<String, Object> settings) {
    this.endpoint = endpoint;
    this.options = endpoint.getConfiguration();
    this.keys = deserializer(settings, ConsumerConfig.KEY_DESERIALIZER_CLASS_CONFIG, true);
    this.values = deserializer(settings, ConsumerConfig.VALUE_DESERIALIZER_CLASS_CONFIG, false);
  }

  /** Null for UTF-8 text: Kafka's own deserializer would replace the bytes that it can't read. */
  @Nullable
  private Deserializer<?> deserializer(Map<String, Object> settings, String setting, boolean key) {
    String name = String.valueOf(settings.get(setting));
    if (name.equals(KafkaConstants.KAFKA_DEFAULT_DESERIALIZER)
        && !settings.containsKey("deserializer.encoding")
        && !settings.containsKey(setting + ".encoding")) {
      return null;
    }
    Deserializer<?> deserializer = Plugins.create(endpoint, name, Deserializer.class);
    deserializer.configure(settings, key);
    return deserializer;
  }

  Exchange exchangeOf(ConsumerRecord<byte[], byte[]> polled) {
    Exchange exchange = endpoint.createExchange();
    Message message = exchange.getMessage();
    message.setHeader(KafkaConstants.TOPIC, polled.topic());
    message.setHeader(KafkaConstants.PARTITION, polled.partition());
    message.setHeader(KafkaConstants.OFFSET, polled.offset());
    message.setHeader(KafkaConstants.TIMESTAMP, polled.timestamp());
    message.setHeader(Exchange.MESSAGE_TIMESTAMP, polled.timestamp());
    if (polled.key() != null) {
      message.setHeader(KafkaConstants.KEY, Utf8.textOrBytes(polled.key()));
    }
    Header[] headers = polled.headers().toArray();
    message.setHeader(KafkaConstants.HEADERS, new KafkaHeaders(headers));
    for (Header header : headers) {
      if (KafkaHeaders.isMapped(header, options.getHeaderFilterStrategy(), exchange)) {
        message.setHeader(header.key(), valueOf(header));
      }
    }
    message.setBody(polled.value());
    return exchange;
  }

  @Nullable
  private Object valueOf(Header header) {
    try {
      return options.getHeaderDeserializer().deserialize(header.key(), header.value());
    } catch (RuntimeException unreadable) {
      return header.value();
    }
  }

  /** A message that can't be deserialized fails, and stays as it was. */
  void decode(Exchange exchange) {
    Message message = exchange.getMessage();
    Object listed = message.getHeader(KafkaConstants.HEADERS);
    Headers headers =
        listed instanceof Headers ? (Headers) listed : KafkaHeaders.ofStored((List<?>) listed);
    if (headers != listed) {
      message.setHeader(KafkaConstants.HEADERS, headers);
    }
    String topic = Objects.toString(message.getHeader(KafkaConstants.TOPIC), "");
    String part = "value";
    try {
      byte[] bytes = Utf8.bytes(message.getBody());
      Object value = bytes == null ? null : valueOf(topic, headers, bytes);
      part = "key";
      byte[] key = keys == null ? null : Utf8.bytes(message.getHeader(KafkaConstants.KEY));
      if (keys != null && key != null) {
        message.setHeader(KafkaConstants.KEY, deserialize(keys, topic, headers, key));
        message.setHeader(KEY_BYTES, key);
      }
      message.setBody(value);
    } catch (RuntimeException e) {
      exchange.setException(
          new SerializationException(
              "The message's " + part + " can't be deserialized: " + e.getMessage(), e));
    }
  }

  @Nullable
  private Object valueOf(String topic, Headers headers, byte[] bytes) {
    if (values != null) {
      return deserialize(values, topic, headers, bytes);
    }
    Object text = Utf8.textOrBytes(bytes);
    if (text == bytes) {
      throw new IllegalArgumentException(
          "it is not UTF-8 text. If that is as it should be, set valueDeserializer.");
    }
    return text;
  }

  /** A deserializer expects one thread, but clients and released records share it. */
  @Nullable
  private synchronized Object deserialize(
      Deserializer<?> deserializer, String topic, Headers headers, byte[] bytes) {
    return deserializer.deserialize(topic, headers, bytes);
  }

  void close() {
    if (keys != null) {
      keys.close();
    }
    if (values != null) {
      values.close();
    }
  }
}
