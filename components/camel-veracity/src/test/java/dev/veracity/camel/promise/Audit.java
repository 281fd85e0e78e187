package dev.veracity.camel.promise;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.camel.collect.Agent;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.store.Job;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finishes the work of a trial, and accounts for each of its inputs. */
final class Audit {
  /** What one kill may repeat: a claim of the collection agent, and one of the error handler. */
  private static final int CLAIMED = Application.BATCH_SIZE + Agent.BATCH_SIZE;

  private final Trial trial;
  private final List<String> skus;
  private final List<String> records;
  private final List<String> states;
  private final List<Job> jobs;

  private Audit(Trial trial, Application application) {
    Parts parts = application.parts();
    this.trial = trial;
    skus = parts.values("payload.sku");
    records = parts.values("concatenate(id, ' ', payload.sku, ' ', payload.price)");
    states = parts.values("concatenate(state, ' after ', attempts, ' failures')");
    jobs =
        application.jobs().list(Parts.OPERATOR, "parts", Integer.MAX_VALUE).stream()
            .map(JobReport::job)
            .sorted(Comparator.comparingLong(Job::id))
            .collect(toList());
  }

  /** Gives the counts of what it has checked. */
  static Map<String, Long> of(Trial trial) throws Exception {
    Audit audit;
    try (Application application = trial.restart()) {
      application.collect();
      audit = new Audit(trial, application);
    }
    audit.everyInputIsDeliveredOrStoredOnce();
    audit.everyJobWasAppliedOnce();
    return Map.of(
        "records",
        (long) audit.records.size(),
        "jobs",
        (long) audit.jobs.size(),
        "jobs finished after a restart",
        audit.jobs.stream().filter(j -> j.resumes() > 0).count(),
        "deliveries repeated",
        audit.everyRecordWasDelivered());
  }

  private void everyInputIsDeliveredOrStoredOnce() {
    List<String> bad = new ArrayList<>(trial.said("done message "));
    List<String> good = new ArrayList<>();
    for (int file = 0; file < trial.inputs().files(); file++) {
      bad.addAll(Inputs.rows(file, false));
      good.addAll(Inputs.rows(file, true));
    }
    assertThat(minus(bad, skus)).as("lost").isEmpty();
    assertThat(minus(good, trial.said("good "))).as("good rows lost").isEmpty();
    assertThat(minus(trial.said("good "), good)).as("bad rows let through").isEmpty();
    Set<String> seen = new HashSet<>();
    assertThat(skus.stream().filter(sku -> !seen.add(sku))).as("stored twice").isEmpty();
    // A message that was never acknowledged may have been stored.
    assertThat(minus(minus(skus, bad), trial.said("sending "))).as("never sent").isEmpty();
  }

  /** Every job was about all records, so one price follows from the list of jobs. */
  private void everyJobWasAppliedOnce() {
    Map<String, Integer> priceBefore = new HashMap<>();
    int price = Inputs.BAD_PRICE;
    for (Job job : jobs) {
      assertThat(job.phase()).as("job %d", job.id()).isEqualTo(Job.Phase.DONE);
      assertThat(job.counts().changed()).as("changed by job %d", job.id()).isEqualTo(skus.size());
      priceBefore.put(Long.toString(job.id()), price);
      String action = job.order().action();
      price =
          action.equals("undo")
              ? priceBefore.get(job.order().arguments().get(0))
              : price + (action.equals("repair") ? 1 : Application.LAST_REPAIR);
    }
    assertThat(minus(trial.said("done job "), priceBefore.keySet())).as("jobs lost").isEmpty();
    String ending = " " + price;
    assertThat(records.stream().filter(record -> !record.endsWith(ending)))
        .as("records whose price is not %d", price)
        .isEmpty();
  }

  /** Gives how many deliveries were repeats. */
  private long everyRecordWasDelivered() {
    List<String> delivered = trial.said("delivered ");
    assertThat(new HashSet<>(states)).containsExactly("REPROCESSED after 0 failures");
    assertThat(minus(records, delivered)).as("never delivered").isEmpty();
    assertThat(minus(delivered, records)).as("delivered with another id or price").isEmpty();
    long repeats = (long) delivered.size() - records.size();
    assertThat(repeats).as("deliveries repeated").isLessThanOrEqualTo(2L * CLAIMED);
    return repeats;
  }

  private static Set<String> minus(Collection<String> all, Collection<String> some) {
    Set<String> rest = new HashSet<>(all);
    some.forEach(rest::remove);
    return rest;
  }
}
