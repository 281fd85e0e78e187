package dev.veracity.console;

import dev.veracity.console.api.Problem;
import io.javalin.Javalin;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/** The console's pages and their libraries, from the jar. They hold no data and need no login. */
final class Assets {
  /** No part starts with a dot, and nothing is encoded, so no path leaves its folder. */
  private static final Pattern PLAIN_PATH = Pattern.compile("(/\\w[\\w.-]*+){1,12}");

  private static final Map<String, String> TYPES =
      Map.of(
          "html", "text/html;charset=utf-8",
          "js", "text/javascript;charset=utf-8",
          "mjs", "text/javascript;charset=utf-8",
          "css", "text/css;charset=utf-8",
          "txt", "text/plain;charset=utf-8",
          "svg", "image/svg+xml",
          "png", "image/png",
          "ico", "image/x-icon",
          "woff", "font/woff",
          "woff2", "font/woff2");

  private Assets() {}

  static void install(Javalin app) {
    app.get("/*", Assets::serve);
    app.head("/*", Assets::serve);
  }

  private static void serve(Context http) throws IOException {
    String path = http.path().equals("/") ? "/index.html" : http.path();
    String type =
        PLAIN_PATH.matcher(path).matches() ? TYPES.get(FilenameUtils.getExtension(path)) : null;
    String folder = path.startsWith("/webjars/") ? "/META-INF/resources" : "web";
    try (InputStream file = type == null ? null : Assets.class.getResourceAsStream(folder + path)) {
      if (file == null) {
        throw Problem.noRoute(http);
      }
      byte[] bytes = file.readAllBytes();
      http.contentType(type)
          .header("Cache-Control", "no-cache")
          .header("ETag", "\"" + UUID.nameUUIDFromBytes(bytes) + "\"")
          .result(bytes);
    }
  }
}
