package dev.veracity.camel.ops;

import dev.veracity.camel.delivery.Delivery;
import dev.veracity.camel.delivery.Failures;
import dev.veracity.camel.delivery.Faults;
import dev.veracity.camel.message.Credentials;
import dev.veracity.camel.message.Messages;
import dev.veracity.camel.trail.HandOff;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.error.Fault;
import dev.veracity.core.error.TargetUnavailableException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Body;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.BatchMarks;
import dev.veracity.core.record.Failure;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.RejectedExecutionException;
import javax.annotation.Nullable;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.support.ExchangeHelper;
import org.apache.camel.support.service.ServiceHelper;
import org.apache.camel.support.service.ServiceSupport;

/** Sends rows to an endpoint, and waits for it to deal with each exchange. */
public final class EndpointSink extends ServiceSupport implements RowSink {
  private final Endpoint target;
  @Nullable private final Integer batchSize;
  private final boolean allOrNothing;
  private final ProducerTemplate sender;

  /** With a batch size each body is a list of rows; with none it is one row. */
  public EndpointSink(Endpoint target, @Nullable Integer batchSize, boolean allOrNothing) {
    if (batchSize != null && batchSize < 1) {
      throw new UsageException("batchSize must be at least 1.");
    }
    this.target = target;
    this.batchSize = batchSize;
    this.allOrNothing = allOrNothing;
    this.sender = target.getCamelContext().createProducerTemplate();
  }

  @Override
  public Rows open(Exchange exchange, Profile profile) {
    return new Sending(exchange, profile);
  }

  @Override
  protected void doStart() {
    ServiceHelper.startService(sender);
  }

  @Override
  protected void doStop() {
    ServiceHelper.stopService(sender);
  }

  private String address() {
    return Credentials.masked(target.getEndpointUri());
  }

  private final class Sending implements Rows {
    private final Exchange source;
    private final Profile profile;
    private String cancellingNode = "";

    Sending(Exchange source, Profile profile) {
      this.source = source;
      this.profile = profile;
    }

    @Override
    public int batchSize() {
      return batchSize == null ? 1 : batchSize;
    }

    @Override
    public boolean isAllOrNothing() {
      return allOrNothing;
    }

    @Nullable
    @Override
    public Failure deliver(List<Body> rows) {
      if (!isRunAllowed()) {
        throw new RejectedExecutionException(
            "The route stopped before all rows had reached " + address());
      }
      Exchange exchange = target.createExchange();
      exchange.getMessage().getHeaders().putAll(source.getMessage().getHeaders());
      exchange.getMessage().setBody(bodyOf(rows));
      HandOff.waitForQueues(exchange);
      Delivery delivery = Delivery.attachToRows(exchange, profile);
      sender.send(target, exchange);

      Failure failure = delivery.outcome(exchange, profile);
      if (failure == null) {
        return null;
      }
      requireAvailable(exchange);
      if (Failures.cancels(failure)) {
        cancellingNode = failure.marks().getOrDefault(BatchMarks.SOURCE_NODE, "");
        throw new CancelBatchException(
            failure.errors().get(0).code(), failure.errors().get(0).message());
      }
      return failure;
    }

    @Override
    public String cancellingNode() {
      return cancellingNode.isEmpty() ? address() : cancellingNode;
    }

    @Nullable
    private Object bodyOf(List<Body> rows) {
      List<Object> bodies = new ArrayList<>(rows.size());
      rows.forEach(row -> bodies.add(Messages.toJava(row, target.getCamelContext())));
      return batchSize == null ? bodies.get(0) : bodies;
    }

    private void requireAvailable(Exchange failed) {
      Throwable thrown = failed.getException();
      if (thrown == null && ExchangeHelper.isFailureHandled(failed)) {
        thrown = Failures.caught(failed);
      }
      if (thrown != null && Faults.of(thrown) == Fault.CLOSED) {
        throw new TargetUnavailableException(
            address() + " can't take rows now: " + Failures.messageOf(thrown), thrown);
      }
    }
  }
}
