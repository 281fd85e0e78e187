package dev.veracity.core.job;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Role;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.work.Progress;
import java.time.Clock;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;

/**
 * Deletes the finished records and batches that the profile's {@code retention} no longer keeps.
 */
public final class Purge {
  private final Jobs jobs;
  private final Clock clock;

  public Purge(Jobs jobs, Clock clock) {
    this.jobs = jobs;
    this.clock = clock;
  }

  /** Gives how many {@code records} and {@code batches} it deleted, or in a preview would. */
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
    StringJoiner expired = new StringJoiner(" or ");
    profile
        .retention()
        .forEach(
            (state, kept) ->
                expired.add(
                    String.format(
                        "(state = \"%s\" and updated_time <= \"%s\")", state, now.minus(kept))));
    Expression condition = Expression.parse(expired.toString(), Functions.builtIn());

    Map<String, Object> deleted = new LinkedHashMap<>();
    for (InputType inputType : InputType.values()) {
      Selection selection = Selection.all(profile, inputType).where(condition);
      try (Draft draft = jobs.prepare(caller, selection, JobRequest.purge(), progress)) {
        // A purge that finds nothing, as most scheduled ones do, leaves no job behind.
        long count =
            preview || draft.matched() == 0
                ? draft.matched()
                : draft.confirm(progress).job().counts().changed();
        deleted.put(inputType == InputType.UDR ? "records" : "batches", count);
      }
    }
    return deleted;
  }
}
