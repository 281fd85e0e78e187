package dev.veracity.camel.capture;

import dev.veracity.camel.delivery.FailingNode;
import dev.veracity.camel.delivery.Failures;
import dev.veracity.camel.message.Credentials;
import dev.veracity.camel.message.Messages;
import dev.veracity.camel.message.Snapshot;
import dev.veracity.camel.trail.Place;
import dev.veracity.core.capture.Reject;
import dev.veracity.core.message.Message;
import dev.veracity.core.record.Failure;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;

/** A message that may become a record, with the hints that go with it. */
public final class Candidate {
  /** The characters that are kept of a stack trace. */
  public static final int MAX_TRACE = 16_000;

  private static final int MAX_FRAMES = 30;
  private static final int MAX_HEADLINE = 500;

  private final Snapshot snapshot;
  private final Message message;
  @Nullable private final Throwable thrown;
  private final Map<String, Object> mims;
  private final Map<String, Object> known;

  /** The message was made from the snapshot. */
  public Candidate(Snapshot snapshot, Message message, @Nullable Throwable thrown) {
    this(snapshot, message, thrown, Map.of(), Map.of());
  }

  private Candidate(
      Snapshot snapshot,
      Message message,
      @Nullable Throwable thrown,
      Map<String, Object> mims,
      Map<String, Object> known) {
    this.mims = mims;
    this.known = known;
    this.snapshot = snapshot;
    this.message = message;
    this.thrown = thrown;
  }

  /** Throws if what would be stored could never come back. Good messages are spared this check. */
  public Candidate replayable(Exchange exchange) {
    Messages.requireReplayable(message.body(), exchange.getContext());
    return this;
  }

  public Candidate failedWith(Throwable exception) {
    return new Candidate(snapshot, message, exception);
  }

  /** With the MIMs and facts that came with it, from wherever it failed. */
  public Candidate knownBy(Map<String, Object> ownMims, Map<String, Object> facts) {
    return new Candidate(snapshot, message, thrown, ownMims, facts);
  }

  Reject reject(Exchange exchange, Place place, Failure failure) {
    Map<String, Object> facts = new LinkedHashMap<>(known);
    Object entry = message.headers().get("zipFileName");
    if (entry != null) {
      facts.put("entry", entry);
    }
    List<String> asText = snapshot.headersKeptAsText(message.headers());
    if (!asText.isEmpty()) {
      facts.put("headers_kept_as_text", asText);
    }
    if (thrown != null) {
      facts.put("node", FailingNode.of(exchange));
      // Only the last one that was sent to, which need not be the one that failed.
      Object endpoint = exchange.getProperty(ExchangePropertyKey.FAILURE_ENDPOINT);
      if (endpoint != null) {
        facts.put("endpoint", Credentials.masked(endpoint.toString()));
      }
      facts.put("stack_trace", traceOf(thrown));
    }
    return new Reject(message, failure, place.row(), 0, facts, mims);
  }

  /** Java's own printing has no limit, and would show the secrets in an address. */
  private static String traceOf(Throwable thrown) {
    StringBuilder trace = new StringBuilder();
    for (Throwable cause : Failures.causes(thrown)) {
      String message = Failures.messageOf(cause);
      trace
          .append(cause == thrown ? "" : "Caused by: ")
          .append(cause.getClass().getName())
          .append(": ")
          .append(message, 0, Math.min(message.length(), MAX_HEADLINE))
          .append('\n');
      Arrays.stream(cause.getStackTrace())
          .limit(MAX_FRAMES)
          .forEach(frame -> trace.append("\tat ").append(frame).append('\n'));
    }
    return trace.substring(0, Math.min(trace.length(), MAX_TRACE));
  }
}
