package dev.veracity.core.job;

import dev.veracity.core.collect.Roster;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.Status;
import dev.veracity.core.store.Job;
import dev.veracity.core.store.JobPart;
import dev.veracity.core.store.Store;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;

/** What the report of a release says of its deliveries. */
final class DeliveryReport {
  private DeliveryReport() {}

  /** It has a {@code delivery}, and may have a {@code notice}. */
  static Map<String, Object> of(Store store, Job job) {
    Roster roster = new Roster(store, job.order().profile());
    AtomicLong unattended = new AtomicLong();
    Deliveries deliveries =
        Deliveries.of(
            store, job, 0, waiting -> unattended.addAndGet(unattended(store, roster, waiting)));
    Map<String, Object> delivery = new LinkedHashMap<>();
    delivery.put("delivered", deliveries.delivered());
    delivery.put("failed_again", deliveries.failed());
    delivery.put("waiting", deliveries.waiting());
    delivery.put("recalled", deliveries.recalled());
    delivery.put("deleted", Math.max(0, job.counts().changed() - deliveries.traced()));
    delivery.put("not_released", job.matched() - job.counts().total());
    delivery.put("without_collector", unattended.get());
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("delivery", delivery);
    notice(job, deliveries, unattended.get()).ifPresent(text -> map.put("notice", text));
    return map;
  }

  /** How many of these wait for an agent or a route that is not running. */
  private static long unattended(Store store, Roster roster, List<JobPart> waiting) {
    Map<Long, BitSet> offsets =
        waiting.stream().collect(Collectors.toMap(JobPart::blockId, JobPart::offsets));
    return store.blocks().get(List.copyOf(offsets.keySet())).stream()
        .mapToLong(
            block -> unattended(roster, block, Objects.requireNonNull(offsets.get(block.id()))))
        .sum();
  }

  private static long unattended(Roster roster, Block block, BitSet waiting) {
    return waiting.stream()
        .filter(offset -> !block.isClaimed(offset))
        .mapToObj(block::status)
        .filter(Objects::nonNull)
        .map(Status::destination)
        .filter(
            destination ->
                destination != null && !roster.serves(block.label().source(), destination))
        .count();
  }

  private static Optional<String> notice(Job job, Deliveries deliveries, long unattended) {
    Pace pace = Pace.of(job.order());
    List<String> sentences = new ArrayList<>();
    if (job.phase() == Job.Phase.HELD) {
      sentences.add(
          "The trial failed: "
              + deliveries.delivered()
              + " of "
              + pace.trial()
              + " were delivered, and it takes "
              + pace.needed()
              + ". Cancel the job, or resume it to release the rest anyway.");
    } else if (job.phase() == Job.Phase.RUNNING && Pacer.isOnTrial(job)) {
      sentences.add(
          "The rest follow if "
              + pace.needed()
              + " of the trial's "
              + pace.trial()
              + " are delivered.");
    }
    if (unattended > 0) {
      sentences.add(
          "No collector is running for "
              + unattended
              + " of the released records. Start their route or a collection agent, or collect them to a file.");
    }
    return sentences.isEmpty() ? Optional.empty() : Optional.of(String.join(" ", sentences));
  }
}
