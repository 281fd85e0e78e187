package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.cli.view.UserView;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.request.Parameter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import javax.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The verbs of {@code veracity user}. */
public final class UserCommands {
  private static final String ROLES =
      "A role in a profile, or in * for all: viewer, operator, approver or admin. It may be repeated.";
  private static final String UNMASKED =
      "The profiles whose masked fields the user may see, or * for all.";

  private UserCommands() {}

  public static List<Subcommand> all() {
    return List.of(
        new Listing(),
        new Add(),
        new Change(),
        new ResetPassword(),
        new Remove(),
        new AddToken(),
        new RemoveToken());
  }

  @Command(
      name = "list",
      description = "List the users, with their rights and tokens.",
      footer = "  veracity user list")
  static final class Listing extends Subcommand {
    @Override
    protected int run(Session session) {
      List<Result> users = session.list("users", Arguments.NONE);
      session.print(users, () -> UserView.list(session.terminal(), users));
      if (users.isEmpty()) {
        session.note("There is no user yet. The first serve adds admin, and user add adds others.");
      }
      return ExitStatus.DONE;
    }
  }

  @Command(
      name = "add",
      description = "Add a user, and print the new password once.",
      footer = "  veracity user add support --role calls=operator --role '*=viewer'")
  static final class Add extends UserCommand {
    @Option(
        names = "--role",
        paramLabel = "PROFILE=ROLE",
        required = true,
        order = 10,
        description = ROLES)
    private List<String> roles = new ArrayList<>();

    @Option(
        names = "--unmasked",
        paramLabel = "PROFILE",
        split = ",",
        order = 11,
        description = UNMASKED)
    private List<String> unmasked = new ArrayList<>();

    @Option(names = "--password-stdin", order = 12, description = FROM_INPUT)
    private boolean fromInput;

    @Override
    void run(Session session, Arguments user) throws IOException {
      save(
          session,
          user.with(Parameter.ROLES, roles)
              .with(Parameter.UNMASKED, unmasked)
              .with(Parameter.PASSWORD, fromInput ? readPassword() : null));
    }
  }

  @Command(
      name = "change",
      description = "Replace a user's roles, or the right to see masked fields.",
      footer = "  veracity user change support --role calls=approver --unmasked calls")
  static final class Change extends UserCommand {
    @Option(
        names = "--role",
        paramLabel = "PROFILE=ROLE",
        order = 10,
        description = ROLES + " These replace all of the user's roles.")
    @Nullable
    private List<String> roles;

    @Option(
        names = "--unmasked",
        paramLabel = "PROFILE",
        split = ",",
        order = 11,
        description = UNMASKED)
    @Nullable
    private List<String> unmasked;

    @Option(
        names = "--masked",
        order = 12,
        description = "Hide masked fields from the user in every profile.")
    private boolean masked;

    @Override
    void run(Session session, Arguments user) {
      if (masked && unmasked != null) {
        throw new UsageException("--masked can't go with --unmasked. Leave one of them out.");
      }
      if (!masked && unmasked == null && roles == null) {
        throw new UsageException("Say what to change, with --role, --unmasked or --masked.");
      }
      save(
          session,
          user.with(Parameter.REPLACE, true)
              .with(Parameter.ROLES, roles)
              .with(Parameter.UNMASKED, masked ? List.of() : unmasked));
    }
  }

  @Command(
      name = "reset-password",
      description = "Give a user a new password, and print it once.",
      footer = "  veracity user reset-password admin")
  static final class ResetPassword extends UserCommand {
    @Option(names = "--password-stdin", order = 10, description = FROM_INPUT)
    private boolean fromInput;

    @Override
    void run(Session session, Arguments user) throws IOException {
      Arguments change =
          fromInput
              ? user.with(Parameter.PASSWORD, readPassword())
              : user.with(Parameter.RESET_PASSWORD, true);
      save(session, change.with(Parameter.REPLACE, true));
      session.note("The old password no longer works.");
    }
  }

  @Command(
      name = "remove",
      description = "Remove a user, and end their sessions and tokens.",
      footer = "  veracity user remove support")
  static final class Remove extends UserCommand {
    @Override
    void run(Session session, Arguments user) {
      Result removed = session.call("delete-user", user);
      session.print(removed, "Removed the user " + removed.text("name") + ".");
    }
  }

  @Command(
      name = "add-token",
      description = "Make an API token with a user's rights, and print it once.",
      footer = "  veracity user add-token support nightly-report")
  static final class AddToken extends UserCommand {
    @Parameters(index = "1", paramLabel = "LABEL", description = "What the token is for.")
    private String label = "";

    @Override
    void run(Session session, Arguments user) {
      Result made = session.call("add-token", user.with(Parameter.LABEL, label));
      session.print(
          made, () -> UserView.secret(session.terminal(), "The token", made.text("token")));
      session.note("A program sends it in the header Authorization: Bearer TOKEN.");
    }
  }

  @Command(
      name = "remove-token",
      description = "End an API token.",
      footer = "  veracity user remove-token support nightly-report")
  static final class RemoveToken extends UserCommand {
    @Parameters(
        index = "1",
        paramLabel = "LABEL",
        description = "The token's label, as user list shows it.")
    private String label = "";

    @Override
    void run(Session session, Arguments user) {
      Result removed = session.call("delete-token", user.with(Parameter.LABEL, label));
      session.print(
          removed.only(List.of("name", "label")),
          "Removed the token '" + label + "' of " + removed.text("name") + ".");
    }
  }
}
