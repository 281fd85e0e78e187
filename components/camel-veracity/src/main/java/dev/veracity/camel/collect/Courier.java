package dev.veracity.camel.collect;

import dev.veracity.camel.BatchType;
import dev.veracity.camel.UDRType;
import dev.veracity.camel.Veracity;
import dev.veracity.camel.VeracityEndpoint;
import dev.veracity.camel.delivery.Delivery;
import dev.veracity.camel.delivery.Failures;
import dev.veracity.camel.file.SourceFile;
import dev.veracity.camel.message.Messages;
import dev.veracity.camel.trail.HandOff;
import dev.veracity.core.Operations;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.job.CarriedAttempts;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.Message;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.StoredRecord;
import java.io.File;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.BooleanSupplier;
import javax.annotation.Nullable;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePattern;
import org.apache.camel.Processor;
import org.apache.camel.support.DefaultExchange;

/** Sends one record at a time into a route, and sees what became of it. */
public final class Courier {
  /** The fact of a message whose steps waited for their replies, as they must in its replay. */
  public static final String AWAITS_REPLY = "awaits_reply";

  private final Endpoint from;
  private final Processor route;
  private final String name;
  private final Operations operations;
  private final Profile profile;
  private final boolean inEnvelope;
  private final Map<String, String> mimHeaders = new HashMap<>();
  private long outbound;

  public Courier(
      Endpoint from,
      Processor route,
      String name,
      Operations operations,
      Profile profile,
      boolean inEnvelope) {
    this.from = from;
    this.route = route;
    this.name = name;
    this.operations = operations;
    this.profile = profile;
    this.inEnvelope = inEnvelope;
  }

  String name() {
    return name;
  }

  /** Throws if the record was not at fault, so that it stays released. */
  @Nullable
  Failure deliver(StoredRecord record, Message output, BooleanSupplier stillOpen) {
    Exchange exchange = new DefaultExchange(from, ExchangePattern.InOnly);
    if (from instanceof VeracityEndpoint) {
      HandOff.waitForQueues(exchange);
    } else if (record.origin().facts().containsKey(AWAITS_REPLY)) {
      exchange.setPattern(ExchangePattern.InOut);
    }
    Delivery delivery = Delivery.attach(exchange, record);
    try {
      fill(exchange, record, output);
      route.process(exchange);
    } catch (Exception e) {
      exchange.setException(e);
    }
    Failure outcome = delivery.outcome(exchange, profile);
    Exception thrown = exchange.getException();
    if (thrown != null) {
      StoreException outage = Failures.find(thrown, StoreException.class);
      if (outage != null) {
        throw outage;
      }
      if (!stillOpen.getAsBoolean()
          && Failures.find(thrown, RejectedExecutionException.class) != null) {
        throw new RejectedExecutionException("The route is stopping.", thrown);
      }
    }
    return outcome;
  }

  private void fill(Exchange exchange, StoredRecord record, Message output) throws IOException {
    org.apache.camel.Message message = exchange.getMessage();
    if (record.source().inputType() == InputType.BATCH) {
      BatchType batch = new BatchType(record, operations.batches());
      Messages.putHeaders(exchange, output.headers());
      message.setHeader(Exchange.FILE_NAME, batch.getFileName());
      message.setBody(inEnvelope ? batch : batch.openStream());
    } else if (inEnvelope) {
      Messages.putHeaders(exchange, output.headers());
      message.setBody(new UDRType(record, output.body(), exchange.getContext()));
    } else {
      Messages.fill(exchange, output);
      if (EncodedBody.wasFile(output.body())) {
        File file =
            SourceFile.lend(exchange, record.source().name(), message.getBody(byte[].class));
        boolean wasPath = ((EncodedBody) output.body()).form() == EncodedBody.Form.PATH;
        message.setBody(wasPath ? file.toPath() : file);
      }
    }
    record.mims().forEach((mim, value) -> message.setHeader(headerOf(mim), value));
    message.setHeader(headerOf("Agent Name"), name);
    message.setHeader(headerOf("Outbound UDRs"), ++outbound);
    message.setHeader(Veracity.ID, record.id());
    String attempts = CarriedAttempts.of(profile.name(), record.status());
    if (attempts != null) {
      message.setHeader(Veracity.RULE_ATTEMPTS, attempts);
    }
  }

  private String headerOf(String mim) {
    return mimHeaders.computeIfAbsent(
        mim, any -> Veracity.MIM_PREFIX + mim.replaceAll("[^\\p{L}\\p{N}_]", ""));
  }
}
