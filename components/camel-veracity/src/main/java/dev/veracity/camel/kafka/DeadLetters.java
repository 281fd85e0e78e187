package dev.veracity.camel.kafka;

import static java.util.Objects.requireNonNull;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.camel.capture.Candidate;
import dev.veracity.camel.capture.Keeper;
import dev.veracity.camel.message.Snapshot;
import dev.veracity.camel.trail.Place;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.Failure;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.Processor;
import org.apache.camel.component.kafka.KafkaConstants;
import org.apache.camel.support.service.ServiceSupport;
import org.apache.kafka.common.header.Header;

/** Stores each message of a dead-letter topic as it was before it failed, with what went wrong. */
public final class DeadLetters extends ServiceSupport implements Processor {
  /** Empty if the message does not say: a replay must not send it to the dead-letter topic. */
  static final String ORIGINAL_TOPIC = "kafka.ORIGINAL_TOPIC";

  static final String ORIGINAL_PARTITION = "kafka.ORIGINAL_PARTITION";

  private final CamelContext context;
  private final String profileName;
  @Nullable private final String location;
  @Nullable private final String type;
  @Nullable private volatile Keeper keeper;

  /** With a type, the records are checked before each delivery. */
  public static Processor into(
      CamelContext context, String profileName, @Nullable String location, @Nullable String type) {
    return new DeadLetters(context, profileName, location, type);
  }

  private DeadLetters(
      CamelContext context, String profileName, @Nullable String location, @Nullable String type) {
    this.context = context;
    this.profileName = profileName;
    this.location = location;
    this.type = type;
  }

  @Override
  protected void doStart() {
    VeracityComponent veracity = VeracityComponent.of(context);
    Profile profile = veracity.profileForCapture(profileName, location);
    keeper = new Keeper(veracity.operations(), profile, type == null ? null : profile.type(type));
  }

  @Override
  public void process(Exchange exchange) {
    Message message = exchange.getMessage();
    List<Header> headers = KafkaHeaders.of(message.getHeader(KafkaConstants.HEADERS));
    DeadLetter letter = new DeadLetter(headers);
    Map<String, Object> mims = letter.mims();
    headers.removeIf(header -> DeadLetter.isDiagnosis(header.key()));
    message.getHeaders().keySet().removeIf(DeadLetter::isDiagnosis);
    message.setHeader(KafkaConstants.HEADERS, new KafkaHeaders(headers.toArray(new Header[0])));
    message.setHeader(ORIGINAL_TOPIC, mims.getOrDefault(DeadLetter.TOPIC, ""));
    if (mims.containsKey(DeadLetter.PARTITION)) {
      message.setHeader(ORIGINAL_PARTITION, mims.get(DeadLetter.PARTITION));
    }

    Keeper typed = requireNonNull(keeper);
    Keeper into = message.getBody() == null ? typed.untyped() : typed;
    Place place = Place.of(exchange);
    Snapshot snapshot = place.snapshot(exchange);
    Candidate candidate =
        new Candidate(snapshot, into.messageOf(snapshot, place), null)
            .knownBy(mims, letter.facts());
    into.keep(exchange, place, Failure.of(List.of(letter.error())), () -> candidate);
  }
}
