package dev.veracity.camel.collect;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.camel.health.CollectorsCheck;
import dev.veracity.core.collect.Collector;
import dev.veracity.core.collect.Target;
import dev.veracity.core.error.Fault;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Message;
import dev.veracity.core.record.Failure;
import dev.veracity.core.selection.StoredRecord;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import javax.annotation.Nullable;
import org.apache.camel.CamelContext;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A thread that drains a collector into a courier, and pauses when nothing is waiting or its target
 * is down.
 */
public final class Agent implements CollectorsCheck.Watched {
  public static final int BATCH_SIZE = 1000;
  public static final long DELAY_MILLIS = 500;

  private static final Logger LOG = LoggerFactory.getLogger(Agent.class);
  private static final long CLOSED_MILLIS = 50;
  private static final long MAX_BACK_OFF_MILLIS = 30_000;
  private static final int MAX_DOUBLINGS = 6;

  private final CamelContext context;
  private final Collector collector;
  private final Courier courier;
  private final BooleanSupplier routeIsOpen;
  private final long delayMillis;
  private final long nanosApart;
  private final CountDownLatch stopping = new CountDownLatch(1);
  private final Thread thread;
  private final CollectorsCheck health;
  private long nextNanos = System.nanoTime();
  private volatile boolean failing;
  private volatile boolean backingOff;
  private int stops;

  /** The rate is in records a second, with 0 for no limit. */
  public Agent(
      CamelContext context,
      Collector collector,
      Courier courier,
      BooleanSupplier routeIsOpen,
      long delayMillis,
      double rate) {
    if (delayMillis < 1 || !(rate >= 0)) {
      throw new UsageException("delay must be at least 1, and rate must not be negative.");
    }
    this.context = context;
    this.health = VeracityComponent.of(context).collectorsCheck();
    this.collector = collector;
    this.courier = courier;
    this.routeIsOpen = routeIsOpen;
    this.delayMillis = delayMillis;
    this.nanosApart = rate == 0 ? 0 : (long) (1e9 / rate);
    this.thread =
        context
            .getExecutorServiceManager()
            .newThread("Veracity[" + courier.name() + "]", this::run);
  }

  public void start() {
    thread.start();
    health.watch(this);
  }

  @Override
  public Optional<String> trouble() {
    if (!thread.isAlive()) {
      return Optional.of(courier.name() + " has ended. Start its route again.");
    }
    if (backingOff) {
      return Optional.of(courier.name() + " backs off, because its target fails.");
    }
    return failing
        ? Optional.of(courier.name() + " can't collect. The log says why.")
        : Optional.empty();
  }

  /** Waits for the record in hand. The others that it had claimed are handed back. */
  public void stop() {
    health.forget(this);
    stopping.countDown();
    try {
      if (Thread.currentThread() != thread) {
        thread.join(context.getExecutorServiceManager().getShutdownAwaitTermination());
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void run() {
    try (collector) {
      while (stopping.getCount() > 0) {
        if (!isOpen()) {
          pause(TimeUnit.MILLISECONDS.toNanos(CLOSED_MILLIS));
        } else {
          pause(TimeUnit.MILLISECONDS.toNanos(poll()));
        }
      }
    } catch (StoreException e) {
      LOG.warn(
          "{} could not record its last deliveries, so they will be repeated: {}",
          courier.name(),
          e.getMessage());
    }
  }

  /** Gives the milliseconds until the next poll. */
  private long poll() {
    try {
      long collected = collector.poll(new Paced()).collected();
      failing = false;
      Failure stop = collector.stoppedBy();
      backingOff = stop != null;
      if (stop != null) {
        return backOff(stop);
      }
      if (stops > 0) {
        LOG.info("{} is collecting again", courier.name());
        stops = 0;
      }
      return collected == 0 ? delayMillis : 0;
    } catch (RuntimeException | Error e) {
      if (!failing && isOpen()) {
        LOG.warn("{} can't collect, and keeps trying", courier.name(), e);
      }
      failing = true;
      return delayMillis;
    }
  }

  /** The log gets only the code, because the message may quote a masked value. */
  private long backOff(Failure stop) {
    if (stops == 0) {
      LOG.warn(
          "{} backs off, and its records stay released. Its target fails with {}, {}",
          courier.name(),
          stop.errors().get(0).code(),
          stop.fault() == Fault.SETTINGS
              ? "so check the target's address, login and rights."
              : "and seems to be down.");
    }
    long first = Math.min(delayMillis, MAX_BACK_OFF_MILLIS);
    return Math.min(first << Math.min(stops++, MAX_DOUBLINGS), MAX_BACK_OFF_MILLIS);
  }

  /** Until the whole context has started, a target's route may be missing. */
  private boolean isOpen() {
    return stopping.getCount() > 0 && context.isStarted() && routeIsOpen.getAsBoolean();
  }

  private void pause(long nanos) {
    try {
      stopping.await(nanos, TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      // This thread is the agent's own, and only stop() ends it.
      LOG.debug("{} was interrupted", courier.name());
    }
  }

  private final class Paced implements Target {
    @Override
    public boolean isOpen() {
      long early = nextNanos - System.nanoTime();
      if (early > 0) {
        pause(early);
      }
      return Agent.this.isOpen();
    }

    @Nullable
    @Override
    public Failure deliver(StoredRecord record, Message output) {
      // A late wake-up is made up for, but an idle hour does not earn a burst.
      nextNanos = Math.max(nextNanos + nanosApart, System.nanoTime());
      return courier.deliver(record, output, Agent.this::isOpen);
    }
  }
}
