package dev.veracity.camel.handler;

import static java.util.Objects.requireNonNull;

import dev.veracity.camel.Veracity;
import dev.veracity.camel.VeracityComponent;
import dev.veracity.camel.capture.Deferral;
import dev.veracity.camel.capture.Handled;
import dev.veracity.camel.capture.Keeper;
import dev.veracity.camel.collect.Agent;
import dev.veracity.camel.collect.Courier;
import dev.veracity.camel.delivery.Failures;
import dev.veracity.camel.file.CancelledFiles;
import dev.veracity.camel.kafka.KafkaWatch;
import dev.veracity.camel.trail.Cleanup;
import dev.veracity.camel.trail.FileReading;
import dev.veracity.camel.trail.Place;
import dev.veracity.camel.trail.TrailWatch;
import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.capture.Fate;
import dev.veracity.core.collect.CollectOrder;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.error.TargetUnavailableException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.Selection;
import java.io.UncheckedIOException;
import java.util.Set;
import java.util.concurrent.RejectedExecutionException;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.ExtendedExchange;
import org.apache.camel.Route;
import org.apache.camel.RuntimeCamelException;
import org.apache.camel.support.ExchangeHelper;
import org.apache.camel.support.RoutePolicySupport;
import org.apache.camel.support.service.ServiceHelper;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The error handler of one route: it sees that whatever fails there is stored, and comes back. */
final class Guard extends RoutePolicySupport {
  private static final Logger LOG = LoggerFactory.getLogger(Guard.class);

  private final Route route;
  private final VeracityComponent veracity;
  private final String profileName;
  @Nullable private final String location;
  private final CancelledFiles cancelledFiles;
  @Nullable private volatile Keeper keeper;
  private volatile String workflow = "";
  @Nullable private Agent reentry;

  Guard(Route route, String profileName, @Nullable String location, CancelledFiles cancelledFiles) {
    this.route = route;
    this.veracity = VeracityComponent.of(route.getCamelContext());
    this.profileName = profileName;
    this.location = location;
    this.cancelledFiles = cancelledFiles;
    if (location != null) {
      veracity.addProfile(location);
    }
  }

  @Nullable
  static Guard of(Route route) {
    return route.getRoutePolicyList().stream()
        .filter(Guard.class::isInstance)
        .map(Guard.class::cast)
        .findFirst()
        .orElse(null);
  }

  /** Loads the profile, before the route takes its first message. */
  void prepare() {
    workflow = TrailWatch.workflowOf(route);
    for (Route other : route.getCamelContext().getRoutes()) {
      Guard guard = other == route ? null : of(other);
      if (guard != null
          && guard.workflow.equals(workflow)
          && guard.profileName.equals(profileName)) {
        throw new UsageException(
            "Two routes read from "
                + workflow
                + ", so a record could enter the wrong one. Give each a routeId.");
      }
    }
    keeper =
        new Keeper(veracity.operations(), veracity.profileForCapture(profileName, location), null);
  }

  Keeper keeper() {
    return requireNonNull(keeper);
  }

  String workflow() {
    return workflow;
  }

  @Override
  public void onStart(Route started) {
    Operations operations = veracity.operations();
    Profile profile = keeper().profile();
    CollectOrder order =
        new CollectOrder(
            Caller.trusted(workflow),
            Selection.all(profile, InputType.UDR),
            workflow,
            Set.of(),
            Agent.BATCH_SIZE);
    Courier courier =
        new Courier(
            route.getEndpoint(), route.getProcessor(), workflow, operations, profile, false);
    onStop(started);
    reentry =
        new Agent(
            route.getCamelContext(),
            operations.collect().collector(order),
            courier,
            () -> ServiceHelper.isStarted(route.getConsumer()),
            Agent.DELAY_MILLIS,
            0);
    reentry.start();
  }

  @Override
  public void onStop(Route stopped) {
    if (reentry != null) {
      reentry.stop();
      reentry = null;
    }
  }

  void enter(Exchange exchange) {
    Deferral.note(exchange, keeper().profile(), Fate::cameTo);
    Place place = Place.of(exchange);
    if (place.isPart()) {
      return;
    }
    try {
      place.arrival().secureFile(exchange);
      Entry.ofRoute(this, exchange, place);
      if (KafkaWatch.hasMissed(exchange)) {
        // Kept first, because its consumer will commit it all the same.
        keep(exchange, place, KafkaWatch.missed(exchange));
        throw KafkaWatch.missed(exchange);
      }
    } catch (RuntimeException e) {
      fail(exchange, place, e);
    }
  }

  void leave(Exchange exchange) {
    // A doTry or a multicast has no error handler around it.
    rescue(exchange);
    Place place = Place.of(exchange);
    Entry entry = Entry.at(exchange, place);
    if (entry == null || entry.guard() != this || !entry.isOfRoute()) {
      return;
    }
    entry.leave(exchange);
    if (entry.outermost() == entry) {
      Fetch.requireRepeated(exchange);
    }
    FileReading file = place.arrival().file();
    if (file == null || entry.outermost() != entry || exchange.isFailed()) {
      return;
    }
    if (file.isCancelled()) {
      cancelledFiles.cancelled(exchange);
    } else if (!place.isKept()) {
      cancelledFiles.passed();
      file.afterCommit(() -> keeper().markRead(place, file));
    }
  }

