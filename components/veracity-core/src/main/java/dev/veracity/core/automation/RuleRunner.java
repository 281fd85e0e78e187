package dev.veracity.core.automation;

import dev.veracity.core.access.Caller;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.job.Draft;
import dev.veracity.core.job.Jobs;
import dev.veracity.core.job.RuleMarks;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.Presence;
import dev.veracity.core.store.Store;
import dev.veracity.core.work.Progress;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Runs the automatic rules of every profile on the records that are due, as ordinary jobs. */
public final class RuleRunner {
  private static final Logger LOG = LoggerFactory.getLogger(RuleRunner.class);
  private static final int RECENT_JOBS = 10;

  private final Store store;
  private final Automations automations;
  private final Profiles profiles;
  private final Jobs jobs;
  private final Functions functions;
  private final Clock clock;
  private final Map<String, Watch> watches = new HashMap<>();
  private final Set<String> warned = new HashSet<>();

  public RuleRunner(
      Store store,
      Automations automations,
      Profiles profiles,
      Jobs jobs,
      Functions functions,
      Clock clock) {
    this.store = store;
    this.automations = automations;
    this.profiles = profiles;
    this.jobs = jobs;
    this.functions = functions;
    this.clock = clock;
  }

  /**
   * Gives every rule one turn, in the order of their names. True if any had records that were due.
   */
  public synchronized boolean round() {
    Set<String> present = new HashSet<>();
    boolean busy = false;
    for (String profile : profiles.names()) {
      List<Automation> all = automations.all(profile);
      Object totals = all.isEmpty() ? Set.of() : totals(profile);
      for (Automation automation : all) {
        present.add(automation.id());
        busy |= guardedTurn(automation, profile, totals);
      }
    }
    watches.keySet().retainAll(present);
    warned.retainAll(present);
    return busy;
  }

  /** A rule that can't run here must not keep the others from running. */
  private boolean guardedTurn(Automation automation, String profile, Object totals) {
    try {
      return turn(automation, profile, totals);
    } catch (StoreException outage) {
      throw outage;
    } catch (RuntimeException e) {
      watch(automation).rest(totals);
      if (warned.add(automation.id())) {
        LOG.warn(
            "The automatic rule '{}' of {} can't run in this process: {}",
            automation.name(),
            profile,
            e.getMessage());
      }
      return false;
    }
  }

  private boolean turn(Automation automation, String profileName, Object totals) {
    Watch watch = watch(automation);
    Instant now = clock.instant();
    if (watch.isQuiet(totals, now)) {
      return false;
    }
    Profile profile = profiles.named(profileName);
    Caller owner = automations.runsAs(automation, profile).orElse(null);
    if (owner == null) {
      watch.rest(totals);
      return false;
    }
    // A record in any other state is in a person's hands.
    Selection selection =
        automation
            .selection(profile, functions)
            .where(Expression.parse("state = \"NEW\"", functions));
    Predicate<StoredRecord> repairable =
        automation.attempts().isRetry() ? record -> true : jobs.changedByRepair(automation.steps());
    if (!watch.look(
        Scan.of(owner, store.blocks(), selection, clock), selection, repairable, totals, now)) {
      return false;
    }
    // Of two nodes that enter together, at least one sees the other and tries again later.
    String runners = "automation-runner/" + profileName;
    Presence presence = Presence.enter(store, runners, automation.name());
    try (presence) {
      if (Presence.in(store, runners).size() == 1) {
        try (Draft draft =
            jobs.prepareForRule(
                owner,
                selection,
                automation.request(),
                automation.name(),
                scan -> watch.dueIn(scan, repairable, now))) {
          // Finding the records takes time, and so did the turns of the rules before this one.
          if (draft.matched() > 0 && automations.stillRuns(automation, profile)) {
            draft.confirm(Progress.NONE);
          }
        }
      }
    }
    return true;
  }

  private Watch watch(Automation automation) {
    return watches.computeIfAbsent(automation.id(), id -> new Watch(automation));
  }

  /** A value that changes when a record arrives or fails again, or a person changes one. */
  private Object totals(String profile) {
    return List.of(counts(profile), recentJobs(profile));
  }

  /** A tag or a note changes no count. A rule's own job must not wake it, as it may have failed. */
  private Object recentJobs(String profile) {
    return store.jobs().list(profile, RECENT_JOBS).stream()
        .filter(job -> !RuleMarks.isOfRule(job.order()))
        .map(job -> List.of(job.id(), job.counts().changed()))
        .collect(Collectors.toList());
  }

  private Object counts(String profile) {
    return store.blocks().totals(profile).stream()
        .map(
            total ->
                List.<Object>of(
                    total.inputType(),
                    total.state(),
                    total.pending(),
                    total.deleted(),
                    total.errorCode(),
                    total.records(),
                    total.failures()))
        .collect(Collectors.toSet());
  }
}
