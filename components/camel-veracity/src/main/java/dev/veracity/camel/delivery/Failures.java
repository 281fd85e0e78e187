package dev.veracity.camel.delivery;

import dev.veracity.camel.message.Credentials;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.BatchMarks;
import dev.veracity.core.record.Failure;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import javax.annotation.Nullable;
import org.apache.camel.CamelExchangeException;
import org.apache.camel.CamelExecutionException;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.RuntimeCamelException;

/** Says why an exchange failed, in the store's terms. */
public final class Failures {
  private static final String ERRORS = "CamelVeracityErrors";
  private static final int MAX_CAUSES = 10;

  private Failures() {}

  public static Failure of(String code, String message) {
    return Failure.of(List.of(new RecordError(null, code, message)));
  }

  /** The errors that the route attached and then the exception, or the cancellation that it is. */
  public static Failure of(Exchange exchange, Throwable thrown, Profile profile) {
    CancelBatchException cancel = find(thrown, CancelBatchException.class);
    if (cancel != null) {
      return cancellation(exchange, cancel.getErrorCode(), messageOf(cancel));
    }
    Throwable own = unwrapped(thrown);
    List<RecordError> errors = new ArrayList<>(attached(exchange));
    errors.add(new RecordError(null, profile.errorCodeOf(own), messageOf(own)));
    return Failure.of(errors).dueTo(Faults.of(thrown));
  }

  /** A cancellation by the node at which the exchange failed, or else the one that it is at. */
  public static Failure cancellation(Exchange exchange, String code, String message) {
    return BatchMarks.cancellation(code, message, FailingNode.of(exchange), new BitSet());
  }

  /** Whether it cancels a file. Its marks then name the node and hold the message. */
  public static boolean cancels(Failure failure) {
    return failure.marks().containsKey(BatchMarks.SOURCE_NODE);
  }

  /** The exception that an error handler, onException or doCatch has taken off the exchange. */
  @Nullable
  public static Throwable caught(Exchange exchange) {
    return (Throwable) exchange.getProperty(ExchangePropertyKey.EXCEPTION_CAUGHT);
  }

  public static void attach(Exchange exchange, RecordError error) {
    // A new list, because the parts of a split share their parent's.
    List<RecordError> errors = new ArrayList<>(attached(exchange));
    errors.add(error);
    exchange.setProperty(ERRORS, errors);
  }

  public static void forgetAttached(Exchange exchange) {
    exchange.removeProperty(ERRORS);
  }

  @SuppressWarnings("unchecked")
  public static List<RecordError> attached(Exchange exchange) {
    Object errors = exchange.getProperty(ERRORS);
    return errors == null ? List.of() : (List<RecordError>) errors;
  }

  /** The exception and its first causes. A cycle ends it. */
  public static List<Throwable> causes(Throwable thrown) {
    List<Throwable> chain = new ArrayList<>();
    for (Throwable next = thrown;
        next != null && chain.size() < MAX_CAUSES && !chain.contains(next);
        next = next.getCause()) {
      chain.add(next);
    }
    return chain;
  }

  /** Its message, cut to the store's limit and with no secrets in addresses; else its class. */
  public static String messageOf(Throwable thrown) {
    String message = thrown.getMessage();
    if (message == null || message.isBlank()) {
      return thrown.getClass().getName();
    }
    return Credentials.maskedStart(message, RecordError.MAX_MESSAGE + 1);
  }

  /** The exception, or the first of its causes, that is of this type. */
  @Nullable
  public static <T extends Throwable> T find(Throwable thrown, Class<T> type) {
    return causes(thrown).stream()
        .filter(type::isInstance)
        .map(type::cast)
        .findFirst()
        .orElse(null);
  }

  /** Camel's wrappers say nothing of what went wrong. */
  private static Throwable unwrapped(Throwable thrown) {
    return causes(thrown).stream()
        .filter(
            cause ->
                cause.getClass() != RuntimeCamelException.class
                    && cause.getClass() != CamelExecutionException.class
                    && cause.getClass() != CamelExchangeException.class)
        .findFirst()
        .orElse(thrown);
  }
}