  /** Whether the next step may run. */
  boolean admit(Exchange exchange) {
    Place place = Place.of(exchange);
    Entry entry = Entry.at(exchange, place);
    if ((place.arrival().isAbandoned() || (entry != null && entry.awaitsReplay()))
        && !Cleanup.isRunning(exchange)) {
      place.stop(exchange);
      return false;
    }
    try {
      if (exchange.getException() == null && entry == null) {
        if (keeper().holds(exchange, place)) {
          place.markKept();
          place.stop(exchange);
          return false;
        }
        Entry.ofPart(this, exchange, place);
        Archives.requireComplete(exchange, place);
      }
    } catch (RuntimeException e) {
      exchange.setException(e);
    }
    if (exchange.getException() == null) {
      return true;
    }
    rescue(exchange);
    return false;
  }

  /** Stores the message if it has failed, or if an onException clause of this route ended it. */
  void rescue(Exchange exchange) {
    ExtendedExchange state = exchange.adapt(ExtendedExchange.class);
    boolean swallowed = exchange.getException() == null;
    Throwable thrown =
        swallowed
            ? (state.isErrorHandlerHandledSet() && state.isErrorHandlerHandled()
                ? Failures.caught(exchange)
                : null)
            : exchange.getException();
    // A route that is stopping rejects good messages too, and their source still has them.
    if (thrown == null
        || (thrown instanceof RejectedExecutionException
            && !ExchangeHelper.isFailureHandled(exchange))) {
      return;
    }
    Place place = Place.of(exchange);
    if (swallowed
        && (Handled.is(exchange, place, thrown) || !mustKeepSwallowed(exchange, thrown))) {
      return;
    }
    if (swallowed && !place.isPart()) {
      place.arrival().reply().leaveBody();
    }
    if (place.failsTransaction(exchange, thrown)) {
      // Camel would commit after a clause that handled it.
      exchange.setException(thrown);
      state.setErrorHandlerHandled(false);
      state.setRedeliveryExhausted(true);
      return;
    }
    if (place.arrival().isStoreFailure(thrown)) {
      fail(
          exchange,
          place,
          thrown instanceof RuntimeException
              ? (RuntimeException) thrown
              : new RuntimeCamelException(thrown));
      return;
    }
    try {
      if (!Handled.is(exchange, place, thrown)) {
        keep(exchange, place, thrown);
      }
    } catch (TargetUnavailableException heldBack) {
      fail(exchange, place, heldBack);
      return;
    } catch (RuntimeException e) {
      LOG.error(
          "A message failed in {} with {}, and was not stored: {}",
          workflow,
          thrown.getClass().getName(),
          e.getMessage());
      fail(exchange, place, e);
      return;
    }
    Handled.note(exchange, place, thrown);
    exchange.setException(null);
    exchange.setProperty(ExchangePropertyKey.EXCEPTION_CAUGHT, thrown);
    ExchangeHelper.setFailureHandled(exchange);
    state.setErrorHandlerHandled(true);
    state.setRedeliveryExhausted(false);
    place.stop(exchange);
  }

  /**
   * For a part in a route with another error handler, so that the parts after it are not routed.
   */
  void cancelIfAsked(Exchange part) {
    Throwable thrown = part.getException();
    if (thrown == null && ExchangeHelper.isFailureHandled(part)) {
      thrown = Failures.caught(part);
    }
    if (thrown != null && Failures.find(thrown, CancelBatchException.class) != null) {
      keep(part, Place.of(part), thrown);
    }
  }

  /** What a called route's own dead letter channel has taken is that route's business. */
  private boolean mustKeepSwallowed(Exchange exchange, Throwable thrown) {
    return route.getId().equals(exchange.getProperty(ExchangePropertyKey.FAILURE_ROUTE_ID))
        || Failures.find(thrown, CancelBatchException.class) != null;
  }

  private void keep(Exchange exchange, Place place, Throwable thrown) {
    Entry found = Entry.at(exchange, place);
    Entry entry = found != null ? found.firstCaller() : Entry.ofPart(this, exchange, place);
    Failure failure = Failures.of(exchange, thrown, entry.guard().keeper().profile());
    FileReading file = place.arrival().isOpen() ? place.arrival().file() : null;
    if (file != null && (file.isCancelled() || Failures.cancels(failure))) {
      cancel(entry, exchange, place, file, failure);
      return;
    }
    try {
      entry.keep(exchange, failure, thrown);
      if (!place.isPart()) {
        Object id = exchange.getMessage().getHeader(Veracity.ID);
        LOG.warn(
            "A message failed in {} with {}, and is {}",
            workflow,
            failure.errors().get(0).code(),
            id == null ? "kept" : "record " + id);
      }
    } catch (UsageException | UncheckedIOException unstorable) {
      if (file == null) {
        throw unstorable;
      }
      // It can't be a record, but the file that it came from can be a batch.
      RecordError error = failure.errors().get(0);
      String code =
          unstorable instanceof UsageException ? error.code() : CancelBatchException.DECODE_FAILED;
      cancel(entry, exchange, place, file, Failures.cancellation(exchange, code, error.message()));
    }
  }

  private void cancel(
      Entry entry, Exchange exchange, Place place, FileReading file, Failure failure) {
    if (!file.isCancelled()) {
      LOG.warn(
          "Cancelling {} in {}: {}",
          place.arrival().name(),
          workflow,
          failure.errors().get(0).code());
    }
    entry.outermost().guard().keeper().cancel(exchange, place, file, failure);
  }

  private static void fail(Exchange exchange, Place place, RuntimeException notStored) {
    place.arrival().notStored(place, notStored);
    exchange.setException(notStored);
    exchange.adapt(ExtendedExchange.class).setErrorHandlerHandled(false);
  }
}
