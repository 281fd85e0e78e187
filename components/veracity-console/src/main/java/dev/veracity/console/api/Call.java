package dev.veracity.console.api;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.veracity.core.Operations;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Json;
import dev.veracity.core.message.Values;
import dev.veracity.core.request.Operation;
import dev.veracity.core.request.Request;
import dev.veracity.core.work.Progress;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.annotation.Nullable;
import org.eclipse.jetty.util.MultiMap;
import org.eclipse.jetty.util.UrlEncoded;

/** One HTTP request to a route, translated to and from core's terms. */
final class Call {
  static final String JSON = "application/json";

  private final Context http;
  private final Route route;
  private final Operations operations;
  @Nullable private final Login login;
  @Nullable private Map<String, Object> values;

  Call(Context http, Route route, Operations operations, @Nullable Login login) {
    this.http = http;
    this.route = route;
    this.operations = operations;
    this.login = login;
  }

  Context http() {
    return http;
  }

  Operations operations() {
    return operations;
  }

  Login login() {
    return Objects.requireNonNull(login);
  }

  /** The parameters of the path, the query and a JSON body. Each is one that the route takes. */
  Map<String, Object> values() {
    if (values == null) {
      Map<String, Object> all = new LinkedHashMap<>(http.pathParamMap());
      addTo(all, query());
      if (route.takesJson()) {
        addTo(all, Bodies.json(http, login == null ? Bodies.MAX_LOGIN : Bodies.MAX_JSON));
      }
      values = all;
    }
    return new LinkedHashMap<>(values);
  }

  String text(String name) {
    Object value = values().get(name);
    if (!(value instanceof String)) {
      throw new UsageException("Give " + name + " once, as text.");
    }
    return (String) value;
  }

  Request request() {
    return request(values());
  }

  Request request(Map<String, Object> parameters) {
    return new Request(operations, login().user().caller(), parameters, Progress.NONE);
  }

  void answer(Object value) {
    byte[] json = Json.write(value).getBytes(StandardCharsets.UTF_8);
    try {
      // Javalin would write a result one byte at a time.
      http.contentType(JSON).res.getOutputStream().write(json);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  void answerWith(Operation operation) throws IOException {
    Request request = request();
    if (!operation.givesMany()) {
      operation.run(request, this::answer);
      return;
    }
    http.contentType(JSON);
    // Not closed on a failure: that would end the array, and so make a part look whole.
    JsonGenerator json = Json.FACTORY.createGenerator(http.res.getOutputStream());
    json.writeStartArray();
    operation.run(
        request,
        result -> {
          try {
            Json.write(result, json);
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        });
    json.writeEndArray();
    json.close();
  }

  private Map<String, Object> query() {
    MultiMap<String> query = new MultiMap<>();
    String text = Objects.requireNonNullElse(http.queryString(), "");
    try {
      UrlEncoded.decodeUtf8To(text, 0, text.length(), query);
    } catch (IllegalArgumentException e) {
      throw new UsageException("The query must be URL-encoded UTF-8. Write % as %25.", e);
    }
    Map<String, Object> given = new LinkedHashMap<>();
    query.forEach((name, list) -> given.put(name, list.size() == 1 ? list.get(0) : list));
    return given;
  }

  private void addTo(Map<String, Object> all, Map<String, Object> more) {
    List<String> known = route.inputs().stream().map(Input::name).collect(Collectors.toList());
    more.forEach(
        (name, value) -> {
          if (!known.contains(name)) {
            throw new UsageException(
                String.format(
                    "%s has no parameter '%s'. It takes %s.",
                    route.name(), name, known.isEmpty() ? "none" : known));
          }
          Object earlier = all.putIfAbsent(name, value);
          if (earlier != null && value != null && !earlier.equals(Values.text(value))) {
            throw new UsageException(name + " is given twice, with different values.");
          }
        });
  }
}
