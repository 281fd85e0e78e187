package dev.veracity.core.job;

import dev.veracity.core.access.Mask;
import dev.veracity.core.store.Job;
import dev.veracity.core.store.JobOrder;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** What a job did, or in a preview would do: matched = changed + skipped + failed. */
public final class JobReport {
  private final Job job;
  private final List<Map<String, Object>> reasons;
  private final List<Sample> samples;
  private final Mask mask;

  JobReport(Job job, List<Map<String, Object>> reasons, List<Sample> samples, Mask mask) {
    this.job = job;
    this.reasons = List.copyOf(reasons);
    this.samples =
        samples.stream().map(sample -> sample.through(mask)).collect(Collectors.toList());
    this.mask = mask;
  }

  /** That of a preview has the id 0. */
  public Job job() {
    return job;
  }

  /**
   * Each has an {@code outcome} (skipped or failed), a {@code reason}, a {@code count} and some
   * {@code ids}.
   */
  public List<Map<String, Object>> reasons() {
    return reasons;
  }

  /** The first records that a previewed repair would change. */
  public List<Sample> samples() {
    return samples;
  }

  /** The outcome, as the command that ran the job prints it. */
  public Map<String, Object> toMap() {
    Map<String, Object> map = outcome(job);
    if (!reasons.isEmpty()) {
      map.put("reasons", reasons);
    }
    if (!samples.isEmpty()) {
      map.put("samples", samples.stream().map(Sample::toMap).collect(Collectors.toList()));
    }
    return map;
  }

  /** The outcome, with who asked for what, and when. */
  public Map<String, Object> describe() {
    Map<String, Object> map = toMap();
    JobOrder order = job.order();
    Instant end = job.endTime();
    map.put("status", job.phase().name());
    map.put("action", order.action());
    map.put(
        "arguments",
        order.action().equals(JobRequest.UNDO)
            ? order.arguments().subList(0, 1)
            : order.arguments().stream().map(mask::expression).collect(Collectors.toList()));
    map.put("profile", order.profile());
    map.put("selection", mask.expression(order.selection()));
    map.putAll(Pace.of(order).toMap());
    map.put("user", order.caller());
    map.put("start_time", job.startTime().toString());
    map.put("end_time", end == null ? null : end.toString());
    return map;
  }

  static Map<String, Object> outcome(Job job) {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("job", job.id() == 0 ? null : job.id());
    map.put("matched", job.matched());
    map.put("changed", job.counts().changed());
    map.put("skipped", job.counts().skipped());
    map.put("failed", job.counts().failed());
    if (JobRequest.of(job.order()).checks()) {
      map.put("valid", job.counts().valid());
    }
    Optional.ofNullable(job.order().terms().get(RuleMarks.TERM))
        .ifPresent(rule -> map.put("rule", rule));
    return map;
  }
}
