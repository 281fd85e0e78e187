package dev.veracity.camel.ops;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.core.error.UsageException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.camel.Endpoint;
import org.apache.camel.spi.annotations.Component;
import org.apache.camel.support.DefaultComponent;
import org.apache.camel.util.URISupport;
import org.apache.camel.util.UnsafeUriCharactersEncoder;

/** Runs the command line's operations from a route, on the {@code veracity} component's store. */
@Component(OperationsComponent.SCHEME)
public class OperationsComponent extends DefaultComponent {
  public static final String SCHEME = "veracity-ops";

  private static final List<String> FOR_ALL = List.of("operation", "profile");
  private static final List<String> REPEATABLE =
      List.of("set", "id", "fields", "sort", "by", "tags");

  /** Expressions arrive as they were written. Camel would turn each + into a space. */
  @Override
  public boolean useRawUri() {
    return true;
  }

  @Override
  public Endpoint createEndpoint(String uri, Map<String, Object> properties) throws Exception {
    if (!uri.startsWith(SCHEME + "://")) {
      return super.createEndpoint(uri, properties);
    }
    // This is Camel's normal form, in which toD and recipientList pass a URI on. It is encoded.
    Map<String, Object> decoded =
        URISupport.parseParameters(new URI(UnsafeUriCharactersEncoder.encode(uri)));
    if (properties != null) {
      decoded.putAll(properties);
    }
    OperationsEndpoint endpoint =
        (OperationsEndpoint) super.createEndpoint(URISupport.stripQuery(uri), decoded);
    endpoint.identifyAs(uri);
    return endpoint;
  }

  @Override
  protected void validateURI(String uri, String path, Map<String, Object> parameters) {
    // Camel refuses && and a second ://, which an expression or a target may well hold.
  }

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
