package dev.veracity.core.profile;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The fields of a profile that are masked, or restricted. It errs on the safe side: a name matches
 * in any type, any case and spacing, and at any index of a list.
 */
public final class FieldSet {
  private final List<List<String>> paths;

  FieldSet(Collection<RecordType> types, Predicate<Field> isMember) {
    this.paths =
        types.stream()
            .flatMap(type -> type.fields().stream())
            .filter(isMember)
            .flatMap(field -> Stream.concat(Stream.of(field.name()), field.aliases().stream()))
            .map(FieldSet::steps)
            .collect(Collectors.toUnmodifiableList());
  }

  public boolean isEmpty() {
    return paths.isEmpty();
  }

  /** Whether the value at this path is one of the fields, or lies inside one. */
  public boolean covers(String path) {
    List<String> steps = steps(path);
    return paths.stream().anyMatch(member -> startsWith(steps, member));
  }

  /**
   * Whether an expression's name, such as {@code payload.a} or {@code body}, reaches one of them.
   */
  public boolean isReachedBy(String name) {
    List<String> steps = steps(name);
    if (!List.of("payload", "output", "body").contains(steps.get(0))) {
      return false;
    }
    List<String> path = steps.subList(1, steps.size());
    return paths.stream().anyMatch(member -> startsWith(path, member) || startsWith(member, path));
  }

  /** Whether a text has any part of one of their names in it. */
  public boolean isMentionedIn(String text) {
    String plain = plain(text);
    return paths.stream().flatMap(List::stream).anyMatch(plain::contains);
  }

  private static boolean startsWith(List<String> path, List<String> start) {
    return path.size() >= start.size() && path.subList(0, start.size()).equals(start);
  }

  private static List<String> steps(String path) {
    return Arrays.stream(plain(path).split("\\[(\\*|[0-9]+)]|\\."))
        .filter(step -> !step.isEmpty())
        .collect(Collectors.toList());
  }

  private static String plain(String text) {
    return text.toLowerCase(Locale.ROOT).replace(" ", "").replace("_", "");
  }
}
