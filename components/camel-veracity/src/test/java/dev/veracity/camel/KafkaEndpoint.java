package dev.veracity.camel;

import org.apache.camel.CamelContext;
import org.apache.camel.component.direct.DirectComponent;
import org.apache.camel.component.direct.DirectEndpoint;

/** A direct endpoint that is named like camel-kafka's, so that its messages count as a broker's. */
public final class KafkaEndpoint extends DirectEndpoint {
  public KafkaEndpoint(CamelContext context, String name) {
    super("direct://" + name, context.getComponent("direct", DirectComponent.class));
  }
}
