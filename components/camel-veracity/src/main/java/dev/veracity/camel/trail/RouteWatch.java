package dev.veracity.camel.trail;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.annotation.Nullable;
import org.apache.camel.CamelContext;
import org.apache.camel.Channel;
import org.apache.camel.Exchange;
import org.apache.camel.Navigate;
import org.apache.camel.Processor;
import org.apache.camel.Route;
import org.apache.camel.processor.Splitter;
import org.apache.camel.spi.CamelInternalProcessorAdvice;
import org.apache.camel.spi.InternalProcessor;
import org.apache.camel.support.LifecycleStrategySupport;

/** Hooks into each route of a context once, after it is built and before it takes a message. */
public abstract class RouteWatch extends LifecycleStrategySupport {
  /** Does nothing if the context has a watch of this class. */
  protected final void addTo(CamelContext context) {
    synchronized (RouteWatch.class) {
      if (context.getLifecycleStrategies().stream().noneMatch(getClass()::isInstance)) {
        context.addLifecycleStrategy(this);
        onRoutesAdd(context.getRoutes());
      }
    }
  }

  protected abstract void watch(Route route);

  /** Throws to keep the route from starting. It is asked at every start. */
  protected void check(Route route) {}

  /** Camel calls it each time that a route is about to start. */
  @Override
  public void onRoutesAdd(Collection<Route> routes) {
    for (Route route : routes) {
      check(route);
      if (route.getProcessor() instanceof InternalProcessor
          && route.getProperties().putIfAbsent(getClass().getName(), "true") == null) {
        watch(route);
      }
    }
  }

  /** Runs the hook around a route's processor or a channel. */
  protected static void around(Processor processor, Hook hook) {
    ((InternalProcessor) processor).addAdvice(hook);
  }

  /** The route's steps, nested ones included, in the order in which they were written. */
  protected static List<Channel> steps(Route route) {
    Set<Channel> found = new LinkedHashSet<>();
    gather(route.getProcessor(), found);
    route.getOnExceptions().forEach(processor -> gather(processor, found));
    route.getOnCompletions().forEach(processor -> gather(processor, found));
    return new ArrayList<>(found);
  }

  /** The step at which each part starts, or null if this step is no split. */
  @Nullable
  protected static Channel startOfParts(Channel step) {
    return step.getNextProcessor() instanceof Splitter
        ? firstStepOf(step.getNextProcessor())
        : null;
  }

  @Nullable
  static Channel firstStepOf(Processor block) {
    Set<Channel> inside = new LinkedHashSet<>();
    gather(block, inside);
    return inside.stream().findFirst().orElse(null);
  }

  private static void gather(Object processor, Set<Channel> found) {
    if (processor instanceof Channel && !found.add((Channel) processor)) {
      return;
    }
    if (processor instanceof Navigate && ((Navigate<?>) processor).hasNext()) {
      ((Navigate<?>) processor).next().forEach(next -> gather(next, found));
    }
  }

  /** It has no state, so it can join a processor that is already built. */
  protected abstract static class Hook implements CamelInternalProcessorAdvice<Object> {
    protected Hook() {}

    protected void enter(Exchange exchange) {}

    protected void leave(Exchange exchange) {}

    @Nullable
    @Override
    public final Object before(Exchange exchange) {
      enter(exchange);
      return null;
    }

    @Override
    public final void after(Exchange exchange, Object state) {
      leave(exchange);
    }

    @Override
    public final boolean hasState() {
      return false;
    }
  }
}
