package dev.veracity.camel.kafka;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.veracity.camel.capture.Deferral;
import dev.veracity.camel.delivery.Failures;
import dev.veracity.camel.trail.TrailWatch;
import dev.veracity.core.capture.CaptureBatch;
import dev.veracity.core.capture.Fate;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CountDownLatch;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.Route;
import org.apache.camel.component.kafka.KafkaConfiguration;
import org.apache.camel.component.kafka.KafkaEndpoint;
import org.apache.camel.support.service.ServiceHelper;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.ConsumerRecords;
import org.apache.kafka.common.TopicPartition;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A thread that polls one client and routes its messages. It keeps polling while it can take none,
 * so that an outage does not cost it its place in the group.
 */
final class Reader {
  private static final Logger LOG = LoggerFactory.getLogger(Reader.class);
  private static final Duration POLL = Duration.ofMillis(100);
  private static final Duration CLOSING = Duration.ofSeconds(5);

  /** A slow route hands the rest of a poll back after this long, or the group would expel it. */
  private static final Duration LONGEST_TURN = Duration.ofSeconds(5);

  private final Route route;
  private final KafkaConfiguration options;
  private final Supplier<Consumer<byte[], byte[]>> clients;
  private final Decoder decoder;
  private final CaptureBatch batch;
  private final long turnNanos;
  private final CountDownLatch stopping = new CountDownLatch(1);
  private final Map<TopicPartition, Retry> stuck = new HashMap<>();
  private final Map<TopicPartition, Patience> patience = new HashMap<>();
  private final Retry reconnection = new Retry();
  private final Thread thread;
  @Nullable private Consumer<byte[], byte[]> first;

  /** Opens the first client, so that wrong settings keep the route from starting. */
  Reader(
      Route route,
      Supplier<Consumer<byte[], byte[]>> clients,
      Decoder decoder,
      CaptureBatch batch) {
    this.route = route;
    this.options = ((KafkaEndpoint) route.getEndpoint()).getConfiguration();
    this.clients = clients;
    this.decoder = decoder;
    this.batch = batch;
    Long interval = options.getMaxPollIntervalMs();
    this.turnNanos =
        interval == null
            ? LONGEST_TURN.toNanos()
            : Math.min(LONGEST_TURN.toNanos(), MILLISECONDS.toNanos(interval) / 4);
    this.first = clients.get();
    this.thread =
        route
            .getCamelContext()
            .getExecutorServiceManager()
            .newThread("VeracityKafka[" + route.getId() + "]", this::run);
  }

  void start() {
    thread.start();
  }

  void askToStop() {
    stopping.countDown();
  }

  void awaitEnd() {
    try {
      if (Thread.currentThread() != thread) {
        thread.join(options.getShutdownTimeout());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run() {
    do {
      try {
        Consumer<byte[], byte[]> client = first != null ? first : clients.get();
        first = null;
        try {
          read(client);
        } finally {
          // Closing revokes the partitions, which commits what is done.
          Thread.interrupted();
          client.close(CLOSING);
        }
      } catch (RuntimeException | Error e) {
        LOG.warn("{} can't read from Kafka, and keeps trying", route.getId(), e);
        pause(reconnection.failed());
      }
    } while (stopping.getCount() > 0);
  }

  private void read(Consumer<byte[], byte[]> client) {
    Offsets offsets = new Offsets(route.getId(), client, batch);
    stuck.clear();
    if (options.isTopicIsPattern()) {
      client.subscribe(Pattern.compile(options.getTopic()), offsets);
    } else {
      client.subscribe(
          Arrays.stream(options.getTopic().split(","))
              .map(String::strip)
              .collect(Collectors.toList()),
          offsets);
    }
    while (stopping.getCount() > 0) {
      boolean stored = offsets.commit();
      pauseWhatMustWait(client, stored && isOpen());
      ConsumerRecords<byte[], byte[]> polled = client.poll(POLL);
      reconnection.succeeded();
      long end = System.nanoTime() + turnNanos;
      for (TopicPartition partition : polled.partitions()) {
        List<ConsumerRecord<byte[], byte[]>> messages = polled.records(partition);
        String lane = TrailWatch.workflowOf(route) + "/" + partition.partition();
        int done = 0;
        while (stored
            && done < messages.size()
            && isOpen()
            && System.nanoTime() - end < 0
            && deliver(partition, lane, messages.get(done))) {
          done++;
        }
        if (done > 0) {
          offsets.reached(partition, messages.get(done - 1).offset() + 1);
        }
        if (done < messages.size()) {
          client.seek(partition, messages.get(done).offset());
        }
      }
    }
  }

  private void pauseWhatMustWait(Consumer<?, ?> client, boolean open) {
    Set<TopicPartition> ready = new HashSet<>(client.assignment());
    stuck.keySet().retainAll(ready);
    patience.keySet().retainAll(ready);
    Set<TopicPartition> waiting = new HashSet<>(ready);
    if (open) {
      waiting.removeIf(partition -> !stuck.containsKey(partition) || stuck.get(partition).isDue());
    }
    ready.removeAll(waiting);
    client.pause(waiting);
    client.resume(ready);
  }

  /** Whether the route has delivered the message, or put it in the batch. */
  private boolean deliver(
      TopicPartition partition, String lane, ConsumerRecord<byte[], byte[]> message) {
    Exchange exchange = decoder.exchangeOf(message);
    Fate fate = new Fate();
    Patience tries = patience.computeIfAbsent(partition, any -> new Patience());
    Deferral deferral =
        Deferral.attach(
            exchange,
            batch,
            fate,
            () -> Fingerprints.of(message.timestamp(), message.key(), message.value()),
            tries.allowsRetry());
    try (deferral) {
      route.getProcessor().process(exchange);
    } catch (Exception e) {
      exchange.setException(e);
    }
    // An interrupt that the route left behind would end the client's next call.
    Thread.interrupted();
    Exception thrown = exchange.getException();
    Deferral.Outcome outcome = deferral.outcome();
    if (outcome == Deferral.Outcome.HELD_BACK) {
      tries.heldBack();
    } else if (thrown == null && !exchange.isRollbackOnly() && !exchange.isRollbackOnlyLast()) {
      tries.finished(outcome);
      if (!stuck.isEmpty()) {
        stuck.remove(partition);
      }
      batch.count(message.topic(), lane, message.offset(), message.timestamp(), fate);
      return true;
    }
    long millis = stuck.computeIfAbsent(partition, any -> new Retry()).failed();
    if (isOpen()) {
      LOG.warn(
          "{} has neither delivered nor stored offset {} of {}, and tries again in {} ms: {}",
          route.getId(),
          message.offset(),
          partition,
          millis,
          thrown == null ? "it was rolled back" : Failures.messageOf(thrown));
    }
    return false;
  }

  /** Until the whole context has started, a target's route may be missing. */
  private boolean isOpen() {
    return stopping.getCount() > 0
        && route.getCamelContext().isStarted()
        && ServiceHelper.isStarted(route.getConsumer());
  }

  private void pause(long millis) {
    try {
      stopping.await(millis, MILLISECONDS);
    } catch (InterruptedException e) {
      // This thread is the reader's own, and only askToStop() ends it.
      LOG.debug("{} was interrupted", route.getId());
    }
  }
}
