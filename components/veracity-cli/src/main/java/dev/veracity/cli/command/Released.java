package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Text;
import dev.veracity.core.selection.Selection;
import java.util.Map;

/** Tells a person what the released records of a profile are waiting for. */
final class Released {
  private Released() {}

  /** Whether there was anything to tell. */
  static boolean hint(Session session, Selection selection) {
    if (session.json()) {
      return false;
    }
    Selection pending =
        Selection.all(selection.profile(), selection.inputType())
            .where(session.expression("pending"));
    return hint(
        session, selection, session.operations().summary().overview(session.caller(), pending));
  }

  static boolean hint(Session session, Selection selection, Map<String, Object> overview) {
    long forRoutes = (Long) overview.getOrDefault("pending_for_routes", 0L);
    long forCollectors = (Long) overview.getOrDefault("pending", 0L) - forRoutes;
    String noun = "released " + SelectionOptions.noun(selection);
    String arguments = SelectionOptions.arguments(selection);
    if (forCollectors > 0) {
      session.hint(
          "To deliver " + Text.count(forCollectors, noun), "collect " + arguments + " --out FILE");
    }
    if (forRoutes > 0) {
      session.note(
          Text.count(forRoutes, noun)
              + " will re-enter the route that failed, when it runs. To collect"
              + " instead, use recall and then reprocess --to-collectors.");
    }
    return forCollectors + forRoutes > 0;
  }
}
