package dev.veracity.camel.validate;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.camel.trail.TrailWatch;
import dev.veracity.camel.uri.VerbatimComponent;
import java.util.Map;
import org.apache.camel.Endpoint;
import org.apache.camel.spi.annotations.Component;

/**
 * Makes the {@code veracity-validate:} endpoints. The store is the {@code veracity} component's.
 */
@Component(ValidateComponent.SCHEME)
public class ValidateComponent extends VerbatimComponent {
  static final String SCHEME = "veracity-validate";

  @Override
  protected Endpoint createEndpoint(String uri, String remaining, Map<String, Object> parameters)
      throws Exception {
    String[] path = remaining.split("/", 2);
    ValidateEndpoint endpoint =
        new ValidateEndpoint(uri, this, path[0], path.length > 1 ? path[1] : null);
    setProperties(endpoint, parameters);
    VeracityComponent veracity = VeracityComponent.of(getCamelContext());
    if (endpoint.getProfile() != null) {
      veracity.addProfile(endpoint.getProfile());
    }
    TrailWatch.install(getCamelContext());
    return endpoint;
  }
}
