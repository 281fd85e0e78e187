package dev.veracity.cli.command;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.Selection;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.annotation.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** PROFILE and SELECTION: the records that a command is about. */
final class SelectionOptions {
  static final String PROFILE = "A profile's name, or the path of its YAML file.";

  @Parameters(index = "0", paramLabel = "PROFILE", description = PROFILE)
  private String profile = "";

  @Option(
      names = "--where",
      paramLabel = "EXPR",
      order = 1,
      description = "Select what matches an expression. If repeated, all must match.")
  private List<String> where = new ArrayList<>();

  @Option(
      names = "--id",
      paramLabel = "N",
      split = ",",
      order = 2,
      description = "Select these ids.")
  private List<Long> ids = new ArrayList<>();

  @Option(names = "--all", order = 3, description = "Select everything.")
  private boolean all;

  @Option(names = "--batches", order = 4, description = "Cancelled files instead of records.")
  private boolean batches;

  @Option(names = "--type", paramLabel = "T", order = 5, description = "Only this record type.")
  @Nullable
  private String type;

  /** Everything, unless the options narrow it. */
  Selection resolve(Session session) {
    if (all && narrows()) {
      throw new UsageException("--all can't go with --where or --id. Leave one of them out.");
    }
    List<Expression> conditions =
        where.stream().map(session::expression).collect(Collectors.toList());
    Selection selection =
        Selection.all(session.profile(profile), batches ? InputType.BATCH : InputType.UDR)
            .ofType(type);
    for (Expression condition : conditions) {
      selection = selection.where(condition);
    }
    return ids.isEmpty() ? selection : selection.withIds(ids);
  }

  /** For an action, which never takes everything unasked. */
  Selection resolveExplicit(Session session) {
    if (!all && !narrows()) {
      throw new UsageException("Say what to act on, with --where EXPR, --id N,… or --all.");
    }
    return resolve(session);
  }

  boolean narrows() {
    return !where.isEmpty() || !ids.isEmpty();
  }

  static String noun(Selection selection) {
    return selection.inputType() == InputType.BATCH ? "batch" : "record";
  }

  /** The arguments that name the same profile and input type in a hint. */
  static String arguments(Selection selection) {
    return selection.profile().name()
        + (selection.inputType() == InputType.BATCH ? " --batches" : "");
  }
}
