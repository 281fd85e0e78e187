package dev.veracity.camel.delivery;

import dev.veracity.core.error.Fault;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.StoredRecord;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.support.ExchangeHelper;

/**
 * Says that an exchange carries a stored record, or rows of an ingest. Whatever would capture it
 * marks this token instead, so that it stays one record. Copies of the exchange share the token.
 */
public final class Delivery {
  private static final String PROPERTY = "CamelVeracityDelivery";

  @Nullable private final StoredRecord record;
  @Nullable private final String rowsOf;
  @Nullable private Failure marked;
  private boolean over;

  private Delivery(@Nullable StoredRecord record, @Nullable String rowsOf) {
    this.record = record;
    this.rowsOf = rowsOf;
  }

  /** Puts a new token on the exchange. */
  public static Delivery attach(Exchange exchange, StoredRecord record) {
    return put(exchange, new Delivery(record, null));
  }

  /** The same for the rows of an operation, which have no record. */
  public static Delivery attachToRows(Exchange exchange, Profile profile) {
    return put(exchange, new Delivery(null, profile.name()));
  }

  private static Delivery put(Exchange exchange, Delivery delivery) {
    exchange.setProperty(PROPERTY, delivery);
    return delivery;
  }

  @Nullable
  public static Delivery of(Exchange exchange) {
    return (Delivery) exchange.getProperty(PROPERTY);
  }

  @Nullable
  public StoredRecord record() {
    return record;
  }

  /** 0 for a batch, or for the rows of an operation. */
  public long recordId() {
    return record != null && record.source().inputType() == InputType.UDR ? record.id() : 0;
  }

  public boolean isRowsOf(Profile profile) {
    return profile.name().equals(rowsOf);
  }

  /** Takes the token off an exchange that carries more than what was delivered. */
  public static void detach(Exchange exchange) {
    exchange.removeProperty(PROPERTY);
  }

  /**
   * The first failure counts, unless a later one cancels the file.
   *
   * @return false if the outcome has been taken, as after a hand-off to {@code seda:}. The caller
   *     must then store the message itself.
   */
  public synchronized boolean fail(Failure failure) {
    if (marked == null || (Failures.cancels(failure) && !Failures.cancels(marked))) {
      marked = failure;
    }
    return !over;
  }

  /**
   * Why the target did not accept the finished exchange, or null if it did. {@link
   * Failures#cancels} tells whether that cancels the file.
   */
  @Nullable
  public synchronized Failure outcome(Exchange exchange, Profile profile) {
    Throwable thrown = exchange.getException();
    if (thrown == null && ExchangeHelper.isFailureHandled(exchange)) {
      thrown = Failures.caught(exchange);
    }
    if (thrown != null) {
      fail(Failures.of(exchange, thrown, profile));
    } else if (exchange.isRollbackOnly() || exchange.isRollbackOnlyLast()) {
      Throwable caught = Failures.caught(exchange);
      fail(
          Failures.of("ROLLBACK", "The route marked the exchange for rollback.")
              .dueTo(caught == null ? Fault.UNKNOWN : Faults.of(caught)));
    }
    over = true;
    return marked;
  }
}
