package dev.veracity.camel.message;

import dev.veracity.core.message.Body;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.ValueBody;
import dev.veracity.core.profile.Profile;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;

/** A message at one moment, safe from whatever its route does to it afterwards. */
public final class Snapshot {
  /** The largest body of a record. */
  public static final int MAX_MEGABYTES = 16;

  private final Supplier<Body> body;
  private final Headers headers;

  private Snapshot(Supplier<Body> body, Headers headers) {
    this.body = body;
    this.headers = headers;
  }

  /** A stream stays readable. A body that can't be stored is no error until it is asked for. */
  public static Snapshot take(Exchange exchange, @Nullable Snapshot previous) {
    return new Snapshot(
        Bodies.take(exchange), Headers.take(exchange, previous == null ? null : previous.headers));
  }

  /** Leaves the body alone, and holds none. */
  public static Snapshot ofHeaders(Exchange exchange) {
    return new Snapshot(() -> new ValueBody(null), Headers.take(exchange, null));
  }

  /** This message, with those headers of the other that it lacks. */
  public Snapshot over(Snapshot other) {
    return new Snapshot(body, headers.over(other.headers));
  }

  /** Throws {@link UsageException} if the body can't be stored. */
  public Message message(Profile profile) {
    return new Message(body.get(), headers(profile));
  }

  public Map<String, Object> headers(Profile profile) {
    return headers.storable(profile);
  }

  /** The names of those among the stored headers that are only the text of what they were. */
  public List<String> headersKeptAsText(Map<String, Object> stored) {
    return headers.keptAsText(stored);
  }
}
