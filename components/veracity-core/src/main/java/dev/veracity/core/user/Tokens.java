package dev.veracity.core.user;

import dev.veracity.core.error.NotFoundException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Json;
import dev.veracity.core.store.DocumentStore;
import dev.veracity.core.work.Hashes;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;

/** API tokens. Each is kept under its hash, so neither the store nor a look-up's time tells it. */
final class Tokens {
  private static final String FOLDER = "token";
  private static final int MAX_LABEL = 100;
  private static final int MAX_TOKENS = 100;

  private final DocumentStore store;
  private final Clock clock;

  Tokens(DocumentStore store, Clock clock) {
    this.store = store;
    this.clock = clock;
  }

  String add(User user, String label) {
    if (label.isBlank()
        || label.length() > MAX_LABEL
        || label.chars().anyMatch(Character::isISOControl)) {
      throw new UsageException("A token's label is one line of 1 to " + MAX_LABEL + " characters.");
    }
    Map<String, Map<String, Object>> held = byLabel(user);
    if (held.containsKey(label)) {
      throw new UsageException(
          user.name() + " has a token '" + label + "' already. Choose another label.");
    }
    if (held.size() >= MAX_TOKENS) {
      throw new UsageException("A user may have " + MAX_TOKENS + " tokens. Delete one first.");
    }
    String token = "vt_" + Secrets.token();
    String created = clock.instant().truncatedTo(ChronoUnit.MILLIS).toString();
    store.put(
        FOLDER,
        Hashes.of(token),
        Json.write(
            Map.of("user", user.name(), "id", user.id(), "label", label, "created", created)),
        false);
    return token;
  }

  Optional<User> owner(String token, Function<String, Optional<User>> users) {
    return Optional.ofNullable(store.get(FOLDER, Hashes.of(token)))
        .map(Json::members)
        .flatMap(
            stored ->
                users
                    .apply(String.valueOf(stored.get("user")))
                    .filter(user -> user.id().equals(stored.get("id"))));
  }

  List<Map<String, Object>> describe(User user) {
    List<Map<String, Object>> tokens = new ArrayList<>();
    byLabel(user)
        .forEach(
            (label, stored) -> {
              Map<String, Object> token = new LinkedHashMap<>();
              token.put("label", label);
              token.put("created", stored.get("created"));
              tokens.add(token);
            });
    return tokens;
  }

  void remove(User user, String label) {
    Map<String, Object> stored = byLabel(user).get(label);
    if (stored == null) {
      throw new NotFoundException(user.name() + " has no token '" + label + "'.");
    }
    remove(stored);
  }

  void removeAll(User user) {
    byLabel(user).values().forEach(this::remove);
  }

  private void remove(Map<String, Object> stored) {
    store.remove(FOLDER, String.valueOf(stored.get("hash")));
  }

  private Map<String, Map<String, Object>> byLabel(User user) {
    Map<String, Map<String, Object>> tokens = new TreeMap<>();
    store
        .list(FOLDER)
        .forEach(
            (hash, json) -> {
              Map<String, Object> stored = Json.members(json);
              if (user.id().equals(stored.get("id"))) {
                stored.put("hash", hash);
                tokens.put(String.valueOf(stored.get("label")), stored);
              }
            });
    return tokens;
  }
}
