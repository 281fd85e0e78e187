package dev.veracity.camel.capture;

import dev.veracity.camel.Veracity;
import dev.veracity.camel.delivery.Delivery;
import dev.veracity.camel.message.Messages;
import dev.veracity.camel.message.Snapshot;
import dev.veracity.camel.trail.FileReading;
import dev.veracity.camel.trail.Place;
import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.capture.Capture;
import dev.veracity.core.capture.FileTransaction;
import dev.veracity.core.capture.Intake;
import dev.veracity.core.capture.Reject;
import dev.veracity.core.expression.Scope;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.job.CarriedAttempts;
import dev.veracity.core.message.Message;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import java.time.Instant;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;

/** Stores what routes hand it, in one profile and as one type, each position once. */
public final class Keeper {
  /** The error code of a Kafka message that has no value. */
  public static final String TOMBSTONE = "TOMBSTONE";

  private final Operations operations;
  private final Profile profile;
  @Nullable private final RecordType type;
  private final String kind;
  @Nullable private final CsvRows csvRows;
  @Nullable private volatile Intake lastIntake;

  public Keeper(Operations operations, Profile profile, @Nullable RecordType type) {
    this.operations = operations;
    this.profile = profile;
    this.type = type;
    this.kind = profile.name() + "/" + (type == null ? "" : type.name());
    this.csvRows = type == null ? null : new CsvRows(type);
  }

  public Profile profile() {
    return profile;
  }

  /** For a tombstone, which would fail the checks of a type on every replay. */
  public Keeper untyped() {
    return new Keeper(operations, profile, null);
  }

  /** The message to check or store: with a type, what camel-csv made is a row of that type. */
  public Message messageOf(Snapshot snapshot, Place place) {
    Message message = snapshot.message(profile);
    return csvRows == null
        ? message
        : csvRows.of(message, place.isPart() && place.arrival().file() != null);
  }

  /** What transforms and checks see of it. */
  public Scope scope(Message message, Place place, Instant now) {
    return intake(place, InputType.UDR).scope(message, now);
  }

  /** Whether it is a row that an earlier reading has stored, or one of a file that is a record. */
  public boolean holds(Exchange exchange, Place place) {
    FileReading file = fileJoinedBy(exchange, place);
    if (file == null || file.isKeptWhole()) {
      return file != null;
    }
    boolean held =
        vouch(place, () -> rows(file, place, "").holds(place.row())) && !place.hasVariant(kind);
    if (held) {
      file.countStoredBefore();
    }
    return held;
  }

  /** Stores a record for the collectors. The candidate is asked for only if it is needed. */
  public void keep(Exchange exchange, Place place, Failure failure, Supplier<Candidate> candidate) {
    store(
        exchange,
        place,
        failure,
        () -> {
          Reject reject =
              candidate.get().reject(exchange, place, withRuleAttempts(exchange, failure));
          FileReading file = fileJoinedBy(exchange, place);
          if (file != null && file.isKeptWhole()) {
            return;
          }
          if (file == null
              || !file.add(rows(file, place, place.variant(kind, reject.message())), reject)) {
            String position = place.locates(exchange) ? place.position() : null;
            if (position != null) {
              position += place.variant(kind, reject.message());
            }
            write(exchange, place, intake(place, InputType.UDR), reject, position);
          }
        });
  }

  /**
   * Stores a whole message that is to enter this workflow again.
   *
   * @param visit tells it from other messages that the same position sent there
   */
  public void keepForRoute(
      Exchange exchange,
      Place place,
      Failure failure,
      Candidate candidate,
      String workflow,
      String visit) {
    store(
        exchange,
        place,
        failure,
        () -> {
          String position = place.position();
          Intake intake = intake(InputType.UDR, workflow, place.arrival().name(), true);
          Reject reject = candidate.reject(exchange, place, withRuleAttempts(exchange, failure));
          write(exchange, place, intake, reject, position == null ? null : position + visit);
        });
  }

  /** Whether {@link #keepForRoute} has stored it, when its source sent it before. */
  public boolean holdsForRoute(Exchange exchange, Place place, String workflow, String visit) {
    String position = place.position();
    Intake intake = intake(InputType.UDR, workflow, place.arrival().name(), true);
    long id = position == null ? 0 : operations.capture().idAt(intake, position + visit);
    if (id != 0) {
      tell(exchange, place, id);
    }
    return id != 0;
  }

  /** Stores the file that the exchange came from as a batch, in place of its rows. */
  public void cancel(Exchange exchange, Place place, FileReading file, Failure failure) {
    Delivery delivery = Delivery.of(exchange);
    if (delivery != null && !file.cameBy(delivery) && delivery.fail(failure)) {
      return;
    }
    vouch(
        place,
        () -> {
          file.cancel(
              () -> {
                if (delivery == null || !delivery.fail(failure)) {
                  long id = keepBatch(place, file.input(), file.headers(profile), failure);
                  exchange.getMessage().setHeader(Veracity.ID, id);
                  place.arrival().reply().cancelled(id);
                }
              });
          return true;
        });
    place.arrival().stored(place);
  }

  /** Stores the exchange's own body as a batch. */
  void keepAsBatch(Exchange exchange, Place place, Failure failure, Supplier<InputFile> body) {
    store(
        exchange,
        place,
        failure,
        () ->
            tell(
                exchange,
                place,
                keepBatch(place, body.get(), Messages.headers(exchange, profile), failure)));
  }

