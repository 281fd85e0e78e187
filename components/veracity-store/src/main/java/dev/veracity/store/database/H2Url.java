package dev.veracity.store.database;

import dev.veracity.core.error.UsageException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The file of an H2 database, and the url that opens it safely. */
final class H2Url {
  static final String PREFIX = "jdbc:h2:";
  static final String ENDING = ".mv.db";

  /** What can only be set on opening. H2's own compaction at close is slow, and moves live data. */
  private static final Map<String, String> FIXED =
      Map.of(
          "DB_CLOSE_ON_EXIT", "FALSE",
          "DB_CLOSE_DELAY", "0",
          "TRACE_LEVEL_FILE", "0",
          "MAX_COMPACT_TIME", "0",
          "QUERY_CACHE_SIZE", "64",
          "FILE_LOCK", "FS",
          "MV_STORE", "TRUE");

  private final Path path;
  private final Map<String, String> options;

  private H2Url(Path path, Map<String, String> options) {
    this.path = path.toAbsolutePath().normalize();
    this.options = options;
    if (this.path.toString().contains(";")) {
      throw new UsageException(
          "H2 can't open a path with a ';' in it: "
              + this.path.getParent()
              + ". Choose another home.");
    }
  }

  static H2Url inHome(Path home) {
    return new H2Url(home.resolve("veracity"), Map.of());
  }

  static H2Url parse(String url) {
    String[] parts = url.substring(PREFIX.length()).split("(?<!\\\\);", -1);
    Map<String, String> options = new LinkedHashMap<>();
    for (int i = 1; i < parts.length; i++) {
      String[] option = parts[i].split("=", 2);
      if (option.length == 2) {
        options.put(option[0].toUpperCase(Locale.ROOT), option[1]);
      } else if (!parts[i].isEmpty()) {
        throw new UsageException("An option in the store's H2 url has no value. Write NAME=VALUE.");
      }
    }
    String file = parts[0].replaceFirst("^(file:)?(async:|nio:|retry:)?", "");
    if (file.startsWith("tcp:")
        || file.startsWith("ssl:")
        || !"false".equalsIgnoreCase(options.getOrDefault("AUTO_SERVER", "false"))) {
      throw new UsageException(
          "The store can't use an H2 server (tcp, ssl or AUTO_SERVER): with several writers, a crash"
              + " damages the file. Use a plain H2 file, or PostgreSQL for several processes.");
    }
    // A single letter before the colon is a Windows drive.
    if (file.isEmpty() || file.matches("\\w{2,}:.*")) {
      throw new UsageException(
          "The store's H2 database must be a plain file, so that it outlives the process. Use jdbc:h2:/PATH.");
    }
    if (file.startsWith("~")) {
      file = System.getProperty("user.home") + file.substring(1);
    }
    return new H2Url(Path.of(file), options);
  }

  /** Without the ending that H2 adds. */
  Path path() {
    return path;
  }

  Path file() {
    return Path.of(path + ENDING);
  }

  /** A file beside this one, to be read with the same options. */
  H2Url snapshot() {
    Map<String, String> readOnly = new LinkedHashMap<>(options);
    readOnly.put("ACCESS_MODE_DATA", "r");
    return new H2Url(Path.of(path + ".snapshot-for-backup"), readOnly);
  }

  String option(String name, String otherwise) {
    return options.getOrDefault(name, otherwise);
  }

  /** With {@code async:}, because an interrupt during ordinary file I/O closes the database. */
  String safe() {
    Map<String, String> all = new LinkedHashMap<>(options);
    all.keySet().removeAll(Set.of("USER", "PASSWORD"));
    all.putAll(FIXED);
    StringBuilder url = new StringBuilder(PREFIX).append("async:").append(path);
    all.forEach((name, value) -> url.append(';').append(name).append('=').append(value));
    return url.toString();
  }

  @Override
  public String toString() {
    return file().toString();
  }
}
