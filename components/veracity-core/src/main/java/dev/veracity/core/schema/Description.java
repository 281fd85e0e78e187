package dev.veracity.core.schema;

import static java.util.stream.Collectors.toList;

import dev.veracity.core.profile.Check;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.annotation.Nullable;

/** All of a profile's rules in words, for the console and the HTML page to lay out. */
public final class Description {
  private Description() {}

  /** With a type's name, it leaves out the other types. */
  public static Map<String, Object> of(Profile profile, @Nullable String typeName) {
    List<RecordType> types =
        typeName == null ? List.copyOf(profile.types().values()) : List.of(profile.type(typeName));
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("name", profile.name());
    map.put("types", types.stream().map(type -> type(profile, type)).collect(toList()));
    // The page may go to outsiders, and addresses are no rule.
    map.put("settings", others(profile.settings(), Set.of("name", "types", "notify")));
    return map;
  }

  private static Map<String, Object> type(Profile profile, RecordType type) {
    Map<String, Object> settings = profile.settings(type);
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("name", type.name());
    map.put(
        "fields",
        type.fields().stream()
            .map(field -> field(field, profile.settings(type, field)))
            .collect(toList()));
    List<?> transforms = (List<?>) settings.getOrDefault("transform", List.of());
    map.put("transforms", transforms.stream().map(Description::transform).collect(toList()));
    List<?> written = (List<?>) settings.getOrDefault("checks", List.of());
    List<Object> checks = new ArrayList<>();
    type.checks().forEach(check -> checks.add(check(check, written.get(checks.size()))));
    map.put("checks", checks);
    List<Object> others = others(settings, Set.of("fields", "transform", "checks", "references"));
    if (settings.containsKey("references")) {
      List<String> lines = type.references().stream().map(Wording::of).collect(toList());
      others.add(Map.of("name", "References", "lines", lines));
    }
    map.put("settings", others);
    return map;
  }

  private static Map<String, Object> field(Field field, Map<String, Object> settings) {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("name", field.name());
    map.put("type", field.type().toString());
    map.put("required", !field.allowEmpty());
    map.put(
        "tags",
        Wording.TAGS.stream()
            .filter(tag -> Boolean.parseBoolean(String.valueOf(settings.get(tag))))
            .collect(toList()));
    map.put("rules", Wording.rules(field, settings));
    return map;
  }

  private static Map<String, Object> transform(Object written) {
    Map<?, ?> settings = (Map<?, ?>) written;
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("set", settings.get("set"));
    map.put("to", settings.get("to"));
    map.put("phase", phase(settings));
    return map;
  }

  private static Map<String, Object> check(Check check, Object written) {
    Map<String, Object> map = check.error().toMap();
    map.put("expect", check.expect().text());
    map.put("phase", phase((Map<?, ?>) written));
    return map;
  }

  private static String phase(Map<?, ?> settings) {
    return Objects.toString(settings.get("phase"), "runtime");
  }

  private static List<Object> others(Map<String, Object> settings, Set<String> shownElsewhere) {
    List<Object> others = new ArrayList<>();
    settings.forEach(
        (name, value) -> {
          if (!shownElsewhere.contains(name)) {
            others.add(Map.of("name", title(name), "lines", lines(value)));
          }
        });
    return others;
  }

  private static String title(String name) {
    String words = name.equals("mims") ? "MIMs" : Wording.words(name);
    return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }

  private static List<String> lines(Object value) {
    if (!(value instanceof Map)) {
      return List.of(Wording.text(value));
    }
    return ((Map<?, ?>) value)
        .entrySet().stream()
            .map(member -> member.getKey() + ": " + Wording.text(member.getValue()))
            .collect(toList());
  }
}
