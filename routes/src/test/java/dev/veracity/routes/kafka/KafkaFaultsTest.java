package dev.veracity.routes.kafka;

import static dev.veracity.routes.VeracityTemplates.KAFKA_REPLAY;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.store.PostgresServer;
import java.time.Duration;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.camel.Exchange;
import org.apache.camel.component.kafka.DefaultKafkaClientFactory;
import org.apache.camel.component.kafka.KafkaClientFactory;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.clients.producer.RecordMetadata;
import org.apache.kafka.common.KafkaException;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.TimeoutException;
import org.junit.jupiter.api.Test;

/** No offset moves past a message that is neither delivered nor stored. */
class KafkaFaultsTest extends KafkaSupport {
  private final AtomicInteger failingPolls = new AtomicInteger();
  private final AtomicInteger failingCommits = new AtomicInteger();
  private final AtomicInteger commits = new AtomicInteger();
  private final AtomicInteger pausedPolls = new AtomicInteger();
  private final AtomicInteger openClients = new AtomicInteger();
  private final CountDownLatch mayGoOn = new CountDownLatch(1);
  private volatile boolean waiting;

  @Test
  void offsetsWaitForTheStoreAndReadingResumesByItself() throws Exception {
    PostgresServer postgres = PostgresServer.shared();
    veracity().setHome(null);
    veracity().setUrl(postgres.freshSchema().url());
    watchClients();
    consume("type", "part");
    sendMixed(2);
    awaitCommitted(2);

    postgres.stop();
    try {
      pausedPolls.set(0);
      send(0, "during", BAD);
      send(0, "after", GOOD);
      until(() -> pausedPolls.get() > 0);
      assertThat(committed()).isEqualTo(2);
    } finally {
      postgres.start();
    }
    awaitCommitted(4);
    assertThat(delivered).hasSize(2);
    assertThat(stored("@{header.kafka.KEY}")).containsExactly("1", "during");
  }

  @Test
  void pollThatFailsAfterFetchingSkipsNothingAndLeaksNoClient() throws Exception {
    sendMixed(40);
    watchClients();
    failingPolls.set(2);
    consume("type", "part");
    awaitCommitted(40);

    assertThat(delivered).hasSize(20);
    assertThat(stored("id")).hasSize(20);
    assertThat(commits).as("commits for 40 messages").hasValueLessThan(10);
    assertThat(openClients).hasValue(1);
    context.stop();
    assertThat(openClients).hasValue(0);
  }

  @Test
  void commitThatFailsIsMadeUpForAndMessagesReadAgainAreStoredOnce() throws Exception {
    sendMixed(10);
    watchClients();
    failingCommits.set(Integer.MAX_VALUE);
    consume("type", "part");
    until(() -> stored("id").size() == 5);
    context.getRouteController().stopRoute(route);
    assertThat(committed()).isZero();

    failingCommits.set(3);
    context.getRouteController().startRoute(route);
    awaitCommitted(10);
    assertThat(delivered).hasSize(10);
    assertThat(stored("id")).hasSize(5);
    assertThat(operation("reconcile").toString())
        .contains(topic + ", read=10, delivered=5, removed=0, waiting=5,", "difference=0");
  }

  @Test
  void clientThatIsExpelledInTheMiddleOfAPollLosesNothing() throws Exception {
    sendMixed(20);
    consume("type", "part", "options", "maxPollIntervalMs=1000&heartbeatIntervalMs=100");
    until(() -> waiting && broker.members("veracity-" + route) == 0);
    assertThat(committed()).isLessThanOrEqualTo(delivered.size() + stored("id").size());

    mayGoOn.countDown();
    awaitCommitted(20);
    assertThat(delivered.stream().distinct()).hasSize(10);
    assertThat(stored("@{header.kafka.KEY}")).hasSize(10).doesNotHaveDuplicates();
  }

