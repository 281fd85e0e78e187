package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.core.request.Parameter;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.Nullable;
import picocli.CommandLine.Option;

/** The part of a selection that a filter can save. */
final class ConditionOptions {
  @Option(
      names = "--where",
      paramLabel = "EXPR",
      order = 1,
      description = "Select what matches an expression. If repeated, all must match.")
  private List<String> where = new ArrayList<>();

  @Option(
      names = "--filter",
      paramLabel = "NAME",
      order = 2,
      description = "Select what a saved filter selects.")
  @Nullable
  private String filter;

  @Option(names = "--batches", order = 5, description = "Cancelled files instead of records.")
  private boolean batches;

  @Option(names = "--type", paramLabel = "T", order = 6, description = "Only this record type.")
  @Nullable
  private String type;

  void check(Session session) {
    where.forEach(session::checkExpression);
  }

  boolean narrows() {
    return !where.isEmpty() || filter != null;
  }

  Arguments addTo(Arguments arguments) {
    return arguments
        .with(Parameter.WHERE, where)
        .with(Parameter.FILTER, filter)
        .with(Parameter.BATCHES, batches)
        .with(Parameter.TYPE, type);
  }

  Selected resolve(Session session, NamedProfile profile, Arguments others) {
    Selected selected = select(session, profile, others);
    session.checkFields(selected);
    return selected;
  }

  /** A saved filter decides whether they are batches, which the output must know. */
  private Selected select(Session session, NamedProfile profile, Arguments others) {
    if (filter == null) {
      return new Selected(profile, addTo(others), batches, false);
    }
    Result saved = session.call("filter", profile.byName().with(Parameter.NAME, filter));
    return new Selected(
        profile, addTo(others), saved.flag("batches"), !saved.list("fields").isEmpty());
  }
}
