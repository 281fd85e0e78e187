package dev.veracity.camel.capture;

import dev.veracity.core.capture.CaptureBatch;
import dev.veracity.core.capture.Fate;
import dev.veracity.core.capture.Intake;
import dev.veracity.core.capture.Reject;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.error.TargetUnavailableException;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.Failure;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;

/**
 * Says that the exchange's source writes a batch before it acknowledges anything, so its records
 * can wait for that one commit, and that it can send the message again. Copies of the exchange
 * share it.
 */
public final class Deferral implements AutoCloseable {
  private static final String PROPERTY = "CamelVeracityDeferral";
  private static final String NEEDS_ID = "CamelVeracityNeedsId";

  /** What became of the message, the weightiest last. */
  public enum Outcome {
    NOT_STORED,
    STORED,
    /** Its target seemed to be down, but the source would not try again. */
    GIVEN_UP,
    /** Its target seemed to be down, so the source must send it again. */
    HELD_BACK
  }

  private final CaptureBatch batch;
  private final Fate fate;
  private final Supplier<String> fingerprint;
  private final boolean mayRetry;
  private Outcome outcome = Outcome.NOT_STORED;
  private boolean closed;

  private Deferral(CaptureBatch batch, Fate fate, Supplier<String> fingerprint, boolean mayRetry) {
    this.batch = batch;
    this.fate = fate;
    this.fingerprint = fingerprint;
    this.mayRetry = mayRetry;
  }

  /** The fingerprint tells whether the message is the replay of a record. */
  public static Deferral attach(
      Exchange exchange,
      CaptureBatch batch,
      Fate fate,
      Supplier<String> fingerprint,
      boolean mayRetry) {
    Deferral deferral = new Deferral(batch, fate, fingerprint, mayRetry);
    exchange.setProperty(PROPERTY, deferral);
    return deferral;
  }

  @Nullable
  private static Deferral of(Exchange exchange) {
    return (Deferral) exchange.getProperty(PROPERTY);
  }

  /** Notes something of the message's fate, if its source counts messages. */
  public static void note(Exchange exchange, Profile profile, BiConsumer<Fate, String> event) {
    Deferral deferral = of(exchange);
    if (deferral != null) {
      event.accept(deferral.fate, profile.name());
    }
  }

  /** For an exchange that goes on once it is stored, and may need its record's id. */
  static void end(Exchange exchange) {
    if (of(exchange) != null) {
      exchange.setProperty(NEEDS_ID, true);
    }
  }

  @Nullable
  static String fingerprint(Exchange exchange) {
    Deferral deferral = of(exchange);
    return deferral == null ? null : deferral.fingerprint.get();
  }

  /** Throws if the message is not at fault, and its source is to try it again. */
  static void holdBackIfSpared(Exchange exchange, Failure failure) {
    Deferral deferral = of(exchange);
    if (deferral != null && deferral.holdsBack(failure)) {
      List<RecordError> errors = failure.errors();
      RecordError cause = errors.get(errors.size() - 1);
      throw new TargetUnavailableException(
          "Its target seems to be down or wrongly set up. "
              + cause.code()
              + ": "
              + cause.message());
    }
  }

  private synchronized boolean holdsBack(Failure failure) {
    boolean spared = failure.fault().sparesRecord();
    Outcome now = !spared ? Outcome.STORED : mayRetry ? Outcome.HELD_BACK : Outcome.GIVEN_UP;
    if (!closed && now.compareTo(outcome) > 0) {
      outcome = now;
    }
    return !closed && now == Outcome.HELD_BACK;
  }

  /** False if the caller must store the record itself. */
  static boolean takes(
      Exchange exchange,
      Intake intake,
      Reject reject,
      String position,
      @Nullable String fingerprint) {
    Deferral deferral = of(exchange);
    return deferral != null
        && exchange.getProperty(NEEDS_ID) == null
        && deferral.add(intake, reject, position, fingerprint);
  }

  /**
   * Stores a record at once, and gives its id. If no source can count it, it stores nothing and
   * gives 0.
   *
   * @param echoed the record that the message is the replay of, or 0
   */
  static long counted(Exchange exchange, Intake intake, LongSupplier store, long echoed) {
    Deferral deferral = of(exchange);
    return deferral == null ? 0 : deferral.storeNow(intake, store, echoed);
  }

  private synchronized long storeNow(Intake intake, LongSupplier store, long echoed) {
    if (closed) {
      return 0;
    }
    long id = store.getAsLong();
    fate.storedIn(intake.source().profile(), () -> id == echoed ? Fate.ECHO : id);
    return id;
  }

  private synchronized boolean add(
      Intake intake, Reject reject, String position, @Nullable String fingerprint) {
    if (!closed) {
      fate.storedIn(intake.source().profile(), batch.add(intake, reject, position, fingerprint));
    }
    return !closed;
  }

  /** It is final once this is closed. */
  public synchronized Outcome outcome() {
    return outcome;
  }

  /** The source has its answer. What comes later, as from a wire tap, is stored by itself. */
  @Override
  public synchronized void close() {
    closed = true;
    fate.close();
  }
}
