package dev.veracity.core.profile;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/** When two spellings name the same column. */
public final class ColumnNames {
  private static final Pattern IGNORED = Pattern.compile("[\\h\\v_\\uFEFF]");

  private ColumnNames() {}

  /** Equal for names that differ only in case, spaces and underscores. */
  public static String key(String name) {
    String composed = Normalizer.normalize(name, Normalizer.Form.NFC);
    return IGNORED.matcher(composed).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /** Refuses an alias that could mean two of the declared fields. */
  static void checkAliases(List<Setting> fields) {
    if (fields.stream().noneMatch(field -> field.has("aliases"))) {
      return;
    }
    Map<String, String> owners = new HashMap<>();
    for (Setting field : fields) {
      owners.putIfAbsent(key(field.get("name").text()), field.get("name").text());
    }
    for (Setting field : fields) {
      String name = field.get("name").text();
      for (Setting alias : field.elements("aliases")) {
        String owner = owners.putIfAbsent(key(alias.text()), name);
        if (owner != null && !owner.equals(name)) {
          throw alias.error(
              "'" + alias.text() + "' already names the field '" + owner + "'. Remove the alias.");
        }
      }
    }
  }
}
