package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Text;
import dev.veracity.core.error.UsageException;
import java.util.List;
import java.util.function.BiFunction;
import javax.annotation.Nullable;
import picocli.CommandLine.Option;

/** Which entries of a newest-first list to show. */
final class ListOptions {
  @Option(
      names = "--profile",
      paramLabel = "PROFILE",
      order = 10,
      description = "List only those of this profile.")
  @Nullable
  private String profile;

  @Option(
      names = "--limit",
      paramLabel = "N",
      order = 11,
      description = "List the newest N. Default: ${DEFAULT-VALUE}.")
  private int limit = 50;

  /** The source is given the profile's name, or null for all, and the limit. */
  <T> List<T> list(Session session, BiFunction<String, Integer, List<T>> source) {
    if (limit < 1) {
      throw new UsageException("The limit must be at least 1.");
    }
    return source.apply(profile == null ? null : session.profile(profile).name(), limit);
  }

  void noteEnd(Session session, int listed) {
    if (listed == 0) {
      session.note("There is nothing to list yet.");
    } else if (listed == limit) {
      session.note("These are the newest " + Text.grouped(limit) + ". For more, raise --limit.");
    }
  }
}
