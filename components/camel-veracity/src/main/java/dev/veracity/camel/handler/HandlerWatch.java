package dev.veracity.camel.handler;

import dev.veracity.camel.trail.Place;
import dev.veracity.camel.trail.RouteWatch;
import dev.veracity.camel.trail.TrailWatch;
import dev.veracity.core.error.CancelBatchException;
import java.util.Collection;
import java.util.Objects;
import org.apache.camel.CamelContext;
import org.apache.camel.Channel;
import org.apache.camel.Exchange;
import org.apache.camel.ExtendedExchange;
import org.apache.camel.Route;
import org.apache.camel.processor.PollEnricher;
import org.apache.camel.processor.WireTapProcessor;
import org.apache.camel.support.SynchronizationAdapter;

/**
 * Tells guards when messages enter and leave their routes, and what happens in the routes that they
 * call, which may have error handlers of their own.
 */
final class HandlerWatch extends RouteWatch {
  private HandlerWatch() {}

  static void install(CamelContext context) {
    new HandlerWatch().addTo(context);
  }

  @Override
  public void onRoutesAdd(Collection<Route> routes) {
    super.onRoutesAdd(routes);
    routes.stream().map(Guard::of).filter(Objects::nonNull).forEach(Guard::prepare);
  }

  @Override
  protected void watch(Route route) {
    Guard guard = Guard.of(route);
    if (guard != null) {
      around(
          route.getProcessor(),
          new Hook() {
            @Override
            protected void enter(Exchange exchange) {
              guard.enter(exchange);
            }

            @Override
            protected void leave(Exchange exchange) {
              guard.leave(exchange);
            }
          });
    }
    int fetches = 0;
    for (Channel channel : steps(route)) {
      if (channel.getNextProcessor() instanceof PollEnricher) {
        Fetch.watch(
            (PollEnricher) channel.getNextProcessor(),
            TrailWatch.workflowOf(route) + "#" + ++fetches,
            channel.getErrorHandler() instanceof StepHandler
                ? (StepHandler) channel.getErrorHandler()
                : null);
      }
      if (!(channel.getErrorHandler() instanceof StepHandler)) {
        watchUnguarded(channel);
      }
      if (channel.getNextProcessor() instanceof WireTapProcessor) {
        watchTap(channel);
      }
    }
  }

  private static void watchTap(Channel channel) {
    around(
        channel,
        new Hook() {
          @Override
          protected void enter(Exchange exchange) {
            Entry.beginTap(exchange);
          }

          @Override
          protected void leave(Exchange exchange) {
            Entry.endTap(exchange);
          }
        });
  }

  private static void watchUnguarded(Channel channel) {
    Step step = new Step(channel.getNextProcessor());
    around(
        channel,
        new Hook() {
          @Override
          protected void leave(Exchange exchange) {
            step.ended(exchange);
          }
        });
    Channel firstStep = startOfParts(channel);
    if (firstStep != null) {
      around(
          firstStep,
          new Hook() {
            @Override
            protected void enter(Exchange exchange) {
              Entry entry = Entry.of(exchange);
              if (entry != null && Place.of(exchange).arrival().file() != null) {
                enterUnguardedPart(entry.guard(), exchange);
              }
            }
          });
    }
  }

  private static void enterUnguardedPart(Guard guard, Exchange part) {
    Place place = Place.of(part);
    if (place.arrival().isAbandoned()) {
      // Only an exception can keep a step from running, and this one is not for its error handler.
      part.adapt(ExtendedExchange.class).setRedeliveryExhausted(true);
      throw new CancelBatchException("The file was cancelled at an earlier part.");
    }
    Archives.requireComplete(part, place);
    part.adapt(ExtendedExchange.class)
        .addOnCompletion(
            new SynchronizationAdapter() {
              @Override
              public void onDone(Exchange done) {
                guard.cancelIfAsked(done);
              }
            });
  }
}
