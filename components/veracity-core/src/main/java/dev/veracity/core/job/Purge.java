package dev.veracity.core.job;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Role;
import dev.veracity.core.duplicate.Pool;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.store.KeyStore;
import dev.veracity.core.work.Progress;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/** Deletes what the profile's {@code retention} no longer keeps. */
public final class Purge {
  private final Jobs jobs;
  private final KeyStore keys;
  private final ActivityLog log;
  private final Clock clock;

  public Purge(Jobs jobs, KeyStore keys, ActivityLog log, Clock clock) {
    this.jobs = jobs;
    this.keys = keys;
    this.log = log;
    this.clock = clock;
  }

  /**
   * Gives how many {@code records} and {@code batches} it deleted, or in a preview would, and how
   * many {@code keys} if those have an age.
   */
  public Map<String, Object> run(
      Caller caller, Profile profile, boolean preview, Progress progress) {
    caller.require(Role.OPERATOR, profile.name());
    if (profile.retention().isEmpty()) {
      throw new UsageException(
          "The profile "
              + profile.name()
              + " keeps everything. To purge, give it a setting such as retention: {reprocessed: 30d, deleteApproved: 7d}.");
    }
    Instant now = clock.instant();
    Map<String, Object> deleted = new LinkedHashMap<>();
    for (InputType inputType : InputType.values()) {
      Selection selection = Selection.all(profile, inputType).where(expired(profile, now));
      try (Draft draft = jobs.prepare(caller, selection, JobRequest.purge(), progress)) {
        // A purge that finds nothing, as most scheduled ones do, leaves no job behind.
        long count =
            preview || draft.matched() == 0
                ? draft.matched()
                : draft.confirm(progress).job().counts().changed();
        deleted.put(inputType == InputType.UDR ? "records" : "batches", count);
      }
    }
    Duration keyAge = profile.retention().keys();
    if (keyAge != null) {
      deleted.put("keys", forgetKeys(caller, profile, now.minus(keyAge), preview));
    }
    return deleted;
  }

  private static Expression expired(Profile profile, Instant now) {
    StringJoiner expired = new StringJoiner(" or ").setEmptyValue("false");
    profile
        .retention()
        .states()
        .forEach(
            (state, kept) ->
                expired.add(
                    String.format(
                        "(state = \"%s\" and updated_time <= \"%s\")", state, now.minus(kept))));
    return Expression.parse(expired.toString(), Functions.builtIn());
  }

  private long forgetKeys(Caller caller, Profile profile, Instant until, boolean preview) {
    long pool = Pool.ROWS.of(profile);
    if (preview) {
      return keys.countExpired(pool, until);
    }
    long count = keys.expire(pool, until);
    if (count > 0) {
      log.add(caller.name(), profile.name(), "purge", "duplicate keys", Map.of("keys", count));
    }
    return count;
  }
}
