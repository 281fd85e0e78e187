package dev.veracity.camel.kafka;

import dev.veracity.camel.message.HeaderList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.spi.HeaderFilterStrategy;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.apache.kafka.common.header.internals.RecordHeaders;

/**
 * The value of {@code kafka.HEADERS}. Camel's own headers lose the order, repeated names and some
 * names altogether, so a record also keeps these, as a list of name and value.
 */
final class KafkaHeaders extends RecordHeaders implements HeaderList {
  private static final String OWN_PREFIX = "kafka.";

  private final Header[] received;

  KafkaHeaders(Header[] received) {
    // Kafka would write through to the array, and some deserializers remove headers.
    super(received.clone());
    this.received = received;
  }

  static KafkaHeaders ofStored(@Nullable List<?> stored) {
    List<Header> headers = new ArrayList<>();
    for (Object pair : stored == null ? List.of() : stored) {
      List<?> nameAndValue = (List<?>) pair;
      headers.add(new RecordHeader((String) nameAndValue.get(0), Utf8.bytes(nameAndValue.get(1))));
    }
    return new KafkaHeaders(headers.toArray(new Header[0]));
  }

  /** The headers as they came, from a live exchange's value or a record's. */
  static List<Header> of(@Nullable Object value) {
    if (value instanceof KafkaHeaders) {
      return new ArrayList<>(Arrays.asList(((KafkaHeaders) value).received));
    }
    return of(ofStored(value instanceof List ? (List<?>) value : null));
  }

  /**
   * Whether the header is also one of Camel's. Those ignore case and camel-kafka's filter does not,
   * so a "Kafka.Offset" would pass it and take the place of the message's position.
   */
  static boolean isMapped(Header header, HeaderFilterStrategy filter, Exchange exchange) {
    return !header.key().regionMatches(true, 0, OWN_PREFIX, 0, OWN_PREFIX.length())
        && !filter.applyFilterToExternalHeaders(header.key(), header.value(), exchange);
  }

  @Override
  public List<?> storable(Predicate<String> mayKeep) {
    List<List<?>> pairs = new ArrayList<>();
    for (Header header : received) {
      if (mayKeep.test(header.key())) {
        pairs.add(Arrays.asList(header.key(), Utf8.textOrBytes(header.value())));
      }
    }
    return pairs;
  }
}
