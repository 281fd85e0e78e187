package dev.veracity.camel.trail;

import dev.veracity.core.error.UsageException;
import org.apache.camel.Endpoint;
import org.apache.camel.Route;
import org.apache.camel.RuntimeCamelException;

/** Makes a JMS consumer acknowledge after its route. Left alone, camel-jms does so before it. */
final class JmsWatch extends SourceWatch {
  // The constants of javax.jms.Session.
  private static final int AUTO = 1;
  private static final int CLIENT = 2;
  private static final int DUPS_OK = 3;

  private static final int UNSET = -1;

  @Override
  protected boolean reads(Endpoint source) {
    return Endpoints.isJms(source);
  }

  @Override
  protected void check(Route route) {
    Endpoint source = route.getEndpoint();
    refuse(route, Endpoints.isOn(source, "transferException"), "transferException");
    if (!JmsReceipt.isTransacted(source)) {
      refuse(route, Endpoints.isOn(source, "asyncConsumer"), "asyncConsumer");
      Object mode = Endpoints.option(source, "acknowledgementMode");
      String name = String.valueOf(Endpoints.option(source, "acknowledgementModeName"));
      refuse(
          route,
          Integer.valueOf(AUTO).equals(mode)
              || Integer.valueOf(DUPS_OK).equals(mode)
              || name.matches("(?i)(AUTO|DUPS_OK)_ACKNOWLEDGE"),
          "an automatic acknowledgement mode");
    }
  }

  @Override
  protected void watch(Route route) {
    Endpoint source = route.getEndpoint();
    Object mode = Endpoints.option(source, "acknowledgementMode");
    // A route that shares its endpoint finds the mode set, but has a container of its own.
    if (!JmsReceipt.isTransacted(source)
        && (Integer.valueOf(UNSET).equals(mode) || Integer.valueOf(CLIENT).equals(mode))
        && Endpoints.option(source, "acknowledgementModeName") == null) {
      Object container =
          Endpoints.beans(source)
              .getOrElseProperty(route.getConsumer(), "listenerContainer", null, false);
      setClientMode(source, container, "sessionAcknowledgeMode");
      // Each restart makes a new container from this.
      setClientMode(source, source, "acknowledgementMode");
    }
  }

  private static void setClientMode(Endpoint source, Object bean, String option) {
    try {
      Endpoints.beans(source).setProperty(source.getCamelContext(), bean, option, CLIENT);
    } catch (Exception e) {
      throw RuntimeCamelException.wrapRuntimeCamelException(e);
    }
  }

  private static void refuse(Route route, boolean given, String option) {
    if (given) {
      throw new UsageException(
          String.format(
              "With %s, the route %s would acknowledge a message that could not be stored. Remove that setting from its endpoint or component; the mode is then CLIENT_ACKNOWLEDGE.",
              option, TrailWatch.workflowOf(route)));
    }
  }
}
