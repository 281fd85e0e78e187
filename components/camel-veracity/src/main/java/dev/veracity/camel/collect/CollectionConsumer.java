package dev.veracity.camel.collect;

import dev.veracity.camel.VeracityEndpoint;
import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.collect.CollectOrder;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import dev.veracity.core.request.Parameter;
import dev.veracity.core.request.Request;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.work.Progress;
import java.util.HashMap;
import java.util.Map;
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
            selection(operations, profile, Caller.trusted(name)),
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

  private Selection selection(Operations operations, Profile profile, Caller caller) {
    Map<String, Object> values = new HashMap<>();
    values.put(Parameter.PROFILE.toString(), profile.name());
    values.put(Parameter.VERSION.toString(), Profiles.hash(profile));
    values.put(Parameter.BATCHES.toString(), endpoint.getInputType() == InputType.BATCH);
    values.put(Parameter.TYPE.toString(), endpoint.getUdrType());
    values.put(Parameter.FILTER.toString(), endpoint.getFilter());
    values.put(Parameter.WHERE.toString(), endpoint.getWhere());
    Selection selection = new Request(operations, caller, values, Progress.NONE).selection();
    if (selection.inputType() != endpoint.getInputType()) {
      throw new UsageException(
          "The filter '" + endpoint.getFilter() + "' selects batches. Add inputType=batch.");
    }
    return endpoint.getErrorCode() == null
        ? selection
        : selection.withErrorCode(endpoint.getErrorCode());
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
