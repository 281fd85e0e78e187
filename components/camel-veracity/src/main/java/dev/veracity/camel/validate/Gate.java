package dev.veracity.camel.validate;

import dev.veracity.camel.capture.Candidate;
import dev.veracity.camel.capture.Checked;
import dev.veracity.camel.capture.Deferral;
import dev.veracity.camel.capture.Keeper;
import dev.veracity.camel.delivery.Delivery;
import dev.veracity.camel.delivery.Failures;
import dev.veracity.camel.kafka.KafkaWatch;
import dev.veracity.camel.message.Messages;
import dev.veracity.camel.message.Snapshot;
import dev.veracity.camel.trail.FileReading;
import dev.veracity.camel.trail.Place;
import dev.veracity.core.Operations;
import dev.veracity.core.capture.Fate;
import dev.veracity.core.duplicate.DuplicateCheck;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.Row;
import dev.veracity.core.profile.Handling;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Waiver;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.validation.Score;
import dev.veracity.core.validation.Validator;
import dev.veracity.core.validation.Verdict;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.support.ExchangeHelper;

/** Lets the good messages of one type through. */
final class Gate {
  private final Operations operations;
  private final Keeper keeper;
  @Nullable private final DuplicateCheck duplicates;
  /** Null if each row is checked by itself. */
  @Nullable private final String runName;

  private final RecordType type;
  private final Validator validator;
  private final Clock clock;

  Gate(Operations operations, Profile profile, RecordType type, Clock clock) {
    this.operations = operations;
    this.keeper = new Keeper(operations, profile, type);
    this.duplicates = DuplicateCheck.of(profile, type);
    boolean spansRows =
        duplicates != null
            || type.success().isSet()
            || type.emptyTable() != Handling.KEEP
            || profile.duplicateFilesWithin() != null;
    this.runName = spansRows ? profile.name() + "/" + type.name() : null;
    this.type = type;
    this.validator = Validator.of(type);
    this.clock = clock;
  }

  void check(Exchange exchange) {
    Deferral.note(exchange, keeper.profile(), Fate::cameTo);
    Place place = Place.of(exchange);
    if (place.isPart() && place.arrival().isAbandoned()) {
      place.stop(exchange);
      return;
    }
    if (keeper.holds(exchange, place)) {
      place.markKept();
      place.stop(exchange);
      return;
    }
    Snapshot snapshot = place.snapshot(exchange);
    Message message = keeper.messageOf(snapshot, place);
    if (KafkaWatch.hasMissed(exchange)) {
      // Kept first, because its consumer will commit it all the same.
      UsageException missed = KafkaWatch.missed(exchange);
      Failure failure = Failures.of(exchange, missed, keeper.profile());
      keeper.keep(exchange, place, failure, () -> new Candidate(snapshot, message, null));
      throw missed;
    }
    if (exchange.getMessage().getBody() == null && !place.isPart() && place.arrival().hasOffset()) {
      Failure failure = Failures.of(Keeper.TOMBSTONE, "The message has a null value.");
      keeper.untyped().keep(exchange, place, failure, () -> new Candidate(snapshot, message, null));
      place.stop(exchange);
      return;
    }
    if (isTransformedAlready(exchange, message)) {
      return;
    }
    Waiver waiver = waiverOf(exchange, place);
    Verdict checked = validator.check(keeper.scope(message, place, clock.instant()), waiver);
    Verdict verdict = checked;
    if (runName != null && place.arrival().isOpen()) {
      GateRun run = (GateRun) place.arrival().run(runName, () -> newRun(place));
      if (run.cancelsDuplicateFile(exchange, place)) {
        place.stop(exchange);
        return;
      }
      verdict = run.admit(exchange, place, verdict);
    } else if (duplicates != null) {
      verdict = admitAlone(exchange, place, verdict);
    }
    if (duplicates != null && duplicates.isWaivedBy(waiver)) {
      verdict = checked;
    }
    Candidate candidate = new Candidate(snapshot, message, null);
    if (verdict.passed()) {
      Checked.note(exchange, place, keeper, candidate);
      pass(exchange, message, verdict.output());
    } else {
      reject(exchange, place, verdict, candidate);
      place.stop(exchange);
    }
  }