  @Test
  void routeThatIsTooSlowForAWholePollStillGetsOn() throws Exception {
    for (int i = 0; i < 15; i++) {
      send(0, "slow", GOOD);
    }
    routes(routes -> routes.from("direct:slow").delay(100).syncDelayed().to("direct:target"));
    consume("target", "direct:slow", "options", "maxPollIntervalMs=1000&heartbeatIntervalMs=100");
    awaitCommitted(15);
    assertThat(delivered).hasSizeGreaterThanOrEqualTo(15);
  }

  @Test
  void groupThatStartsAtTheLatestSkipsNothingWhileItIsStopped() throws Exception {
    send(0, "before", GOOD);
    consume("options", "autoOffsetReset=latest");
    awaitCommitted(1);
    context.getRouteController().stopRoute(route);
    send(1, "meanwhile", GOOD);
    context.getRouteController().startRoute(route);
    awaitCommitted(2);
    assertThat(delivered).containsExactly("meanwhile");
  }

  @Test
  void recordStaysReleasedWhileItsTopicIsUnavailable() throws Exception {
    send(0, "tombstone", null);
    consume();
    awaitCommitted(1);
    AtomicInteger sends = new AtomicInteger();
    kafka().setKafkaClientFactory(countingSends(sends));
    start(KAFKA_REPLAY, "replay", "topic", topic + "late", "options", "maxBlockMs=100");
    operation("reprocess&all=true");
    until(() -> sends.get() > 1);
    assertThat(stored("pending")).containsExactly(true);

    broker.createTopic(topic + "late", 1);
    awaitReprocessed(1);
    assertThat(contents(topic + "late")).isEqualTo(contents(topic));
  }

  private static KafkaClientFactory countingSends(AtomicInteger sends) {
    return new DefaultKafkaClientFactory() {
      @Override
      public KafkaProducer<Object, Object> getProducer(Properties settings) {
        return new KafkaProducer<>(settings) {
          @Override
          public Future<RecordMetadata> send(ProducerRecord<Object, Object> message) {
            sends.incrementAndGet();
            return super.send(message);
          }
        };
      }
    };
  }

  @Override
  void deliver(Exchange exchange) {
    Object key = exchange.getMessage().getHeader("kafka.KEY");
    if (key.equals("14") && exchange.getFromEndpoint().getEndpointUri().contains("maxPoll")) {
      waiting = true;
      until(() -> mayGoOn.getCount() == 0);
    }
    delivered.add(key);
  }

  /** Every second message is bad, and both partitions have both kinds. */
  private void sendMixed(int count) throws Exception {
    for (int i = 0; i < count; i++) {
      send(i / 2 % 2, String.valueOf(i), i % 2 == 0 ? GOOD : BAD);
    }
  }

  private void watchClients() {
    kafka()
        .setKafkaClientFactory(
            new DefaultKafkaClientFactory() {
              @Override
              public KafkaConsumer<Object, Object> getConsumer(Properties settings) {
                return new FaultyClient(settings);
              }
            });
  }

  private final class FaultyClient extends KafkaConsumer<Object, Object> {
    FaultyClient(Properties settings) {
      super(settings);
      openClients.incrementAndGet();
    }

    @Override
    public ConsumerRecords<Object, Object> poll(Duration timeout) {
      if (!paused().isEmpty()) {
        pausedPolls.incrementAndGet();
      }
      ConsumerRecords<Object, Object> fetched = super.poll(timeout);
      if (!fetched.isEmpty() && failingPolls.getAndDecrement() > 0) {
        throw new KafkaException("The poll failed after it had moved the position.");
      }
      return fetched;
    }

    @Override
    public void commitSync(Map<TopicPartition, OffsetAndMetadata> offsets, Duration timeout) {
      commits.incrementAndGet();
      if (failingCommits.getAndDecrement() > 0) {
        throw new TimeoutException("The coordinator did not answer.");
      }
      super.commitSync(offsets, timeout);
    }

    @Override
    public void close(Duration timeout) {
      super.close(timeout);
      openClients.decrementAndGet();
    }
  }
}
