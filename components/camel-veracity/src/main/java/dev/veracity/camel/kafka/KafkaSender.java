package dev.veracity.camel.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.veracity.camel.Veracity;
import dev.veracity.camel.delivery.Delivery;
import dev.veracity.camel.message.Messages;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.selection.StoredRecord;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import javax.annotation.Nullable;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.Processor;
import org.apache.camel.component.kafka.KafkaConstants;
import org.apache.camel.component.kafka.KafkaEndpoint;
import org.apache.camel.support.service.ServiceSupport;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;

/**
 * Sends a message to a topic with the key, bytes and headers that it came with, and waits until all
 * replicas have it. camel-kafka's producer would drop headers, and wait only for the leader.
 */
public final class KafkaSender extends ServiceSupport implements Processor {
  private static final Duration CLOSING = Duration.ofSeconds(5);

  private final KafkaEndpoint endpoint;
  private final boolean toOrigin;
  @Nullable private final String idHeader;
  @Nullable private volatile Encoder encoder;
  @Nullable private volatile Producer<byte[], byte[]> client;

  /**
   * @param endpoint a {@code kafka:} endpoint, for its options and its topic
   * @param toOrigin sends each message to the topic that it came from instead
   * @param idHeader the name of a header to add, with the id of a released record
   */
  public static Processor of(Endpoint endpoint, boolean toOrigin, @Nullable String idHeader) {
    return new KafkaSender(endpoint, toOrigin, idHeader);
  }

  private KafkaSender(Endpoint endpoint, boolean toOrigin, @Nullable String idHeader) {
    this.endpoint = (KafkaEndpoint) endpoint;
    this.toOrigin = toOrigin;
    this.idHeader = idHeader;
  }

  @Override
  protected void doStart() {
    Clients clients = new Clients(endpoint);
    encoder = new Encoder(endpoint, clients.serializerSettings());
    client = clients.producer();
  }

  @Override
  protected void doStop() {
    if (client != null) {
      client.close(CLOSING);
      requireNonNull(encoder).close();
    }
  }

  @Override
  public void process(Exchange exchange) throws InterruptedException {
    try {
      ProducerRecord<byte[], byte[]> message = recordOf(exchange);
      long stamped = requireNonNull(client).send(message).get().timestamp();
      if (message.timestamp() != null && message.timestamp() != stamped) {
        // The topic goes by the broker's clock.
        Fingerprints.announce(exchange, stamped, message.key(), message.value());
      }
    } catch (ExecutionException e) {
      exchange.setException(e.getCause());
    }
  }

  private ProducerRecord<byte[], byte[]> recordOf(Exchange exchange) {
    Message message = exchange.getMessage();
    boolean imported = message.getHeader(DeadLetters.ORIGINAL_TOPIC) != null;
    String origin =
        message.getHeader(
            imported ? DeadLetters.ORIGINAL_TOPIC : KafkaConstants.TOPIC, String.class);
    String topic = toOrigin ? origin : endpoint.getConfiguration().getTopic();
    if (topic == null || topic.isEmpty()) {
      throw new UsageException(
          "The record does not say which topic it came from. Replay it to a topic that you name.");
    }
    Integer partition = null;
    if (topic.equals(origin)) {
      undoTransforms(exchange);
      // Its producer may have had another partitioner, and a key must stay in one partition.
      partition =
          message.getHeader(
              imported ? DeadLetters.ORIGINAL_PARTITION : KafkaConstants.PARTITION, Integer.class);
      if (partition != null && partition >= requireNonNull(client).partitionsFor(topic).size()) {
        partition = null;
      }
    }
    Encoder encoding = requireNonNull(encoder);
    List<Header> headers = encoding.headers(exchange);
    Object id = message.getHeader(Veracity.ID);
    if (idHeader != null && id != null) {
      headers.removeIf(header -> header.key().equals(idHeader));
      headers.add(new RecordHeader(idHeader, id.toString().getBytes(UTF_8)));
    }
    byte[] key = encoding.key(message);
    byte[] value = encoding.value(topic, message);
    Long timestamp = Fingerprints.announce(exchange, System.currentTimeMillis(), key, value);
    return new ProducerRecord<>(topic, partition, timestamp, key, value, headers);
  }

  /** The route that reads its own topic will transform it, and twice would change the data. */
  private static void undoTransforms(Exchange exchange) {
    Delivery delivery = Delivery.of(exchange);
    StoredRecord record = delivery == null ? null : delivery.record();
    if (record != null) {
      exchange.getMessage().removeHeaders("*", "CamelVeracity*");
      Messages.fill(exchange, record.message());
    }
  }
}
