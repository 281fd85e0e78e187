package dev.veracity.camel.capture;

import dev.veracity.core.capture.CaptureBatch;
import dev.veracity.core.capture.Intake;
import dev.veracity.core.capture.Reject;
import org.apache.camel.Exchange;

/**
 * Says that the exchange's source writes a batch before it acknowledges anything, so its records
 * can wait for that one commit. Copies of the exchange share it.
 */
public final class Deferral implements AutoCloseable {
  private static final String PROPERTY = "CamelVeracityDeferral";

  private final CaptureBatch batch;
  private boolean closed;

  private Deferral(CaptureBatch batch) {
    this.batch = batch;
  }

  public static Deferral attach(Exchange exchange, CaptureBatch batch) {
    Deferral deferral = new Deferral(batch);
    exchange.setProperty(PROPERTY, deferral);
    return deferral;
  }

  /** For an exchange that goes on once it is stored, and may need its record's id. */
  static void end(Exchange exchange) {
    exchange.removeProperty(PROPERTY);
  }

  /** False if the caller must store the record itself. */
  static boolean takes(Exchange exchange, Intake intake, Reject reject, String position) {
    Deferral deferral = (Deferral) exchange.getProperty(PROPERTY);
    return deferral != null && deferral.add(intake, reject, position);
  }

  private synchronized boolean add(Intake intake, Reject reject, String position) {
    if (!closed) {
      batch.add(intake, reject, position);
    }
    return !closed;
  }

  /** The source has its answer. What comes later, as from a wire tap, is stored by itself. */
  @Override
  public synchronized void close() {
    closed = true;
  }
}
