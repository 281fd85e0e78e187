package dev.veracity.camel.handler;

import dev.veracity.camel.delivery.FailingNode;
import dev.veracity.camel.delivery.Failures;
import dev.veracity.camel.trail.Place;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.error.StoreException;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.ExtendedExchange;
import org.apache.camel.Processor;
import org.apache.camel.processor.Splitter;
import org.apache.camel.spi.IdAware;
import org.apache.camel.spi.WrapAwareProcessor;
import org.apache.camel.support.processor.UnmarshalProcessor;

/** What a failure at one node of a route means. */
final class Step {
  @Nullable private final String id;
  private final boolean splits;
  private final boolean unmarshals;

  Step(Processor processor) {
    Processor own = processor;
    while (own instanceof WrapAwareProcessor) {
      own = ((WrapAwareProcessor) own).getWrapped();
    }
    this.id = own instanceof IdAware ? ((IdAware) own).getId() : null;
    this.splits = own instanceof Splitter;
    this.unmarshals = own instanceof UnmarshalProcessor;
  }

  /**
   * Notes where the exchange failed, if it did, and turns a failure to decode into a cancellation.
   */
  void ended(Exchange exchange) {
    Exception thrown = exchange.getException();
    if (thrown == null) {
      return;
    }
    if (failedToDecode(exchange, thrown)) {
      thrown =
          new CancelBatchException(
              CancelBatchException.DECODE_FAILED, Failures.messageOf(thrown), thrown);
      exchange.setException(thrown);
    }
    // A user's processor does not know its id, and Camel forgets it once a nested step has run.
    String node = id != null ? id : exchange.adapt(ExtendedExchange.class).getHistoryNodeId();
    if (node != null) {
      FailingNode.note(exchange, thrown, node);
    }
  }

  /** A second run of a split would find its iterator used up, and succeed with no parts. */
  boolean mayTryAgain(Exception thrown) {
    List<Throwable> causes = Failures.causes(thrown);
    // Camel never gets to the end of a cycle of causes.
    boolean cyclic = causes.contains(causes.get(causes.size() - 1).getCause());
    return !splits
        && !cyclic
        && causes.stream()
            .noneMatch(
                cause -> cause instanceof CancelBatchException || cause instanceof StoreException);
  }

  private boolean failedToDecode(Exchange exchange, Exception thrown) {
    if (!(splits || unmarshals)
        || Entry.of(exchange) == null
        || FailingNode.isNoted(exchange, thrown)) {
      return false;
    }
    Place place = Place.of(exchange);
    if (place.arrival().file() == null
        || !place.isContainer()
        || place.arrival().isStoreFailure(thrown)
        || Failures.find(thrown, CancelBatchException.class) != null) {
      return false;
    }
    // A split also hands on the failures of its parts, which have exhausted their redeliveries.
    return unmarshals
        || (!exchange.adapt(ExtendedExchange.class).isRedeliveryExhausted()
            && Failures.causes(thrown).stream().anyMatch(Step::isFromDecoder));
  }

  private static boolean isFromDecoder(Throwable thrown) {
    return thrown instanceof IOException
        || Arrays.stream(thrown.getStackTrace())
            .anyMatch(frame -> frame.getClassName().startsWith("org.apache.camel.dataformat."));
  }
}
