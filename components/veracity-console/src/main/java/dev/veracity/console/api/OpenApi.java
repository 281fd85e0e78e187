package dev.veracity.console.api;

import dev.veracity.core.request.Parameter;
import io.javalin.http.HandlerType;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;

/** Describes the routes in OpenAPI 3. The schemas of their answers are in {@code openapi.yaml}. */
final class OpenApi {
  private static final Map<String, Object> BYTES =
      Map.of("schema", Map.of("type", "string", "format", "binary"));

  private OpenApi() {}

  static Map<String, Object> of(List<Route> routes) {
    Map<String, Object> document = outline();
    Map<String, Object> answers = new HashMap<>();
    takeAnswers(document, "one", name -> json(reference(name)), answers);
    takeAnswers(document, "many", name -> json(listOf(reference(name))), answers);
    takeAnswers(document, "streams", type -> Map.of(type, BYTES), answers);
    Map<String, Map<String, Object>> paths = new LinkedHashMap<>();
    for (Route route : routes) {
      Object answer = Objects.requireNonNull(answers.get(route.name()), route.name());
      paths
          .computeIfAbsent(route.path(), path -> new LinkedHashMap<>())
          .put(route.method().name().toLowerCase(Locale.ROOT), operation(route, answer));
    }
    document.put("paths", paths);
    return document;
  }

  private static Map<String, Object> outline() {
    LoaderOptions options = new LoaderOptions();
    options.setMaxAliasesForCollections(Integer.MAX_VALUE);
    try (InputStream yaml = OpenApi.class.getResourceAsStream("openapi.yaml")) {
      return new Yaml(options).load(yaml);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @SuppressWarnings("unchecked")
  private static void takeAnswers(
      Map<String, Object> document,
      String section,
      Function<String, Object> content,
      Map<String, Object> answers) {
    ((Map<String, List<String>>) Objects.requireNonNull(document.remove(section)))
        .forEach((key, routes) -> routes.forEach(route -> answers.put(route, content.apply(key))));
  }

  private static Map<String, Object> operation(Route route, Object answer) {
    List<Object> parameters = new ArrayList<>();
    Map<String, Object> members = new LinkedHashMap<>();
    for (Input input : route.inputs()) {
      boolean inPath = route.path().contains("{" + input.name() + "}");
      if (inPath || !route.takesJson()) {
        parameters.add(parameter(input, inPath ? "path" : "query"));
      } else {
        Map<String, Object> member = new LinkedHashMap<>(schema(input.kind()));
        member.put("description", input.help());
        members.put(input.name(), member);
      }
    }
    if (route.access() == Route.Access.LOCAL) {
      Input user = Input.text(LocalChannel.USER_HEADER, "A name for the log, URL-encoded.");
      parameters.add(parameter(user, "header"));
    }
    Map<String, Object> operation = new LinkedHashMap<>();
    operation.put("operationId", route.name());
    operation.put("summary", route.help());
    operation.put("tags", List.of(route.path().split("/", -1)[1]));
    operation.put("security", security(route));
    operation.put("parameters", parameters);
    if (route.base().isEmpty()) {
      operation.put("servers", List.of(Map.of("url", "/")));
    }
    if (route.takesFile()) {
      Map<String, Object> content = new LinkedHashMap<>(Map.of("application/octet-stream", BYTES));
      if (route.name().equals("ingest")) {
        content.put("multipart/form-data", Map.of("schema", reference("StagedFiles")));
      }
      operation.put("requestBody", Map.of("content", content));
    } else if (route.takesJson()) {
      operation.put(
          "requestBody", Map.of("content", json(Map.of("type", "object", "properties", members))));
    }
    operation.put(
        "responses",
        Map.of(
            "200", Map.of("description", "Done.", "content", answer),
            "default", Map.of("$ref", "#/components/responses/Problem")));
    return operation;
  }

  private static Map<String, Object> parameter(Input input, String place) {
    return Map.of(
        "name", input.name(),
        "in", place,
        "required", !place.equals("query"),
        "description", input.help(),
        "schema", schema(input.kind()));
  }

  private static List<Object> security(Route route) {
    switch (route.access()) {
      case ANYONE:
        return List.of();
      case LOCAL:
        return List.of(Map.of("local", List.of()));
      default:
        return List.of(
            Map.of("token", List.of()),
            route.method() == HandlerType.GET
                ? Map.of("session", List.of())
                : Map.of("session", List.of(), "csrf", List.of()));
    }
  }

  private static Map<String, Object> schema(Parameter.Kind kind) {
    switch (kind) {
      case NUMBER:
        return Map.of("type", "integer", "format", "int64");
      case FLAG:
        return Map.of("type", "boolean");
      case TEXTS:
        return listOf(schema(Parameter.Kind.TEXT));
      case NUMBERS:
        return listOf(schema(Parameter.Kind.NUMBER));
      case STEPS:
        return listOf(
            Map.of("oneOf", List.of(schema(Parameter.Kind.TEXT), Map.of("type", "object"))));
      default:
        return Map.of("type", "string");
    }
  }

  private static Map<String, Object> reference(String schema) {
    return Map.of("$ref", "#/components/schemas/" + schema);
  }

  private static Map<String, Object> listOf(Map<String, Object> schema) {
    return Map.of("type", "array", "items", schema);
  }

  private static Map<String, Object> json(Map<String, Object> schema) {
    return Map.of(Call.JSON, Map.of("schema", schema));
  }
}
