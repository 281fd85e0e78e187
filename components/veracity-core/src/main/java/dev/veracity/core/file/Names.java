package dev.veracity.core.file;

import java.util.Collection;
import java.util.stream.Collectors;
import org.apache.commons.compress.utils.ArchiveUtils;

/** Names that come from a file, made short and printable for a message. */
final class Names {
  private Names() {}

  static String quote(String name) {
    return "'" + ArchiveUtils.sanitize(name) + "'";
  }

  static String quote(Collection<String> names) {
    return names.stream().limit(20).map(Names::quote).collect(Collectors.joining(", "))
        + (names.size() > 20 ? ", …" : "");
  }
}
