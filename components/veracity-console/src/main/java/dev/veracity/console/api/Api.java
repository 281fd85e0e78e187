package dev.veracity.console.api;

import dev.veracity.core.Operations;
import dev.veracity.core.message.Json;
import io.javalin.Javalin;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.eclipse.jetty.io.EofException;
import org.eclipse.jetty.server.Request;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Serves the {@link Routes}, with what holds for every request: a login, headers and errors. */
public final class Api {
  static final String BASE = "/api/v1";

  private static final Logger LOG = LoggerFactory.getLogger(Api.class);
  private static final String POLICY =
      "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

  private Api() {}

  public static void install(
      Javalin app, Operations operations, LocalChannel local, Path home, Clock clock) {
    Logins logins = new Logins(operations, new LoginLimit(clock));
    FileRoutes files = new FileRoutes(new Outputs(home, operations.log(), clock));
    List<Route> routes = Routes.all(logins, files, local);
    app.before(Api::protect);
    for (Route route : routes) {
      app.addHandler(
          route.method(),
          route.base() + route.path().replace("{", ":").replace("}", ""),
          http -> {
            try {
              Login login = route.access() == Route.Access.USER ? logins.of(http, route) : null;
              route.handler().handle(new Call(http, route, operations, login));
            } catch (Error e) {
              // Javalin would end the answer as if it were whole.
              fail(e, http);
            }
          });
    }
    byte[] description = Json.write(OpenApi.of(routes)).getBytes(StandardCharsets.UTF_8);
    app.get("/api/openapi.json", http -> http.contentType(Call.JSON).result(description));
    app.exception(NotFoundResponse.class, Api::fail);
    app.exception(Exception.class, Api::fail);
  }

  private static void protect(Context http) {
    http.res.setHeader("Server", null);
    http.header("Content-Security-Policy", POLICY)
        .header("X-Content-Type-Options", "nosniff")
        .header("X-Frame-Options", "DENY")
        .header("Referrer-Policy", "no-referrer")
        .header("Cross-Origin-Resource-Policy", "same-origin")
        .header("Cache-Control", "no-store");
  }

  private static void fail(Throwable failure, Context http) {
    Problem problem = Problem.of(failure, http);
    if (problem.status() >= 500 && !isHangUp(failure)) {
      LOG.error("{} {} failed", http.method(), http.matchedPath(), failure);
    }
    if (http.res.isCommitted()) {
      // With no last chunk, no client takes what it has got for the whole answer.
      Request.getBaseRequest(http.req).getHttpChannel().abort(failure);
      return;
    }
    http.res.reset();
    protect(http);
    problem.headers().forEach(http::header);
    http.status(problem.status()).contentType(Problem.TYPE).result(problem.json());
  }

  static boolean isHangUp(Throwable failure) {
    return failure instanceof EofException
        || (failure.getCause() != null && isHangUp(failure.getCause()));
  }
}
