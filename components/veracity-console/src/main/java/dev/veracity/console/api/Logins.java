package dev.veracity.console.api;

import dev.veracity.core.Operations;
import dev.veracity.core.user.Secrets;
import dev.veracity.core.user.Session;
import dev.veracity.core.user.Sessions;
import dev.veracity.core.user.User;
import dev.veracity.core.user.Users;
import io.javalin.http.Context;
import io.javalin.http.HandlerType;
import java.time.Duration;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Tells who a request is from, by its API token or its session's cookie. */
final class Logins {
  static final String COOKIE = "veracity-session";
  static final String CSRF_HEADER = "X-CSRF-Token";

  private static final String BEARER = "Bearer ";

  private final Users users;
  private final Sessions sessions;
  private final LoginLimit limit;

  Logins(Operations operations, LoginLimit limit) {
    this.users = operations.users();
    this.sessions = operations.sessions();
    this.limit = limit;
  }

  static Optional<String> bearer(Context http) {
    return Optional.of(header(http, "Authorization"))
        .filter(value -> value.regionMatches(true, 0, BEARER, 0, BEARER.length()))
        .map(value -> value.substring(BEARER.length()).strip());
  }

  Login of(Context http, Route route) {
    Optional<String> token = bearer(http);
    if (token.isPresent()) {
      return token
          .flatMap(users::withToken)
          .map(Login::new)
          .orElseThrow(() -> Problem.noLogin("This API token is unknown or has been deleted."));
    }
    Session session =
        Optional.ofNullable(http.cookie(COOKIE))
            .flatMap(sessions::find)
            .orElseThrow(
                () -> Problem.noLogin("Log in, or send an API token as Authorization: Bearer."));
    if (route.method() != HandlerType.GET
        && !Secrets.same(header(http, CSRF_HEADER), session.csrf())) {
      throw new Problem(
          403, "A change needs the session's csrf in " + CSRF_HEADER + ". Reload the page.");
    }
    return new Login(session);
  }

  void logIn(Call call) {
    Context http = call.http();
    // No form can send this type, and another site's script would first have to ask for it.
    if (!header(http, "Content-Type").toLowerCase(Locale.ROOT).startsWith(Call.JSON)
        || Set.of("cross-site", "same-site").contains(header(http, "Sec-Fetch-Site"))) {
      throw new Problem(403, "A login must be sent as " + Call.JSON + ", and not by another site.");
    }
    User user =
        check(call, call.text("name"))
            .orElseThrow(() -> Problem.noLogin("The name or the password is wrong."));
    Optional.ofNullable(http.cookie(COOKIE)).flatMap(sessions::find).ifPresent(sessions::end);
    call.answer(enter(http, sessions.start(user)).toMap());
  }

  void whoAmI(Call call) {
    call.answer(call.login().toMap());
  }

  void logOut(Call call) {
    call.login().session().ifPresent(sessions::end);
    setCookie(call.http(), "", Duration.ZERO);
    call.answer(new Login(call.login().user()).toMap());
  }

  void changePassword(Call call) {
    String password = call.text("newPassword");
    User user =
        check(call, call.login().user().name())
            .orElseThrow(() -> new Problem(403, "The present password is wrong."));
    User changed = users.changePassword(user, password);
    call.answer(
        call.login()
            .session()
            .map(old -> enter(call.http(), sessions.renew(old, changed)))
            .orElse(new Login(changed))
            .toMap());
  }

  private Optional<User> check(Call call, String name) {
    String password = call.text("password");
    String address = call.http().req.getRemoteAddr();
    limit.attempt(address, name);
    Optional<User> user = users.withPassword(name, password);
    user.ifPresent(known -> limit.succeeded(address, name));
    return user;
  }

  private static Login enter(Context http, Session session) {
    setCookie(http, session.token(), Sessions.LIFE);
    return new Login(session);
  }

  private static void setCookie(Context http, String value, Duration life) {
    boolean tls =
        header(http, "X-Forwarded-Proto").startsWith("https")
            || header(http, "Forwarded").contains("proto=https")
            || header(http, "Origin").startsWith("https:");
    http.header(
        "Set-Cookie",
        COOKIE
            + "="
            + value
            + "; Path=/; Max-Age="
            + life.toSeconds()
            + "; HttpOnly; SameSite=Strict"
            + (tls ? "; Secure" : ""));
  }

  private static String header(Context http, String name) {
    return Objects.requireNonNullElse(http.header(name), "");
  }
}
