package dev.veracity.camel.handler;

import dev.veracity.camel.delivery.Delivery;
import dev.veracity.camel.delivery.Failures;
import dev.veracity.camel.message.Snapshot;
import dev.veracity.camel.trail.Endpoints;
import dev.veracity.camel.trail.Place;
import dev.veracity.core.selection.StoredRecord;
import java.util.Map;
import javax.annotation.Nullable;
import org.apache.camel.AggregationStrategy;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.processor.PollEnricher;
import org.apache.camel.support.DefaultExchange;
import org.apache.camel.support.ExchangeHelper;

/**
 * A {@code pollEnrich} step. What it takes from its source is gone from there once the exchange
 * ends, so a failure must store that too, and a replay must not fetch something else in its place.
 */
final class Fetch implements AggregationStrategy {
  /** The fact that names the step whose data a record holds. */
  static final String FACT = "fetched_by";

  private static final String HELD_BACK = "CamelVeracityFetched";

  private final String name;
  private final boolean repeatable;
  private final AggregationStrategy merge;

  private Fetch(String name, boolean repeatable, AggregationStrategy merge) {
    this.name = name;
    this.repeatable = repeatable;
    this.merge = merge;
  }

  /** Only a step with our own error handler can be given a record in place of its source. */
  static void watch(PollEnricher step, String name, @Nullable StepHandler handler) {
    Fetch fetch = new Fetch(name, handler != null, step.getAggregationStrategy());
    step.setAggregationStrategy(fetch);
    if (handler != null) {
      handler.repeatWith(fetch);
    }
  }

  @Override
  public Exchange aggregate(Exchange exchange, @Nullable Exchange fetched) {
    Entry entry = fetched == null ? null : Entry.at(exchange, Place.of(exchange));
    if (fetched != null && entry != null) {
      StoredRecord replayed = replayed(exchange);
      if (replayed != null && replayed.message().body().payload() == null) {
        // The record only set the route going, and has no room for what fails from here on.
        Delivery.detach(exchange);
      }
      entry
          .firstCaller()
          .add(new Taken(this, Snapshot.take(fetched, null), fetched.getFromEndpoint()));
    }
    return merge.aggregate(exchange, fetched);
  }

  /** At the start of a replay: if the record is what a step fetched, keeps it for that step. */
  static void holdBack(Exchange exchange, String workflow) {
    StoredRecord record = replayed(exchange);
    Object step = record == null ? null : record.origin().facts().get(FACT);
    if (record != null && step != null && record.source().workflow().equals(workflow)) {
      Exchange fetched = new DefaultExchange(exchange.getContext());
      fetched.getMessage().copyFrom(exchange.getMessage());
      exchange.getMessage().setBody(null);
      exchange.setProperty(HELD_BACK, Map.entry(step, fetched));
    }
  }

  /** Does the step's work with what was held back for it. False if the step must fetch. */
  boolean repeat(Exchange exchange) {
    Map.Entry<?, ?> held = (Map.Entry<?, ?>) exchange.getProperty(HELD_BACK);
    if (held == null || !name.equals(held.getKey())) {
      return false;
    }
    exchange.removeProperty(HELD_BACK);
    try {
      Exchange merged = merge.aggregate(exchange, (Exchange) held.getValue());
      if (merged != null) {
        ExchangeHelper.copyResultsPreservePattern(exchange, merged);
      }
    } catch (RuntimeException e) {
      exchange.setException(e);
    }
    return true;
  }

  /** At the end of a replay: data that no step took has not been delivered. */
  static void requireRepeated(Exchange exchange) {
    Delivery delivery = Delivery.of(exchange);
    if (exchange.removeProperty(HELD_BACK) != null && delivery != null && !exchange.isFailed()) {
      delivery.fail(
          Failures.of(
              Taken.CODE,
              "The route did not come to the pollEnrich that fetched this. Release it to the collectors."));
    }
  }

  @Nullable
  private static StoredRecord replayed(Exchange exchange) {
    Delivery delivery = Delivery.of(exchange);
    return delivery == null ? null : delivery.record();
  }

  /** One message that a step has fetched. */
  static final class Taken {
    static final String CODE = "FETCHED";

    final Snapshot snapshot;
    private final Fetch step;
    @Nullable private final Endpoint source;

    private Taken(Fetch step, Snapshot snapshot, @Nullable Endpoint source) {
      this.step = step;
      this.snapshot = snapshot;
      this.source = source;
    }

    String step() {
      return step.name;
    }

    boolean isRepeatable() {
      return step.repeatable;
    }

    /** Whether fetching it again would give it again, as with a file that is only looked up. */
    boolean staysInSource() {
      return source != null
          && Endpoints.isOn(source, "noop")
          && !Endpoints.isOn(source, "idempotent");
    }
  }
}
