package dev.veracity.core.access;

import dev.veracity.core.profile.Profiles;
import dev.veracity.core.store.Activity;
import dev.veracity.core.store.ActivityStore;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.annotation.Nullable;

/** Who did what, to which selection, with what result. */
public final class ActivityLog {
  private final ActivityStore store;
  private final Profiles profiles;
  private final Clock clock;

  public ActivityLog(ActivityStore store, Profiles profiles, Clock clock) {
    this.profiles = profiles;
    this.store = store;
    this.clock = clock;
  }

  public void add(
      String caller, String profile, String operation, String subject, Map<String, Object> result) {
    store.add(new Activity(clock.instant(), caller, profile, operation, subject, result));
  }

  /** The newest entries that the caller may see, of one profile or of all. */
  public List<Map<String, Object>> list(Caller caller, @Nullable String profile, int limit) {
    List<Map<String, Object>> entries = new ArrayList<>();
    Function<String, Mask> masks = Mask.byProfile(caller, profiles);
    for (Activity activity :
        caller.newest(
            profile,
            profiles,
            name -> store.list(name, limit),
            Comparator.comparing(Activity::time),
            limit)) {
      boolean aboutUsers = activity.profile().equals(Caller.EVERY_PROFILE);
      if (caller.has(aboutUsers ? Role.ADMIN : Role.VIEWER, activity.profile())) {
        Map<String, Object> entry = new LinkedHashMap<>();
        entry.put("time", activity.time().toString());
        entry.put("user", activity.caller());
        entry.put("profile", activity.profile());
        entry.put("operation", activity.operation());
        entry.put("subject", masks.apply(activity.profile()).expression(activity.subject()));
        entry.put("result", activity.result());
        entries.add(entry);
      }
    }
    return entries;
  }
}
