package dev.veracity.core.profile;

import dev.veracity.core.error.Nearest;
import dev.veracity.core.message.FieldPath;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Tells a mistyped field from a declared one, and from one that is simply not declared. */
public final class DeclaredFields {
  private final List<List<String>> paths;

  public DeclaredFields(Collection<String> names) {
    this.paths = names.stream().map(DeclaredFields::steps).collect(Collectors.toList());
  }

  /** The field that an expression's name reads, if it is one of the payload or the output. */
  public static Optional<String> fieldOf(String name) {
    return name.startsWith("payload.") || name.startsWith("output.")
        ? Optional.of(name.substring(name.indexOf('.') + 1))
        : Optional.empty();
  }

  /** Whether the field is one of them, holds one or lies inside one. */
  public boolean has(String field) {
    List<String> steps = steps(field);
    return paths.stream()
        .anyMatch(path -> shared(path, steps) == Math.min(path.size(), steps.size()));
  }

  /** The field as it was probably meant. Numbered names, such as line1 and line2, are no slips. */
  public Optional<String> meantBy(String field) {
    if (paths.isEmpty() || has(field)) {
      return Optional.empty();
    }
    List<String> steps = steps(field);
    int depth = paths.stream().mapToInt(path -> shared(path, steps)).max().orElse(0);
    String written = steps.get(depth);
    List<String> siblings =
        paths.stream()
            .filter(path -> shared(path, steps) == depth)
            .map(path -> path.get(depth))
            .filter(name -> !withoutDigits(name).equals(withoutDigits(written)))
            .collect(Collectors.toList());
    int start = start(field, steps, depth);
    return Nearest.to(written, siblings)
        .map(name -> field.substring(0, start) + name + field.substring(start + written.length()));
  }

  private static int start(String field, List<String> steps, int depth) {
    int from = 0;
    for (String step : steps.subList(0, depth)) {
      from = field.indexOf(step, from) + step.length();
    }
    return field.indexOf(steps.get(depth), from);
  }

  private static int shared(List<String> one, List<String> other) {
    int shared = 0;
    while (shared < Math.min(one.size(), other.size())
        && one.get(shared).equals(other.get(shared))) {
      shared++;
    }
    return shared;
  }

  private static String withoutDigits(String name) {
    return name.replaceAll("[0-9]", "");
  }

  /** Without the indexes of lists. */
  private static List<String> steps(String field) {
    return FieldPath.parse(field).steps().stream()
        .filter(String.class::isInstance)
        .map(String.class::cast)
        .collect(Collectors.toList());
  }
}