  /** If the file is a batch, it has now been read after all, and nobody need replay it. */
  public void markRead(Place place, FileReading file) {
    long id = operations.batches().idOf(intake(place, InputType.BATCH), file.input());
    if (id != 0) {
      operations.batches().markRead(id, callerOf(place));
    }
  }

  /**
   * Whether the exchange is stored data itself, so that a failure must not make a second record.
   */
  public static boolean marksDelivery(Exchange exchange, Place place, Failure failure) {
    Delivery delivery = Delivery.of(exchange);
    FileReading file = place.arrival().file();
    boolean rowOfReplayedFile = place.isPart() && file != null && file.cameBy(delivery);
    return delivery != null && !rowOfReplayedFile && delivery.fail(failure);
  }

  private void store(Exchange exchange, Place place, Failure failure, Runnable write) {
    if (!marksDelivery(exchange, place, failure)) {
      vouch(
          place,
          () -> {
            // A retry would repeat the parts that came before a part.
            if (place.arrival().hasOffset() && !place.isPart()) {
              Deferral.holdBackIfSpared(exchange, failure);
            }
            write.run();
            return true;
          });
      place.arrival().stored(place);
    }
    place.markKept();
  }

  private Failure withRuleAttempts(Exchange exchange, Failure failure) {
    String carried = exchange.getMessage().getHeader(Veracity.RULE_ATTEMPTS, String.class);
    return carried == null
        ? failure
        : failure.noting(CarriedAttempts.marks(profile.name(), carried));
  }

  /** A failure here fails the source's exchange, even if something on the way swallows it. */
  private static boolean vouch(Place place, BooleanSupplier work) {
    try {
      return work.getAsBoolean();
    } catch (RuntimeException e) {
      place.arrival().notStored(place, e);
      throw e;
    }
  }

  private void write(
      Exchange exchange, Place place, Intake intake, Reject reject, @Nullable String position) {
    String fingerprint = fingerprint(exchange, place);
    if (position == null || !Deferral.takes(exchange, intake, reject, position, fingerprint)) {
      tell(exchange, place, writeNow(exchange, place, intake, reject, position));
    }
  }

  /** Each record of a file or topic is counted as read once: by its source, or else here. */
  private long writeNow(
      Exchange exchange, Place place, Intake intake, Reject reject, @Nullable String position) {
    Capture capture = operations.capture();
    LongSupplier keep = () -> capture.keep(intake, reject, position, fingerprint(exchange, place));
    long echoed = echoedId(exchange, place);
    long id = Deferral.counted(exchange, intake, keep, echoed);
    if (id != 0) {
      return id;
    }
    boolean rowOfFile =
        place.isPart() && place.arrival().isOpen() && place.arrival().file() != null;
    return rowOfFile || echoed != 0 || intake.source().name().isEmpty()
        ? keep.getAsLong()
        : capture.keepAndCount(intake, reject, position);
  }

  /** The id of the record that the message is the replay of, through a broker; or 0. */
  public long echoedId(Exchange exchange, Place place) {
    String fingerprint = fingerprint(exchange, place);
    return fingerprint == null
        ? 0
        : operations.capture().echoes().idOf(intake(place, InputType.UDR).source(), fingerprint);
  }

  /** An aggregate has the properties of one of its messages, and so that one's fingerprint. */
  @Nullable
  private static String fingerprint(Exchange exchange, Place place) {
    return place.arrival().hasOffset() ? Deferral.fingerprint(exchange) : null;
  }

  private static void tell(Exchange exchange, Place place, long id) {
    exchange.getMessage().setHeader(Veracity.ID, id);
    if (!place.isPart()) {
      place.arrival().reply().kept(id, exchange);
    }
  }

  private long keepBatch(
      Place place, InputFile file, Map<String, Object> headers, Failure failure) {
    Intake intake = intake(InputType.BATCH, place.arrival().workflow(), file.name(), false);
    return operations.batches().keep(callerOf(place), intake, file, headers, failure);
  }

  @Nullable
  private static FileReading fileJoinedBy(Exchange exchange, Place place) {
    FileReading file = place.isPart() && place.arrival().isOpen() ? place.arrival().file() : null;
    return file != null && file.cameBy(Delivery.of(exchange)) && place.locates(exchange)
        ? file
        : null;
  }

  private FileTransaction.Rows rows(FileReading file, Place place, String variant) {
    return place.rows(
        variant.isEmpty() ? kind : kind + variant,
        path ->
            file.rows(
                operations.capture(),
                callerOf(place),
                intake(place, InputType.UDR),
                path + variant));
  }

  private Intake intake(Place place, InputType inputType) {
    return intake(inputType, place.arrival().workflow(), place.arrival().name(), false);
  }

  private Intake intake(InputType inputType, String workflow, String name, boolean reenters) {
    Source source =
        new Source(
            profile.name(), inputType, type == null ? null : type.name(), workflow, name, reenters);
    Intake intake = lastIntake;
    if (intake == null || !intake.source().equals(source)) {
      intake = new Intake(profile, source);
      lastIntake = intake;
    }
    return intake;
  }

  private static Caller callerOf(Place place) {
    return Caller.trusted(place.arrival().workflow());
  }
}
