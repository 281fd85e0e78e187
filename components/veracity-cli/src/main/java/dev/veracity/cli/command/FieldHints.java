package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Style;
import dev.veracity.core.expression.Assignment;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.profile.DeclaredFields;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Points out the fields that a command names and no record has, which would just read as empty. */
final class FieldHints {
  private final Set<String> read = new LinkedHashSet<>();
  private final Set<String> set = new LinkedHashSet<>();

  void add(Expression expression) {
    expression.names().forEach(name -> DeclaredFields.fieldOf(name).ifPresent(read::add));
  }

  void add(Assignment assignment) {
    add(assignment.expression());
    DeclaredFields.fieldOf(assignment.target()).ifPresent(set::add);
  }

  /** It looks at records only for a name that the profile does not declare. */
  void tell(Session session, Selected selected) {
    if (selected.batches() || (read.isEmpty() && set.isEmpty())) {
      return;
    }
    DeclaredFields declared = declared(session, selected.profile());
    for (String field : read) {
      declared
          .meantBy(field)
          .filter(meant -> !found(session, Selected.all(selected.profile(), false)).contains(field))
          .ifPresent(
              meant -> warn(session, "The profile has no field " + field + "." + offer(meant)));
    }
    for (String field : set) {
      List<String> found = declared.has(field) ? List.of() : found(session, selected);
      if (!found.isEmpty() && !new DeclaredFields(found).has(field)) {
        String offer =
            declared
                .meantBy(field)
                .or(() -> new DeclaredFields(found).meantBy(field))
                .map(FieldHints::offer)
                .orElse("");
        warn(session, "This repair adds the new field " + field + "." + offer);
      }
    }
  }

  private static DeclaredFields declared(Session session, NamedProfile profile) {
    return new DeclaredFields(
        session.call("profile", profile.byName()).results("types").stream()
            .flatMap(type -> type.results("fields").stream())
            .map(field -> field.text("name"))
            .collect(Collectors.toList()));
  }

  /** The fields of the first records. */
  private static List<String> found(Session session, Selected selected) {
    return session.call("fields", selected.arguments()).list("fields").stream()
        .flatMap(name -> Expression.parse(name.toString(), session.functions()).names().stream())
        .flatMap(name -> DeclaredFields.fieldOf(name).stream())
        .collect(Collectors.toList());
  }

  private static String offer(String field) {
    return " Did you mean " + field + "?";
  }

  private static void warn(Session session, String message) {
    session.terminal().tell(Style.NOTICE, message);
  }
}
