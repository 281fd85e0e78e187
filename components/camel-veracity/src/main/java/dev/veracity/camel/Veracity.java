package dev.veracity.camel;

import dev.veracity.camel.delivery.Failures;
import dev.veracity.camel.handler.VeracityErrorHandlerBuilder;
import dev.veracity.camel.trail.Place;
import dev.veracity.core.error.RecordError;
import org.apache.camel.Exchange;

/** What a route builder needs besides the endpoints. */
public final class Veracity {
  /** The header with a record's id: set when it has been stored, and on each of its deliveries. */
  public static final String ID = "CamelVeracityId";

  /** The header that says how often automatic rules have released what a delivery carries. */
  public static final String RULE_ATTEMPTS = "CamelVeracityRuleAttempts";

  /** How the headers of MIMs start. The MIM's name follows, without its spaces. */
  public static final String MIM_PREFIX = "CamelVeracityMim";

  private Veracity() {}

  /**
   * Keeps each message that fails in this profile, as it entered the route. Once released, it
   * enters that route again.
   */
  public static VeracityErrorHandlerBuilder errorHandler(String profile) {
    return new VeracityErrorHandlerBuilder(profile);
  }

  /** Attaches an error, which the record gets if the message is stored. */
  public static void addError(Exchange exchange, String code, String message) {
    Failures.attach(exchange, new RecordError(null, code, message));
  }

  /** Whether the message is in the store, so that an aggregation strategy can leave it out. */
  public static boolean isKept(Exchange exchange) {
    return Place.of(exchange).isKept();
  }
}
