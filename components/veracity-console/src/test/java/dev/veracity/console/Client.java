package dev.veracity.console;

import dev.veracity.core.message.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;

/** Speaks HTTP to a console. A path with no slash in front is under {@code /api/v1}. */
public final class Client {
  private static final HttpClient HTTP =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  private final String url;
  private final Map<String, String> headers;

  public Client(String url) {
    this(url, Map.of("Content-Type", "application/json"));
  }

  private Client(String url, Map<String, String> headers) {
    this.url = url;
    this.headers = headers;
  }

  public static String encode(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8);
  }

  public Client with(String header, String value) {
    Map<String, String> more = new HashMap<>(headers);
    more.put(header, value);
    return new Client(url, more);
  }

  public Answer logIn(String name, String password) {
    return post("session", Map.of("name", name, "password", password));
  }

  /** Goes on as a browser would after this answer to a login. */
  public Client inSession(Answer login) {
    return with("Cookie", login.cookie()).with("X-CSRF-Token", login.ok().text("csrf"));
  }

  public Answer get(String path) {
    return send("GET", path, "");
  }

  public Answer delete(String path) {
    return send("DELETE", path, "");
  }

  public Answer post(String path, Map<String, ?> body) {
    return send("POST", path, Json.write(body));
  }

  public Answer send(String method, String path, String body) {
    return send(
        method, path, body.isEmpty() ? BodyPublishers.noBody() : BodyPublishers.ofString(body));
  }

  public Answer send(String method, String path, BodyPublisher body) {
    HttpRequest.Builder request =
        HttpRequest.newBuilder(URI.create(url + (path.startsWith("/") ? "" : "/api/v1/") + path))
            .method(method, body);
    headers.forEach(request::header);
    try {
      return new Answer(HTTP.send(request.build(), BodyHandlers.ofByteArray()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }
}
