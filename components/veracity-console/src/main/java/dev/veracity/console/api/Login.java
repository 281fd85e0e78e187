package dev.veracity.console.api;

import dev.veracity.core.user.Session;
import dev.veracity.core.user.User;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Who a request is from. One that came with an API token has no session. */
final class Login {
  private final User user;
  private final Optional<Session> session;

  Login(User user) {
    this.user = user;
    this.session = Optional.empty();
  }

  Login(Session session) {
    this.user = session.user();
    this.session = Optional.of(session);
  }

  User user() {
    return user;
  }

  Optional<Session> session() {
    return session;
  }

  Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("name", user.name());
    map.put("admin", user.isAdmin());
    map.put("csrf", session.map(Session::csrf).orElse(null));
    return map;
  }
}
