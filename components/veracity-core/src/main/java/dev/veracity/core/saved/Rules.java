package dev.veracity.core.saved;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Caller;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.job.Jobs;
import dev.veracity.core.job.RepairStep;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.store.DocumentStore;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Saved repairs. Each has a {@code name} and {@code steps}, which have {@code when} and {@code
 * set}.
 */
public final class Rules {
  private final Shelf shelf;
  private final Jobs jobs;

  public Rules(DocumentStore store, Jobs jobs, Functions functions, ActivityLog log, Clock clock) {
    this.shelf =
        new Shelf(
            "rule", rule -> steps(rule).flatMap(step -> step.names(functions)), store, log, clock);
    this.jobs = jobs;
  }

  /** Only a rule that the caller could run is saved. */
  public Map<String, Object> save(
      Caller caller, Profile profile, String name, List<RepairStep> steps, boolean replace) {
    jobs.permit(caller, profile, JobRequest.repairBy(steps, false));
    Map<String, Object> content =
        Map.of("steps", steps.stream().map(RepairStep::toMap).collect(Collectors.toList()));
    return shelf.save(caller, profile, name, content, replace);
  }

  public Map<String, Object> get(Caller caller, Profile profile, String name) {
    return shelf.get(caller, profile, name);
  }

  public List<RepairStep> steps(Caller caller, Profile profile, String name) {
    return steps(get(caller, profile, name)).collect(Collectors.toList());
  }

  private static Stream<RepairStep> steps(Map<String, Object> rule) {
    return ((List<?>) rule.getOrDefault("steps", List.of())).stream().map(RepairStep::read);
  }

  public List<Map<String, Object>> list(Caller caller, Profile profile) {
    return shelf.list(caller, profile);
  }

  public void delete(Caller caller, Profile profile, String name) {
    shelf.delete(caller, profile, name);
  }
}
