package dev.veracity.core.automation;

import dev.veracity.core.job.Releases;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import javax.annotation.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The threads on which a long-lived process does the work that nobody asks it for. */
public final class Autopilot implements AutoCloseable {
  private static final Logger LOG = LoggerFactory.getLogger(Autopilot.class);
  private static final long PERIOD_MILLIS = 1000;
  private static final long RECOVERY_MILLIS = 30_000;
  private static final long LONGEST_PERIOD_MILLIS = 30_000;

  /** After a look that found nothing, it rests this many times as long as the look took. */
  private static final int IDLE_FACTOR = 50;

  private static final int PATIENCE_SECONDS = 5;

  private final Runnable recovery;
  private final Releases releases;
  private final RuleRunner rules;
  private final Set<String> failing = ConcurrentHashMap.newKeySet();
  @Nullable private ScheduledThreadPoolExecutor threads;

  public Autopilot(Runnable recovery, Releases releases, RuleRunner rules) {
    this.recovery = recovery;
    this.releases = releases;
    this.rules = rules;
  }

  /** A second call does nothing. */
  public synchronized void start() {
    if (threads != null) {
      return;
    }
    threads =
        new ScheduledThreadPoolExecutor(
            3,
            work -> {
              Thread daemon = new Thread(work, "veracity-autopilot");
              daemon.setDaemon(true);
              return daemon;
            },
            new ScheduledThreadPoolExecutor.DiscardPolicy());
    threads.setExecuteExistingDelayedTasksAfterShutdownPolicy(false);
    every(threads, "finish what stopped processes left", RECOVERY_MILLIS, recovery);
    every(threads, "advance releases", PERIOD_MILLIS, releases::advance);
    repeat(threads, "run automatic rules", PERIOD_MILLIS, this::runRules);
  }

  private void every(ScheduledExecutorService on, String task, long millis, Runnable work) {
    repeat(
        on,
        task,
        millis,
        () -> {
          work.run();
          return millis;
        });
  }

  private long runRules() {
    long start = System.nanoTime();
    boolean busy = rules.round();
    long rest = busy ? 0 : IDLE_FACTOR * TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
    // At random, so that two nodes which gave way to each other don't meet again.
    return PERIOD_MILLIS
        + ThreadLocalRandom.current().nextLong(PERIOD_MILLIS)
        + Math.min(rest, LONGEST_PERIOD_MILLIS);
  }

  /** The work gives the milliseconds until its next turn. */
  @SuppressWarnings("FutureReturnValueIgnored") // A turn reports its own failures.
  private void repeat(ScheduledExecutorService on, String task, long millis, Supplier<Long> work) {
    on.schedule(
        () -> {
          long next = millis;
          try {
            next = work.get();
            failing.remove(task);
          } catch (RuntimeException e) {
            if (failing.add(task) && !on.isShutdown()) {
              LOG.warn("Could not {}, and will try again: {}", task, e.getMessage());
            }
          } finally {
            repeat(on, task, next, work);
          }
        },
        millis,
        TimeUnit.MILLISECONDS);
  }

  /** A job in hand gets a moment to end. An interrupt could close an H2 file. */
  @Override
  public synchronized void close() {
    if (threads != null) {
      threads.shutdown();
      try {
        threads.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
    }
  }
}
