package dev.veracity.console.api;

import dev.veracity.core.error.UsageException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;

/** The names of files that come from the network or go to it. */
final class FileNames {
  private static final int MAX_LENGTH = 255;

  private FileNames() {}

  /** The name goes on to routes as a header, and they may write a file by it. */
  static String ofUpload(String name) {
    if (name.isBlank() || name.length() > MAX_LENGTH) {
      throw new UsageException("A file's name must have 1 to " + MAX_LENGTH + " characters.");
    }
    return withoutPath(name);
  }

  /** A Content-Disposition, by RFC 6266. */
  static String attachment(String name) {
    String safe = withoutPath(name.substring(Math.max(0, name.length() - MAX_LENGTH)));
    return "attachment; filename=\""
        + safe.replaceAll("[^\\w. -]", "_")
        + "\"; filename*=UTF-8''"
        + URLEncoder.encode(safe, StandardCharsets.UTF_8).replace("+", "%20").replace("*", "%2A");
  }

  private static String withoutPath(String name) {
    return name.replaceAll("[/\\\\:\\p{Cc}\\p{Cf}]|^\\.+$", "_");
  }
}
