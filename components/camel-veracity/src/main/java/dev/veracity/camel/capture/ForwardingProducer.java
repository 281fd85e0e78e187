package dev.veracity.camel.capture;

import static java.util.Objects.requireNonNull;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.camel.VeracityEndpoint;
import dev.veracity.camel.delivery.Failures;
import dev.veracity.camel.delivery.Faults;
import dev.veracity.camel.file.SourceFile;
import dev.veracity.camel.kafka.KafkaWatch;
import dev.veracity.camel.message.Snapshot;
import dev.veracity.camel.trail.FileReading;
import dev.veracity.camel.trail.Place;
import dev.veracity.core.error.Fault;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.StreamCache;
import org.apache.camel.support.DefaultProducer;

/** The forwarding agent: it stores each message, which then goes on along its route. */
public final class ForwardingProducer extends DefaultProducer {
  private static final String FORWARDED = "FORWARDED";

  private final VeracityEndpoint endpoint;
  @Nullable private volatile Keeper keeper;

  public ForwardingProducer(VeracityEndpoint endpoint) {
    super(endpoint);
    this.endpoint = endpoint;
  }

  @Override
  protected void doStart() throws Exception {
    super.doStart();
    VeracityComponent component = endpoint.getComponent();
    Profile profile = component.profileForCapture(endpoint.getName(), endpoint.getProfile());
    String type = endpoint.getUdrType();
    keeper = new Keeper(component.operations(), profile, type == null ? null : profile.type(type));
  }

  @Override
  public void process(Exchange exchange) {
    Keeper into = requireNonNull(keeper);
    Place place = Place.of(exchange);
    Throwable thrown = Failures.caught(exchange);
    StoreException outage = thrown == null ? null : Failures.find(thrown, StoreException.class);
    if (outage != null) {
      // The message is not at fault, and its source still has it.
      place.arrival().notStored(place, outage);
      throw outage;
    }
    Deferral.end(exchange);
    Failure failure = failureOf(exchange, thrown, into.profile());
    if (endpoint.getInputType() == InputType.BATCH) {
      keepBatch(into, exchange, place, thrown, failure.errors().get(0));
    } else {
      into.keep(
          exchange,
          place,
          failure,
          () -> {
            requireUnread(exchange, thrown);
            Snapshot snapshot = place.snapshot(exchange);
            return new Candidate(snapshot, into.messageOf(snapshot, place), thrown)
                .replayable(exchange);
          });
    }
    Failures.forgetAttached(exchange);
    if (thrown != null) {
      Handled.note(exchange, place, thrown);
      place.resumeSplitAfterwards();
    }
    if (KafkaWatch.hasMissed(exchange)) {
      throw KafkaWatch.missed(exchange);
    }
  }

  /** A part that has not failed is a file of its own, such as an entry of an archive. */
  private static void keepBatch(
      Keeper into, Exchange exchange, Place place, @Nullable Throwable thrown, RecordError error) {
    Failure cancellation = Failures.cancellation(exchange, error.code(), error.message());
    FileReading file = place.arrival().file();
    if (file != null && (thrown != null || !place.isPart())) {
      into.cancel(exchange, place, file, cancellation);
    } else {
      into.keepAsBatch(
          exchange,
          place,
          cancellation,
          () -> {
            requireUnread(exchange, thrown);
            return SourceFile.of(exchange);
          });
    }
  }

  private static void requireUnread(Exchange exchange, @Nullable Throwable thrown) {
    Object body = exchange.getMessage().getBody();
    if (thrown != null && SourceFile.isUsedUpByReading(body) && !(body instanceof StreamCache)) {
      throw new UsageException(
          "The body is a stream that the route may have read before it failed, so it was not stored. Turn on stream caching, or use Veracity.errorHandler.");
    }
  }

  private Failure failureOf(Exchange exchange, @Nullable Throwable thrown, Profile profile) {
    List<RecordError> errors =
        new ArrayList<>(
            thrown == null
                ? Failures.attached(exchange)
                : Failures.of(exchange, thrown, profile).errors());
    String code = endpoint.getErrorCode();
    if (code != null && (errors.isEmpty() || !errors.get(0).code().equals(code))) {
      String reason =
          thrown != null
              ? errors.remove(errors.size() - 1).message()
              : profile.errorCodes().getOrDefault(code, "A route sent it to the store.");
      errors.add(0, new RecordError(null, code, reason));
    }
    return errors.isEmpty()
        ? Failures.of(FORWARDED, "A route sent it to the store.")
        : Failure.of(errors).dueTo(thrown == null ? Fault.DATA : Faults.of(thrown));
  }
}
