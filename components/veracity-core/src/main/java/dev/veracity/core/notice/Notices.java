package dev.veracity.core.notice;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Caller;
import dev.veracity.core.profile.Audience;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import dev.veracity.core.record.Tally;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.store.Store;
import java.time.Clock;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.annotation.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Mails what a profile has taken in since its last mail, at most once in each cool-down. All nodes
 * and commands share that state through the store. A crash can repeat a mail, but not lose one.
 */
public final class Notices {
  /** What came of a call, as the {@code status} of its result. */
  public enum Status {
    /** The profile has no {@code notify}. */
    OFF,
    NO_SERVER,
    NOTHING_NEW,
    /** The cool-down lasts, or someone else is sending right now. */
    WAITING,
    SENT,
    FAILED
  }

  private static final Logger LOG = LoggerFactory.getLogger(Notices.class);
  private static final String MARKS = "mailed";
  private static final String SENDERS = "mailing";

  private final Store store;
  private final ActivityLog log;
  private final Clock clock;
  private final Set<String> warned = ConcurrentHashMap.newKeySet();
  @Nullable private volatile Mailer mailer;

  public Notices(Store store, ActivityLog log, Clock clock) {
    this.store = store;
    this.log = log;
    this.clock = clock;
  }

  /** Gives this process a mail server. Null takes it away. */
  public void sendWith(@Nullable Mailer server) {
    mailer = server;
  }

  /** Logs it, once, if the profile asks for mail. For a process that has no server. */
  public void warnOfNoServer(Profile profile) {
    if (profile.audience() != null && warned.add(profile.name())) {
      LOG.warn(
          "The profile {} has notify, but this process has no mail server. Unless another node sends its mail,"
              + " set camel.component.veracity.mail, or for serve VERACITY_MAIL.",
          profile.name());
    }
  }

  /**
   * Sends the profile's summary if one is due. A failure is a result with a {@code message}, and
   * the next call tries again.
   */
  public Map<String, Object> send(Caller caller, Profile profile) {
    caller.requireTrusted("Sending mail");
    Audience audience = profile.audience();
    Mailer server = mailer;
    if (audience == null || server == null) {
      return result(audience == null ? Status.OFF : Status.NO_SERVER, Map.of());
    }
    try {
      return sendIfDue(caller, profile, audience, server);
    } catch (RuntimeException e) {
      LOG.debug("The mail of {} failed", profile.name(), e);
      return result(Status.FAILED, Map.of("message", String.valueOf(e.getMessage())));
    }
  }

  private Map<String, Object> sendIfDue(
      Caller caller, Profile profile, Audience audience, Mailer server) {
    Watermark mark = markOf(profile);
    Instant now = clock.instant();
    Instant due = mark.mailed().plus(audience.coolDown());
    if (now.isBefore(due)) {
      return result(Status.WAITING, Map.of("until", due.toString()));
    }
    Tally tally = store.blocks().tally(profile.name());
    Map<Source, Long> news = mark.news(tally);
    if (news.isEmpty()) {
      return result(Status.NOTHING_NEW, Map.of());
    }
    long lease = store.leases().take();
    try {
      if (!claim(profile, lease) || !markOf(profile).mailed().equals(mark.mailed())) {
        return result(Status.WAITING, Map.of());
      }
      Digest digest = new Digest(profile, news);
      String text = digest.text(inputType -> scan(caller, profile, inputType, mark));
      server.send(audience.addresses(), digest.subject(), text);
      store.documents().put(MARKS, profile.name(), mark.after(tally, now).write(), true);
      store.documents().remove(SENDERS, profile.name());
      Map<String, Object> counts =
          Map.of("records", digest.count(InputType.UDR), "files", digest.count(InputType.BATCH));
      log.add(caller.name(), profile.name(), "notify", digest.subject(), counts);
      return result(Status.SENT, counts);
    } finally {
      store.leases().letGo(lease);
    }
  }

  /** The first mark is stored at once, so that a long outage does not move it past any news. */
  private Watermark markOf(Profile profile) {
    String stored = store.documents().get(MARKS, profile.name());
    if (stored != null) {
      return Watermark.read(stored);
    }
    Watermark first = Watermark.first(clock.instant());
    store.documents().put(MARKS, profile.name(), first.write(), false);
    return first;
  }

  /** A claim ends with its lease. */
  private boolean claim(Profile profile, long lease) {
    String holder = store.documents().get(SENDERS, profile.name());
    if (holder != null && !store.leases().isHeld(Long.parseLong(holder))) {
      store.documents().remove(SENDERS, profile.name());
    }
    return store.documents().put(SENDERS, profile.name(), Long.toString(lease), false);
  }

  private Scan scan(Caller caller, Profile profile, InputType inputType, Watermark mark) {
    return Scan.of(caller, store.blocks(), Selection.all(profile, inputType), clock)
        .within(block -> mark.isNews(block.label().source(), block.label().insertTime()));
  }

  private static Map<String, Object> result(Status status, Map<String, Object> details) {
    Map<String, Object> result = new LinkedHashMap<>(Map.of("status", status.name()));
    result.putAll(details);
    return result;
  }
}