  /** The file that can still be cancelled, if there is one. */
  @Nullable
  static FileReading openFile(Place place) {
    return place.arrival().isOpen() ? place.arrival().file() : null;
  }

  static void cancel(
      Keeper keeper, Exchange exchange, Place place, FileReading file, CancelBatchException why) {
    String message = String.valueOf(why.getMessage());
    keeper.cancel(
        exchange, place, file, Failures.cancellation(exchange, why.getErrorCode(), message));
  }

  private void reject(Exchange exchange, Place place, Verdict verdict, Candidate candidate) {
    FileReading file = openFile(place);
    if (verdict.handling().removes()) {
      place.markRemoved();
      Deferral.note(exchange, keeper.profile(), Fate::removedBy);
      Delivery delivery = Delivery.of(exchange);
      if (delivery != null && delivery.recordId() != 0 && !place.isPart()) {
        delivery.fail(Failure.removal(verdict.errors()));
      }
    } else if (verdict.handling() == Handling.FAIL && file != null) {
      cancel(keeper, exchange, place, file, Score.failure(place.row(), verdict));
    } else {
      List<RecordError> errors = new ArrayList<>(verdict.errors());
      errors.addAll(Failures.attached(exchange));
      Candidate bad = candidate.replayable(exchange);
      keeper.keep(exchange, place, Failure.of(errors), () -> bad);
      // Makes an idempotent consumer forget it, and so let its replay through.
      ExchangeHelper.setFailureHandled(exchange);
    }
  }

  /** With no source to wait for, as from a producer template, passing is delivery. */
  private Verdict admitAlone(Exchange exchange, Place place, Verdict checked) {
    GateRun run = newRun(place);
    boolean done = false;
    try {
      Verdict verdict = run.admit(exchange, place, checked);
      done = true;
      return verdict;
    } finally {
      run.end(done);
    }
  }

  private GateRun newRun(Place place) {
    return new GateRun(keeper, type, duplicates, place, operations.keyMemory());
  }

  /** A collector has just done it to a record of this type, and twice would change the data. */
  private boolean isTransformedAlready(Exchange exchange, Message message) {
    StoredRecord record = validator.transforms() ? replayed(exchange) : null;
    return record != null && Objects.equals(record.output().payload(), message.body().payload());
  }

  /** What a collector has let past must not be stopped here for the same fault. */
  private Waiver waiverOf(Exchange exchange, Place place) {
    StoredRecord record = place.isPart() ? null : replayed(exchange);
    return record == null ? Waiver.NONE : Waiver.of(record.status());
  }

  /** The record of this type that the exchange is a replay of, if any. */
  @Nullable
  private StoredRecord replayed(Exchange exchange) {
    Delivery delivery = Delivery.of(exchange);
    StoredRecord record = delivery == null ? null : delivery.record();
    return record != null
            && record.source().inputType() == InputType.UDR
            && type.name().equals(record.source().udrType())
            && keeper.profile().name().equals(record.source().profile())
        ? record
        : null;
  }

  private static void pass(Exchange exchange, Message input, Message output) {
    org.apache.camel.Message message = exchange.getMessage();
    if (output.headers() != input.headers()) {
      Map<String, Object> changed = new LinkedHashMap<>(output.headers());
      changed.entrySet().removeAll(input.headers().entrySet());
      Messages.putHeaders(exchange, changed);
    }
    Object before = message.getBody();
    Body body = output.body();
    boolean respelled =
        body instanceof Row
            && before instanceof Map
            && !((Map<?, ?>) before).keySet().containsAll(((Row) body).columns().names());
    if (body != input.body() || respelled) {
      Object after = Messages.toJava(body, exchange.getContext());
      message.setBody(
          before instanceof List && after instanceof Map
              ? new ArrayList<>(((Map<?, ?>) after).values())
              : after);
    }
  }
}
