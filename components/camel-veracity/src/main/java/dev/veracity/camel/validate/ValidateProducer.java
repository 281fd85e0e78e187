package dev.veracity.camel.validate;

import static java.util.Objects.requireNonNull;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.support.DefaultProducer;

/** Loads the profile each time that its route starts. */
final class ValidateProducer extends DefaultProducer {
  private final ValidateEndpoint endpoint;
  @Nullable private volatile Gate gate;

  ValidateProducer(ValidateEndpoint endpoint) {
    super(endpoint);
    this.endpoint = endpoint;
  }

  @Override
  protected void doStart() throws Exception {
    super.doStart();
    VeracityComponent veracity = VeracityComponent.of(endpoint.getCamelContext());
    Profile profile = veracity.profile(endpoint.getName(), endpoint.getProfile());
    RecordType type = profile.typeOrOnly(endpoint.getType());
    if (type == null) {
      throw new UsageException(
          "The profile "
              + profile.name()
              + " has no types, so there is nothing to check. Load its file with the option profile.");
    }
    gate = new Gate(veracity.operations(), profile, type, veracity.getClock());
  }

  @Override
  public void process(Exchange exchange) {
    requireNonNull(gate).check(exchange);
  }
}
