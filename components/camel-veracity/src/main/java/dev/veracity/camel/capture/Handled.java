package dev.veracity.camel.capture;

import dev.veracity.camel.trail.Place;
import java.util.Map;
import org.apache.camel.Exchange;

/** Notes that a message was stored for an exception, so that nothing stores it for that again. */
public final class Handled {
  private static final String PROPERTY = "CamelVeracityHandled";

  private Handled() {}

  public static void note(Exchange exchange, Place place, Throwable thrown) {
    exchange.setProperty(PROPERTY, Map.entry(place, thrown));
  }

  public static boolean is(Exchange exchange, Place place, Throwable thrown) {
    return Map.entry(place, thrown).equals(exchange.getProperty(PROPERTY));
  }
}
