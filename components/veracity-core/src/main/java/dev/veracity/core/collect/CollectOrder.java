package dev.veracity.core.collect;

import dev.veracity.core.access.Caller;
import dev.veracity.core.record.Destination;
import dev.veracity.core.record.State;
import dev.veracity.core.selection.Selection;
import java.util.Set;
import javax.annotation.Nullable;

/** Which records a collector takes. */
public final class CollectOrder {
  private final Caller caller;
  private final Selection selection;
  @Nullable private final String route;
  private final Set<State> releases;
  private final int batchSize;

  public CollectOrder(
      Caller caller,
      Selection selection,
      @Nullable String route,
      Set<State> releases,
      int batchSize) {
    this.caller = caller;
    this.selection = selection;
    this.route = route;
    this.releases = releases;
    this.batchSize = batchSize;
  }

  public Caller caller() {
    return caller;
  }

  public Selection selection() {
    return selection;
  }

  /**
   * If set, it takes what this route's error handler captured and is to get back; if not, what is
   * released to the collectors.
   */
  @Nullable
  public String route() {
    return route;
  }

  /** The states, of NEW and UPDATED, in which it releases records itself, each version once. */
  public Set<State> releases() {
    return releases;
  }

  /** The most records that it claims at once. */
  public int batchSize() {
    return batchSize;
  }

  Destination destination() {
    return route == null ? Destination.COLLECTORS : Destination.ROUTE;
  }
}
