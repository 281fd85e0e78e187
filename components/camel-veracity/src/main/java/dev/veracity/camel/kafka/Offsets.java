package dev.veracity.camel.kafka;

import dev.veracity.core.capture.CaptureBatch;
import dev.veracity.core.error.StoreException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import org.apache.kafka.clients.consumer.CommitFailedException;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerRebalanceListener;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.errors.RebalanceInProgressException;
import org.apache.kafka.common.errors.RetriableException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** How far one client has come. The only place that commits, and it stores the batch first. */
final class Offsets implements ConsumerRebalanceListener {
  private static final Logger LOG = LoggerFactory.getLogger(Offsets.class);
  private static final Duration COMMITTING = Duration.ofSeconds(10);

  private final String routeId;
  private final Consumer<?, ?> client;
  private final CaptureBatch batch;
  private final Map<TopicPartition, OffsetAndMetadata> uncommitted = new HashMap<>();
  private final Retry outage = new Retry();

  Offsets(String routeId, Consumer<?, ?> client, CaptureBatch batch) {
    this.routeId = routeId;
    this.client = client;
    this.batch = batch;
  }

  /** Every message before this offset is delivered, stored or in the batch. */
  void reached(TopicPartition partition, long offset) {
    uncommitted.put(partition, new OffsetAndMetadata(offset));
  }

  /**
   * False while the store is down. The batch is kept for the next try, so that the good messages
   * around its records need not be delivered again.
   */
  boolean commit() {
    if (!outage.isDue() || !store()) {
      return false;
    }
    try {
      if (!uncommitted.isEmpty()) {
        client.commitSync(uncommitted, COMMITTING);
        uncommitted.clear();
      }
    } catch (RebalanceInProgressException | CommitFailedException | RetriableException e) {
      // The next poll settles who has the partitions. If it is still this client, it tries again.
      LOG.info("{} could not commit its offsets yet: {}", routeId, e.getMessage());
    }
    return true;
  }

  private boolean store() {
    try {
      batch.write();
    } catch (StoreException e) {
      if (!outage.isFailing()) {
        LOG.warn("{} reads no more until the store is back: {}", routeId, e.getMessage());
      }
      outage.failed();
      return false;
    }
    if (outage.isFailing()) {
      LOG.info("{} reads on, now that the store is back", routeId);
    }
    outage.succeeded();
    return true;
  }

  /** Where a group first starts is committed, or "latest" would skip more after each restart. */
  @Override
  public void onPartitionsAssigned(Collection<TopicPartition> partitions) {
    Map<TopicPartition, OffsetAndMetadata> known = client.committed(new HashSet<>(partitions));
    partitions.stream()
        .filter(partition -> known.get(partition) == null)
        .forEach(partition -> reached(partition, client.position(partition)));
  }

  @Override
  public void onPartitionsRevoked(Collection<TopicPartition> partitions) {
    try {
      commit();
    } finally {
      onPartitionsLost(partitions);
    }
  }

  @Override
  public void onPartitionsLost(Collection<TopicPartition> partitions) {
    uncommitted.keySet().removeAll(partitions);
  }
}
