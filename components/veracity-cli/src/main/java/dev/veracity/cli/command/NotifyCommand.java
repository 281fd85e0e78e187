package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Style;
import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.transport.MailServer;
import dev.veracity.cli.view.Result;
import dev.veracity.core.notice.Notices.Status;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "notify",
    description = "Mail a profile's new failures, unless its cool-down lasts.",
    footer = {
      "  veracity notify calls",
      "  VERACITY_MAIL='smtp://mail.example.com?from=etl@example.com' veracity notify calls"
    })
public final class NotifyCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "PROFILE", description = SelectionOptions.PROFILE)
  private String profileArgument = "";

  @Override
  protected int run(Session session) {
    Result result = session.call("notify", session.profile(profileArgument).withVersion());
    session.print(result, words(result));
    return isFault(result) ? ExitStatus.FAILED : ExitStatus.DONE;
  }

  /** The ingest is done, so whatever goes wrong here is only mentioned. */
  static void afterIngest(Session session, NamedProfile profile) {
    try {
      Result result = session.call("notify", profile.withVersion());
      if (isFault(result)) {
        session.terminal().tell(Style.NOTICE, words(result));
      } else if (status(result) == Status.SENT || status(result) == Status.WAITING) {
        session.note(words(result));
      }
    } catch (RuntimeException e) {
      session.terminal().tell(Style.NOTICE, "No mail was sent. " + e.getMessage());
    }
  }

  private static Status status(Result result) {
    return Status.valueOf(result.text("status"));
  }

  private static boolean isFault(Result result) {
    return status(result) == Status.FAILED || status(result) == Status.NO_SERVER;
  }

  private static String words(Result result) {
    switch (status(result)) {
      case OFF:
        return "The profile has no notify setting, so nobody gets mail.";
      case NO_SERVER:
        return "No mail was sent. Set "
            + MailServer.VARIABLE
            + " to the mail server, for the process that has the store open.";
      case NOTHING_NEW:
        return "Nothing has failed since the last mail.";
      case WAITING:
        return "Any new failures go into the next mail"
            + (result.has("until") ? ", which may leave from " + result.time("until") + "." : ".");
      case SENT:
        return "Mailed a summary of "
            + Text.count(result.number("records"), "record")
            + " and "
            + Text.count(result.number("files"), "cancelled file")
            + ".";
      default:
        return "No mail was sent; the next ingest or notify tries again. " + result.text("message");
    }
  }
}
