package dev.veracity.core.user;

import dev.veracity.core.message.Json;
import dev.veracity.core.store.DocumentStore;
import dev.veracity.core.work.Hashes;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;

/** Logins, kept under their hashes in the store, so that they hold on every node. */
public final class Sessions {
  public static final Duration LIFE = Duration.ofHours(12);

  private static final String FOLDER = "session";

  private final DocumentStore store;
  private final Users users;
  private final Clock clock;

  public Sessions(DocumentStore store, Users users, Clock clock) {
    this.store = store;
    this.users = users;
    this.clock = clock;
  }

  public Session start(User user) {
    store
        .list(FOLDER)
        .forEach(
            (hash, json) -> {
              if (!isLive(Json.members(json))) {
                store.remove(FOLDER, hash);
              }
            });
    return save(user, Secrets.token());
  }

  /** Carries an open page over its user's change of password, with a new token. */
  public Session renew(Session old, User changed) {
    end(old);
    return save(changed, old.csrf());
  }

  /** Empty once it has ended or expired, or its user has a new password or is gone. */
  public Optional<Session> find(String token) {
    return Optional.ofNullable(store.get(FOLDER, Hashes.of(token)))
        .map(Json::members)
        .filter(this::isLive)
        .flatMap(
            stored ->
                users
                    .find(String.valueOf(stored.get("user")))
                    .filter(user -> user.stamp().equals(stored.get("stamp")))
                    .map(user -> new Session(token, String.valueOf(stored.get("csrf")), user)));
  }

  public void end(Session session) {
    store.remove(FOLDER, Hashes.of(session.token()));
  }

  private Session save(User user, String csrf) {
    Session session = new Session(Secrets.token(), csrf, user);
    String expires = clock.instant().plus(LIFE).toString();
    store.put(
        FOLDER,
        Hashes.of(session.token()),
        Json.write(
            Map.of("user", user.name(), "stamp", user.stamp(), "csrf", csrf, "expires", expires)),
        false);
    return session;
  }

  private boolean isLive(Map<String, Object> stored) {
    return clock.instant().isBefore(Instant.parse(String.valueOf(stored.get("expires"))));
  }
}
