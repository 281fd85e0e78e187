package dev.veracity.core.notice;

import dev.veracity.core.access.Caller;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.Profiles;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sends every profile's mail as it falls due, on a thread that no route waits for. */
public final class NoticeTimer implements AutoCloseable {
  public static final long USUAL_PERIOD_MILLIS = 30_000;

  private static final Logger LOG = LoggerFactory.getLogger(NoticeTimer.class);
  private static final Caller CALLER = Caller.trusted("veracity");
  private static final int PATIENCE_SECONDS = 5;

  private final Notices notices;
  private final Profiles profiles;
  private final ScheduledExecutorService thread =
      Executors.newSingleThreadScheduledExecutor(
          work -> {
            Thread daemon = new Thread(work, "veracity-mail");
            daemon.setDaemon(true);
            return daemon;
          });

  private NoticeTimer(Notices notices, Profiles profiles) {
    this.notices = notices;
    this.profiles = profiles;
  }

  /** Close it before the store. */
  @SuppressWarnings("FutureReturnValueIgnored") // A round reports its own failures.
  public static NoticeTimer start(Notices notices, Profiles profiles, Duration period) {
    NoticeTimer timer = new NoticeTimer(notices, profiles);
    timer.thread.scheduleWithFixedDelay(
        () -> guarded("any profile", () -> profiles.names().forEach(timer::send)),
        0,
        period.toMillis(),
        TimeUnit.MILLISECONDS);
    return timer;
  }

  private void send(String profile) {
    guarded(
        profile,
        () -> {
          Profile current = profiles.named(profile);
          Map<String, Object> result = notices.send(CALLER, current);
          if (Notices.Status.NO_SERVER.name().equals(result.get("status"))) {
            notices.warnOfNoServer(current);
          } else if (result.containsKey("message")) {
            warn(profile, String.valueOf(result.get("message")));
          }
        });
  }

  private static void guarded(String profile, Runnable work) {
    try {
      work.run();
    } catch (RuntimeException e) {
      warn(profile, String.valueOf(e.getMessage()));
    }
  }

  private static void warn(String profile, String cause) {
    LOG.warn("Could not send mail about {}, and will try again. {}", profile, cause);
  }

  /** A mail on its way gets a moment to be recorded. An interrupt could close an H2 file. */
  @Override
  public void close() {
    thread.shutdown();
    try {
      thread.awaitTermination(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
