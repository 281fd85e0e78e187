package dev.veracity.camel.ops;

import dev.veracity.camel.trail.TrailWatch;
import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.request.Catalog;
import dev.veracity.core.request.Parameter;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.work.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.Route;

/** What one exchange asks of the catalog. */
final class Request {
  private final Options options;
  private final Operations operations;
  private final Profile profile;
  private final Exchange exchange;

  Request(OperationsEndpoint uri, Operations operations, Profile profile, Exchange exchange) {
    this.options = new Options(uri, exchange);
    this.operations = operations;
    this.profile = profile;
    this.exchange = exchange;
  }

  Options options() {
    return options;
  }

  Operations operations() {
    return operations;
  }

  Profile profile() {
    return profile;
  }

  Exchange exchange() {
    return exchange;
  }

  /** The route in which the exchange began. */
  String workflow() {
    String routeId = exchange.getFromRouteId();
    Route route = routeId == null ? null : exchange.getContext().getRoute(routeId);
    return route == null ? OperationsComponent.SCHEME : TrailWatch.workflowOf(route);
  }

  Caller caller() {
    return Caller.trusted(workflow());
  }

  @Nullable
  String type() {
    return options.type();
  }

  Path out() {
    return options.out();
  }

  Selection selection() {
    return with(Catalog.named("count").parameters()).selection();
  }

  View view() {
    return with(Catalog.named("search").parameters()).view(Long.MAX_VALUE);
  }

  /** The operation's result, or a list if it can have many. */
  Object run(Operation operation) {
    return run(operation, Map.of());
  }

  /** The same, with these parameters in place of the options. */
  Object run(Operation operation, Map<Parameter, Object> instead) {
    List<Map<String, Object>> results = new ArrayList<>();
    operation.entry().run(with(operation.entry().parameters(), instead), results::add);
    return operation.entry().givesMany() ? results : results.get(0);
  }

  /** A request of the catalog's that has these parameters alone. */
  dev.veracity.core.request.Request with(List<Parameter> parameters) {
    return with(parameters, Map.of());
  }

  private dev.veracity.core.request.Request with(
      List<Parameter> parameters, Map<Parameter, Object> instead) {
    Map<String, Object> values = new HashMap<>();
    for (Parameter parameter : parameters) {
      // A route keeps the version of the profile that it started with.
      Object value =
          parameter == Parameter.VERSION ? Profiles.hash(profile) : options.get(parameter);
      if (value != null) {
        values.put(parameter.toString(), value);
      }
    }
    instead.forEach((parameter, value) -> values.put(parameter.toString(), value));
    return new dev.veracity.core.request.Request(operations, caller(), values, Progress.NONE);
  }
}
