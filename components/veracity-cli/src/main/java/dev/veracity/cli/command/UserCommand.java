package dev.veracity.cli.command;

import dev.veracity.cli.view.Result;
import dev.veracity.cli.view.UserView;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.request.Parameter;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Collectors;
import picocli.CommandLine.Parameters;

/** A command about one user of the console. */
abstract class UserCommand extends Subcommand {
  static final String FROM_INPUT =
      "Read the password from standard input, instead of making one up.";

  /** Far more than a password may have, so that what is cut here is still refused. */
  private static final int MOST_READ = 1 << 16;

  @Parameters(
      index = "0",
      paramLabel = "NAME",
      description = "The name that the user logs in with.")
  private String name = "";

  /** The arguments name the user. */
  abstract void run(Session session, Arguments user) throws IOException;

  @Override
  protected final int run(Session session) throws IOException {
    if (hasPasswordOption() && session.settings().url() == null) {
      throw new UsageException(
          "--password is the database's, for --url. Give a user's password with --password-stdin.");
    }
    run(session, Arguments.of(Parameter.NAME, name));
    return ExitStatus.DONE;
  }

  static void save(Session session, Arguments change) {
    Result user = session.call("save-user", change);
    session.print(user, () -> UserView.one(session.terminal(), user));
  }

  /** One line of UTF-8, without its line break. */
  static String readPassword() throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(System.in.readNBytes(MOST_READ));
    String advice = "--password-stdin takes one line of UTF-8 text on standard input.";
    try {
      List<String> lines =
          StandardCharsets.UTF_8
              .newDecoder()
              .decode(bytes)
              .toString()
              .lines()
              .collect(Collectors.toList());
      if (lines.size() != 1) {
        throw new UsageException(advice);
      }
      return lines.get(0);
    } catch (CharacterCodingException e) {
      throw new UsageException(advice, e);
    }
  }
}
