package dev.veracity.camel.trail;

import dev.veracity.camel.Veracity;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;

/** Tells a caller who waits that the message was kept. */
public final class Reply {
  private static final int ACCEPTED = 202;

  private final boolean awaited;
  private long id;
  private boolean stopped;
  private boolean made;
  @Nullable private Object bodyWhenKept;

  Reply(boolean awaited) {
    this.awaited = awaited;
  }

  /** The route may go on and make a reply of its own, which is then left alone. */
  public synchronized void kept(long recordId, Exchange exchange) {
    id = recordId;
    bodyWhenKept = exchange.getMessage().getBody();
  }

  /** The route was cut short, maybe in a part, so whatever the body is, it is no reply. */
  public synchronized void cancelled(long batchId) {
    id = batchId;
    stopped = true;
  }

  /** The route has made its reply. */
  public synchronized void leaveBody() {
    made = true;
  }

  synchronized void writeTo(org.apache.camel.Message message) {
    if (awaited && !made && id != 0 && (stopped || message.getBody() == bodyWhenKept)) {
      message.setBody("{\"kept\":true,\"id\":" + id + "}");
      message.setHeader(Veracity.ID, id);
      message.setHeader(Exchange.HTTP_RESPONSE_CODE, ACCEPTED);
      message.setHeader(Exchange.CONTENT_TYPE, "application/json");
      message.removeHeader(Exchange.CONTENT_LENGTH);
    }
  }
}
