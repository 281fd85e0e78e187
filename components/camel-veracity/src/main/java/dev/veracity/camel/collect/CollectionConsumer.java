package dev.veracity.camel.collect;

import dev.veracity.camel.VeracityEndpoint;
import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.collect.CollectOrder;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.State;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.Nullable;
import org.apache.camel.Processor;
import org.apache.camel.Suspendable;
import org.apache.camel.support.DefaultConsumer;

/** The collection agent of a route. */
public final class CollectionConsumer extends DefaultConsumer implements Suspendable {
  private final VeracityEndpoint endpoint;
  @Nullable private Agent agent;

  public CollectionConsumer(VeracityEndpoint endpoint, Processor processor) {
    super(endpoint, processor);
    this.endpoint = endpoint;
  }

  @Override
  protected void doStart() throws Exception {
    super.doStart();
    Operations operations = endpoint.getComponent().operations();
    Profile profile = endpoint.getComponent().profile(endpoint.getName(), endpoint.getProfile());
    String name = Objects.toString(getRouteId(), "collector");
    Set<State> states =
        View.split(endpoint.getStates()).stream().map(State::parse).collect(Collectors.toSet());
    CollectOrder order =
        new CollectOrder(
            Caller.trusted(name),
            selection(operations, profile),
            null,
            states,
            endpoint.getBatchSize());
    Courier courier =
        new Courier(
            endpoint,
            getProcessor(),
            name,
            operations,
            profile,
            endpoint.getOutput() == VeracityEndpoint.Output.ENVELOPE);
    agent =
        new Agent(
            endpoint.getCamelContext(),
            operations.collect().collector(order),
            courier,
            this::isStarted,
            endpoint.getDelay(),
            endpoint.getRate());
    agent.start();
  }

  private Selection selection(Operations operations, Profile profile) {
    Selection selection =
        Selection.all(profile, endpoint.getInputType()).ofType(endpoint.getUdrType());
    if (endpoint.getErrorCode() != null) {
      selection = selection.withErrorCode(endpoint.getErrorCode());
    }
    return endpoint.getWhere() == null
        ? selection
        : selection.where(operations.expression(endpoint.getWhere()));
  }

  @Override
  protected void doStop() throws Exception {
    if (agent != null) {
      agent.stop();
      agent = null;
    }
    super.doStop();
  }
}
