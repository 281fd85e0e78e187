package dev.veracity.camel.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.veracity.camel.capture.Candidate;
import dev.veracity.camel.message.Credentials;
import dev.veracity.core.error.RecordError;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import org.apache.kafka.common.header.Header;

/** What Kafka Connect or Spring Kafka wrote in the headers of a message that it gave up on. */
final class DeadLetter {
  static final String TOPIC = "Original Topic";
  static final String PARTITION = "Original Partition";

  private static final String CONNECT = "__connect.errors.";
  private static final String SPRING = "kafka_dlt-";

  private final Map<String, byte[]> first = new HashMap<>();
  private final Map<String, byte[]> last = new HashMap<>();

  /** Each failure can add a set: the first tells where it came from, and the last what is wrong. */
  DeadLetter(List<Header> headers) {
    for (Header header : headers) {
      if (isDiagnosis(header.key()) && header.value() != null) {
        first.putIfAbsent(header.key(), header.value());
        last.put(header.key(), header.value());
      }
    }
  }

  static boolean isDiagnosis(String headerName) {
    return headerName.startsWith(CONNECT) || headerName.startsWith(SPRING);
  }

  /** Its code is the exception's simple name, as for a route's own failures. */
  RecordError error() {
    String exception =
        latest(
            CONNECT + "exception.class.name",
            // Spring wraps every failure of a listener in one exception of its own.
            SPRING + "exception-cause-fqcn",
            SPRING + "exception-fqcn",
            SPRING + "key-exception-fqcn");
    String message =
        latest(
            CONNECT + "exception.message",
            SPRING + "exception-message",
            SPRING + "key-exception-message");
    String name = exception == null ? "" : exception.replaceFirst("(?s)^.*[.$]", "");
    return new RecordError(
        null,
        name.matches("\\w{1,200}") ? name : "DEAD_LETTER",
        message != null
            ? Credentials.maskedStart(message, RecordError.MAX_MESSAGE + 1)
            : exception != null ? exception : "Its headers don't say why it is a dead letter.");
  }

  Map<String, Object> facts() {
    String trace =
        latest(
            CONNECT + "exception.stacktrace",
            SPRING + "exception-stacktrace",
            SPRING + "key-exception-stacktrace");
    return trace == null
        ? Map.of()
        : Map.of("stack_trace", Credentials.maskedStart(trace, Candidate.MAX_TRACE));
  }

  Map<String, Object> mims() {
    Map<String, Object> mims = new LinkedHashMap<>();
    mims.put(TOPIC, text(first, CONNECT + "topic", SPRING + "original-topic"));
    mims.put(PARTITION, number("partition"));
    mims.put("Original Offset", number("offset"));
    mims.put("Original Timestamp", number("timestamp"));
    mims.put("Consumer Group", latest(SPRING + "original-consumer-group"));
    mims.put("Connector", latest(CONNECT + "connector.name"));
    mims.put("Task", latest(CONNECT + "task.id"));
    mims.put("Stage", latest(CONNECT + "stage"));
    mims.put("Failing Class", latest(CONNECT + "class.name"));
    mims.values().removeIf(value -> value == null);
    return mims;
  }

  /** Connect writes digits, and Spring the bytes of an int or a long. */
  @Nullable
  private Long number(String name) {
    String digits = text(first, CONNECT + name);
    if (digits != null) {
      return digits.matches("[0-9]{1,18}") ? Long.valueOf(digits) : null;
    }
    ByteBuffer bytes =
        ByteBuffer.wrap(first.getOrDefault(SPRING + "original-" + name, new byte[0]));
    if (bytes.remaining() == Integer.BYTES) {
      return (long) bytes.getInt();
    }
    return bytes.remaining() == Long.BYTES ? Long.valueOf(bytes.getLong()) : null;
  }

  @Nullable
  private String latest(String... names) {
    return text(last, names);
  }

  @Nullable
  private static String text(Map<String, byte[]> headers, String... names) {
    for (String name : names) {
      byte[] value = headers.get(name);
      if (value != null && value.length > 0) {
        return new String(value, UTF_8);
      }
    }
    return null;
  }
}
