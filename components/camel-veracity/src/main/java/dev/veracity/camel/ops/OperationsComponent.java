package dev.veracity.camel.ops;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.camel.uri.VerbatimComponent;
import dev.veracity.core.error.UsageException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.camel.Endpoint;
import org.apache.camel.spi.annotations.Component;

/** Runs the command line's operations from a route, on the {@code veracity} component's store. */
@Component(OperationsComponent.SCHEME)
public class OperationsComponent extends VerbatimComponent {
  public static final String SCHEME = "veracity-ops";

  private static final List<String> FOR_ALL = List.of("operation", "profile");
  private static final List<String> REPEATABLE =
      List.of("set", "id", "fields", "sort", "by", "tags");

  @Override
  protected Endpoint createEndpoint(String uri, String remaining, Map<String, Object> parameters)
      throws Exception {
    Operation operation = Operation.named(Objects.toString(parameters.get("operation"), ""));
    List<String> foreign = new ArrayList<>(parameters.keySet());
    foreign.removeAll(FOR_ALL);
    foreign.removeAll(operation.options());
    if (!foreign.isEmpty()) {
      throw new UsageException(
          String.format(
              "The operation %s has no option '%s'. It takes %s. Write a value that holds & as RAW(value).",
              operation, foreign.get(0), String.join(", ", operation.options())));
    }
    parameters.replaceAll(
        (option, value) -> value instanceof List ? joined(option, (List<?>) value) : value);

    VeracityComponent veracity = VeracityComponent.of(getCamelContext());
    OperationsEndpoint endpoint = new OperationsEndpoint(uri, this, veracity, remaining);
    setProperties(endpoint, parameters);
    if (endpoint.getProfile() != null) {
      veracity.addProfile(endpoint.getProfile());
    }
    return endpoint;
  }

  private static String joined(String option, List<?> values) {
    if (!REPEATABLE.contains(option)) {
      throw new UsageException("The option " + option + " can be given only once.");
    }
    return values.stream().map(String::valueOf).collect(Collectors.joining(", "));
  }
}
