package dev.veracity.camel.validate;

import dev.veracity.camel.capture.Candidate;
import dev.veracity.camel.capture.Checked;
import dev.veracity.camel.capture.Keeper;
import dev.veracity.camel.delivery.Delivery;
import dev.veracity.camel.delivery.Failures;
import dev.veracity.camel.message.Messages;
import dev.veracity.camel.message.Snapshot;
import dev.veracity.camel.trail.Place;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.Row;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.validation.Validator;
import dev.veracity.core.validation.Verdict;
import java.time.Clock;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.apache.camel.Exchange;

/** Lets the good messages of one type through. */
final class Gate {
  private final Keeper keeper;
  private final RecordType type;
  private final Validator validator;
  private final Clock clock;

  Gate(Keeper keeper, RecordType type, Clock clock) {
    this.keeper = keeper;
    this.type = type;
    this.validator = Validator.of(type);
    this.clock = clock;
  }

  void check(Exchange exchange) {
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
    if (isTransformedAlready(exchange, message)) {
      return;
    }
    Verdict verdict = validator.check(keeper.scope(message, place, clock.instant()));
    Candidate candidate = new Candidate(snapshot, message, null);
    if (verdict.passed()) {
      Checked.note(exchange, place, keeper, candidate);
      pass(exchange, message, verdict.output());
    } else {
      List<RecordError> errors = new ArrayList<>(verdict.errors());
      errors.addAll(Failures.attached(exchange));
      Candidate bad = candidate.replayable(exchange);
      keeper.keep(exchange, place, Failure.of(errors), () -> bad);
      place.stop(exchange);
    }
  }

  /** A collector has just done it to a record of this type, and twice would change the data. */
  private boolean isTransformedAlready(Exchange exchange, Message message) {
    Delivery delivery = validator.transforms() ? Delivery.of(exchange) : null;
    StoredRecord record = delivery == null ? null : delivery.record();
    return record != null
        && record.source().inputType() == InputType.UDR
        && type.name().equals(record.source().udrType())
        && keeper.profile().name().equals(record.source().profile())
        && Objects.equals(record.output().payload(), message.body().payload());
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
