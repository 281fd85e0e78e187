package dev.veracity.cli.view;

import dev.veracity.cli.terminal.Cell;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** One of the maps that operations give, read by code that knows its members. */
public final class Result {
  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);

  private final Map<?, ?> members;

  public Result(Map<?, ?> members) {
    this.members = members;
  }

  @Nullable
  Object get(String name) {
    return members.get(name);
  }

  public boolean has(String name) {
    return members.get(name) != null;
  }

  /** Empty for null. */
  public String text(String name) {
    return Objects.toString(members.get(name), "");
  }

  public long number(String name) {
    return Long.parseLong(text(name));
  }

  public boolean flag(String name) {
    return Boolean.TRUE.equals(members.get(name));
  }

  public Result part(String name) {
    return new Result(map(name));
  }

  /** Those of these members that it has, in this order. */
  public Result only(List<String> names) {
    Map<String, Object> some = new LinkedHashMap<>();
    names.stream().filter(members::containsKey).forEach(name -> some.put(name, members.get(name)));
    return new Result(some);
  }

  /** With one more member. */
  public Result with(String name, Result part) {
    Map<Object, Object> more = new LinkedHashMap<>(members);
    more.put(name, part.members);
    return new Result(more);
  }

  public Map<?, ?> toMap() {
    return members;
  }

  Cell amount(String name) {
    return Cell.amount(number(name));
  }

  /** In the machine's time zone. */
  public String time(String name) {
    return has(name) ? TIME.format(Instant.parse(text(name)).atZone(ZoneId.systemDefault())) : "";
  }

  Map<?, ?> map(String name) {
    return (Map<?, ?>) Objects.requireNonNullElse(members.get(name), Map.of());
  }

  public List<?> list(String name) {
    return (List<?>) Objects.requireNonNullElse(members.get(name), List.of());
  }

  public List<Result> results(String name) {
    return list(name).stream().map(map -> new Result((Map<?, ?>) map)).collect(Collectors.toList());
  }

  public String joined(String name, String separator) {
    return list(name).stream().map(String::valueOf).collect(Collectors.joining(separator));
  }
}
