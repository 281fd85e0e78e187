package dev.veracity.cli.command;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.request.Parameter;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** PROFILE and SELECTION: the records that a command is about. */
final class SelectionOptions {
  static final String PROFILE = "A profile's name, or the path of its YAML file.";

  @Parameters(index = "0", paramLabel = "PROFILE", description = PROFILE)
  private String profile = "";

  @Mixin private ConditionOptions conditions = new ConditionOptions();

  @Option(
      names = "--id",
      paramLabel = "N",
      split = ",",
      order = 3,
      description = "Select these ids.")
  private List<Long> ids = new ArrayList<>();

  @Option(names = "--all", order = 4, description = "Select everything.")
  private boolean all;

  /** Everything, unless the options narrow it. */
  Selected resolve(Session session) {
    if (all && narrows()) {
      throw new UsageException(
          "--all can't go with --where, --filter or --id. Leave one of them out.");
    }
    conditions.check(session);
    NamedProfile named = session.profile(profile);
    return conditions.resolve(
        session,
        named,
        named
            .withVersion()
            .with(Parameter.ALL, all)
            .with(Parameter.IDS, ids.isEmpty() ? null : ids));
  }

  /** For an action that takes everything unless the options narrow it. */
  Selected resolveOrAll(Session session) {
    all |= !narrows();
    return resolve(session);
  }

  /** For an action, which never takes everything unasked. */
  Selected resolveExplicit(Session session) {
    if (!all && !narrows()) {
      throw new UsageException(
          "Say what to act on, with --where EXPR, --filter NAME, --id N,… or --all.");
    }
    return resolve(session);
  }

  private boolean narrows() {
    return conditions.narrows() || !ids.isEmpty();
  }
}
