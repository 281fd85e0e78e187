package dev.veracity.core.collect;

import dev.veracity.core.record.Destination;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.store.Presence;
import dev.veracity.core.store.Store;
import java.util.Objects;
import java.util.Set;
import javax.annotation.Nullable;

/** The collection agents and error handlers that run for a profile, on any node. */
public final class Roster {
  private final Set<String> posts;

  public Roster(Store store, String profile) {
    this.posts = Set.copyOf(Presence.in(store, list(profile)));
  }

  static Presence join(Store store, CollectOrder order) {
    Selection selection = order.selection();
    return Presence.enter(
        store,
        list(selection.profile().name()),
        order.route() == null
            ? agent(selection.inputType(), selection.udrType())
            : handler(order.route()));
  }

  static Presence join(Store store, String profile, @Nullable String udrType) {
    return Presence.enter(store, list(profile), agent(InputType.UDR, udrType));
  }

  /** Whether one of them looks for records of this source that are released to there. */
  public boolean serves(Source source, Destination destination) {
    return destination == Destination.ROUTE
        ? posts.contains(handler(source.workflow()))
        : posts.contains(agent(source.inputType(), null))
            || posts.contains(agent(source.inputType(), source.udrType()));
  }

  private static String agent(InputType inputType, @Nullable String udrType) {
    return inputType + " " + Objects.toString(udrType, "");
  }

  private static String handler(String route) {
    return "route " + route;
  }

  private static String list(String profile) {
    return "collector/" + profile;
  }
}
