package dev.veracity.core.schema;

import static java.util.Map.entry;
import static java.util.stream.Collectors.joining;

import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.Reference;
import dev.veracity.core.profile.ValueSchema;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** Settings in words. One with no words of its own is given as written, so none goes unseen. */
final class Wording {
  /** Shown beside a field's name. */
  static final List<String> TAGS = List.of("key", "indexed", "masked", "restricted", "system");

  private static final Set<String> NO_RULES =
      Set.of("name", "type", "allowEmpty", "json", "jsonSchema", "extract");
  private static final Map<String, String> RULES =
      Map.ofEntries(
          entry("length", "length at most %s"),
          entry("pattern", "matches %s"),
          entry("values", "one of %s"),
          entry("min", "at least %s"),
          entry("max", "at most %s"),
          entry("precision", "at most %s digits"),
          entry("scale", "at most %s decimal places"),
          entry("format", "written as %s"),
          entry("outputFormat", "delivered as %s"),
          entry("aliases", "also named %s"),
          entry("reference", "a value of %s"));

  private Wording() {}

  static List<String> rules(Field field, Map<String, Object> settings) {
    List<String> rules = new ArrayList<>();
    ValueSchema schema = field.jsonSchema();
    if (field.json()) {
      rules.add(schema == null ? "JSON" : "JSON that fits " + schema.text());
    }
    settings.forEach(
        (name, value) -> {
          if (!NO_RULES.contains(name) && !TAGS.contains(name)) {
            rules.add(String.format(RULES.getOrDefault(name, words(name) + ": %s"), text(value)));
          }
        });
    return rules;
  }

  /** Such as "country and zip together are in city.country and code". */
  static String of(Reference reference) {
    return reference.fields().stream().map(Field::name).collect(joining(" and "))
        + (reference.fields().size() > 1 ? " together are in " : " is in ")
        + reference;
  }

  /** {@code timeZone} gives "time zone". */
  static String words(String name) {
    return name.replaceAll("(\\p{Ll})(\\p{Lu})", "$1 $2").toLowerCase(Locale.ROOT);
  }

  static String text(Object value) {
    if (value instanceof List) {
      return ((List<?>) value).stream().map(Wording::inner).collect(joining(", "));
    }
    if (value instanceof Map) {
      return ((Map<?, ?>) value)
          .entrySet().stream()
              .map(member -> member.getKey() + ": " + inner(member.getValue()))
              .collect(joining(", "));
    }
    return value.toString();
  }

  private static String inner(Object value) {
    return value instanceof String ? text(value) : "(" + text(value) + ")";
  }
}
