package dev.veracity.core.profile;

import dev.veracity.core.error.UsageException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** A value in a profile, with its place for errors. Every scalar is the text that was written. */
final class Setting {
  enum Kind {
    PLAIN,
    QUOTED,
    LIST,
    MAP
  }

  private final String origin;
  private final int line;
  private final Kind kind;
  private final String text;
  private final List<Setting> elements;
  private final Map<String, Setting> members;

  Setting(
      String origin,
      int line,
      Kind kind,
      String text,
      List<Setting> elements,
      Map<String, Setting> members) {
    this.origin = origin;
    this.line = line;
    this.kind = kind;
    this.text = text;
    this.elements = elements;
    this.members = members;
  }

  static UsageException error(String origin, int line, String problem) {
    return new UsageException(origin + ", line " + line + ": " + problem);
  }

  UsageException error(String problem) {
    return error(origin, line, problem);
  }

  int line() {
    return line;
  }

  Kind kind() {
    return kind;
  }

  String text() {
    return text;
  }

  List<Setting> elements() {
    return elements;
  }

  List<Setting> elements(String key) {
    return has(key) ? get(key).elements : List.of();
  }

  Map<String, Setting> members() {
    return members;
  }

  Map<String, Setting> members(String key) {
    return has(key) ? get(key).members : Map.of();
  }

  /** The members as text, and as lists and maps of it. */
  Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    members.forEach((key, member) -> map.put(key, member.toValue()));
    return map;
  }

  private Object toValue() {
    if (kind == Kind.LIST) {
      return elements.stream().map(Setting::toValue).collect(Collectors.toList());
    }
    return kind == Kind.MAP ? toMap() : text;
  }

  boolean has(String key) {
    return members.containsKey(key);
  }

  Setting get(String key) {
    return Objects.requireNonNull(members.get(key), key);
  }

  boolean flag(String key) {
    return has(key) && Boolean.parseBoolean(get(key).text);
  }

  /** What a reader makes of a member's text, or null if there is no such member. */
  @Nullable
  <T> T optional(String key, Function<String, T> reader) {
    return has(key) ? get(key).as(reader) : null;
  }

  /** What a reader makes of the text. If it refuses, its error gains this place. */
  <T> T as(Function<String, T> reader) {
    try {
      return reader.apply(text);
    } catch (UsageException e) {
      UsageException placed = error(String.valueOf(e.getMessage()));
      placed.initCause(e);
      throw placed;
    }
  }
}
