package dev.veracity.camel.kafka;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.camel.delivery.Delivery;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.work.Hashes;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.component.kafka.KafkaConstants;

/**
 * Tells a replayed message by its timestamp, key and value. Unlike its offset they are known before
 * it is sent, so neither a quick reader nor a crash can come between.
 */
final class Fingerprints {
  private Fingerprints() {}

  static String of(long timestamp, @Nullable byte[] key, @Nullable byte[] value) {
    return Hashes.of(timestamp, key, value);
  }

  /**
   * Notes that a record from Kafka is about to go back there.
   *
   * @return the timestamp to send it with: the first from {@code earliest} on that no equal message
   *     has. Null if the exchange carries no such record.
   */
  @Nullable
  static Long announce(
      Exchange exchange, long earliest, @Nullable byte[] key, @Nullable byte[] value) {
    Delivery delivery = Delivery.of(exchange);
    StoredRecord record = delivery == null || delivery.recordId() == 0 ? null : delivery.record();
    if (record == null || !record.message().headers().containsKey(KafkaConstants.TOPIC)) {
      return null;
    }
    VeracityComponent veracity = VeracityComponent.of(exchange.getContext());
    long timestamp = earliest;
    while (!veracity.operations().capture().echoes().expect(record, of(timestamp, key, value))) {
      timestamp++;
    }
    return timestamp;
  }

  /** The same ahead of camel-kafka's own producer. */
  static void announce(Exchange exchange) {
    Message message = exchange.getMessage();
    Object body = message.getBody();
    if (body == null || body instanceof String || body instanceof byte[]) {
      Object asked = message.getHeader(KafkaConstants.OVERRIDE_TIMESTAMP);
      Long timestamp =
          announce(
              exchange,
              asked instanceof Long ? (Long) asked : System.currentTimeMillis(),
              Utf8.bytes(message.getHeader(KafkaConstants.KEY)),
              Utf8.bytes(body));
      if (timestamp != null) {
        message.setHeader(KafkaConstants.OVERRIDE_TIMESTAMP, timestamp);
      }
    }
  }
}
