package dev.veracity.routes;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.core.store.Presence;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.Processor;
import org.apache.camel.support.service.ServiceSupport;

/** Makes a route that collects on a timer count as an agent, from its first turn until it stops. */
final class RosterEntry extends ServiceSupport implements Processor {
  private final String profile;
  @Nullable private final String type;
  @Nullable private volatile Presence presence;

  RosterEntry(Parameters given) {
    this.profile = given.required(Parameters.PROFILE);
    this.type = given.text("type");
  }

  @Override
  public void process(Exchange exchange) {
    if (presence == null) {
      presence =
          VeracityComponent.of(exchange.getContext())
              .operations()
              .collect()
              .joinRoster(profile, type);
    }
  }

  @Override
  protected void doStop() {
    Presence held = presence;
    presence = null;
    if (held != null) {
      held.close();
    }
  }
}
