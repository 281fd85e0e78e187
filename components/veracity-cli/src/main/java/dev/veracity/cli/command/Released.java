package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.Result;
import dev.veracity.core.request.Parameter;

/** Tells a person what the released records of a profile are waiting for. */
final class Released {
  private Released() {}

  /** Whether there was anything to tell. */
  static boolean hint(Session session, Selected selected) {
    if (session.json()) {
      return false;
    }
    Arguments pending =
        Selected.all(selected.profile(), selected.batches())
            .arguments()
            .with(Parameter.WHERE, "pending");
    return hint(session, selected, session.call("summary", pending).part(selected.plural()));
  }

  static boolean hint(Session session, Selected selected, Result overview) {
    long forRoutes = overview.number("pending_for_routes");
    long forAgents = overview.has("pending_for_agents") ? overview.number("pending_for_agents") : 0;
    long forCollectors = overview.number("pending") - forRoutes - forAgents;
    String noun = "released " + selected.noun();
    if (forAgents > 0) {
      session.note("A collection agent is running for " + Text.count(forAgents, noun) + ".");
    }
    if (forCollectors > 0) {
      session.hint(
          "To deliver " + Text.count(forCollectors, noun),
          "collect " + selected.words() + " --out FILE");
    }
    if (forRoutes > 0) {
      session.note(
          Text.count(forRoutes, noun)
              + " will re-enter the route that failed, when it runs. To collect"
              + " instead, use recall and then reprocess --to-collectors.");
    }
    return overview.number("pending") > 0;
  }
}
