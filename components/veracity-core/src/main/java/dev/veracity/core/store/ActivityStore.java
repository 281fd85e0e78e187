package dev.veracity.core.store;

import java.util.List;
import javax.annotation.Nullable;

/** The log of who did what. */
public interface ActivityStore {
  void add(Activity activity);

  /** Newest first, of one profile or of all. */
  List<Activity> list(@Nullable String profile, int limit);
}
