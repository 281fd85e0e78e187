package dev.veracity.console.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.veracity.core.access.ForbiddenException;
import dev.veracity.core.error.NotFoundException;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.TargetUnavailableException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Json;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.LinkedHashMap;
import java.util.Map;
import org.eclipse.jetty.http.HttpStatus;

/** A refusal or failure, as RFC 7807 describes it. */
public final class Problem extends RuntimeException {
  public static final String TYPE = "application/problem+json";

  private static final long serialVersionUID = 1L;

  private final int status;
  private final Map<String, String> headers;

  public Problem(int status, String detail) {
    this(status, detail, Map.of());
  }

  Problem(int status, String detail, Map<String, String> headers) {
    super(detail);
    this.status = status;
    this.headers = headers;
  }

  public static Problem noRoute(Context http) {
    return new Problem(
        404, "Nothing answers " + http.method() + " here. /api/openapi.json lists the routes.");
  }

  static Problem noLogin(String detail) {
    return new Problem(401, detail, Map.of("WWW-Authenticate", "Bearer"));
  }

  /** The text of a failure stays in the server's log: it can hold paths, addresses and values. */
  static Problem of(Throwable failure, Context http) {
    if (failure instanceof Problem) {
      return (Problem) failure;
    }
    if (failure instanceof NotFoundResponse) {
      return noRoute(http);
    }
    if (failure instanceof UsageException) {
      int status =
          failure instanceof ForbiddenException
              ? 403
              : failure instanceof NotFoundException ? 404 : 400;
      return new Problem(status, String.valueOf(failure.getMessage()));
    }
    if (failure instanceof TargetUnavailableException) {
      return new Problem(
          503, "A target or an external list is not available. The server's log has the cause.");
    }
    return failure instanceof StoreException
        ? new Problem(503, "The store is not available. Try again; the server's log has the cause.")
        : new Problem(500, "The server failed. Its log has the cause.");
  }

  int status() {
    return status;
  }

  Map<String, String> headers() {
    return headers;
  }

  public byte[] json() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("title", HttpStatus.getMessage(status));
    map.put("status", status);
    map.put("detail", getMessage());
    return Json.write(map).getBytes(UTF_8);
  }
}
