package dev.veracity.cli;

import dev.veracity.cli.command.ExitStatus;
import dev.veracity.cli.command.StoreOptions;
import dev.veracity.cli.command.Subcommand;
import dev.veracity.cli.terminal.ClosedPipeException;
import dev.veracity.cli.terminal.Screen;
import dev.veracity.cli.terminal.Terminal;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.TargetUnavailableException;
import dev.veracity.core.error.UsageException;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.ParameterException;

/** Runs one command line, and turns whatever goes wrong into one message and an exit status. */
public final class Cli {
  private static final int WIDEST_HELP = 100;
  private static final int NARROWEST_HELP = 60;

  private final Terminal terminal;
  private final Map<String, String> environment;
  private boolean debug;

  public Cli(Terminal terminal, Map<String, String> environment) {
    this.terminal = terminal;
    this.environment = environment;
  }

  /** Gives the {@link ExitStatus}. */
  public int run(String... arguments) {
    try {
      int status = dispatch(new ArrayList<>(List.of(arguments)));
      terminal.flush();
      return status;
    } catch (ClosedPipeException e) {
      return ExitStatus.DONE;
    } catch (UsageException | InvalidPathException e) {
      return fail(ExitStatus.WRONG_CALL, e.getMessage(), e);
    } catch (StoreException | TargetUnavailableException | UncheckedIOException e) {
      return fail(ExitStatus.FAILED, e.getMessage(), e);
    } catch (IOException e) {
      return fail(ExitStatus.FAILED, "A file could not be read or written: " + e, e);
    } catch (OutOfMemoryError e) {
      return fail(ExitStatus.FAILED, "Out of memory. Allow more, as with JAVA_OPTS=-Xmx2g.", e);
    } catch (RuntimeException | StackOverflowError e) {
      return fail(ExitStatus.FAILED, "Unexpected failure: " + e + ". --debug shows where.", e);
    }
  }

  private int dispatch(List<String> arguments) throws IOException {
    requireDecoded(arguments);
    String name = takeName(arguments);
    if ("help".equals(name)) {
      name = takeName(arguments);
      arguments.add("--help");
    }
    if (name == null) {
      return withoutCommand(arguments);
    }
    Group group = Commands.group(name);
    if (group != null) {
      return inGroup(name, group, arguments);
    }
    Subcommand command = Commands.named(name).orElse(null);
    if (command == null) {
      throw Usage.unknownCommand(name);
    }
    return execute(name, command, arguments);
  }

  private int inGroup(String name, Group group, List<String> arguments) throws IOException {
    String verb = takeName(arguments);
    if (verb != null) {
      return execute(name + " " + verb, group.verb(verb), arguments);
    }
    if (asksForHelp(arguments)) {
      return help(group.help());
    }
    throw new UsageException(group.choices());
  }

  private static boolean asksForHelp(List<String> arguments) {
    return arguments.isEmpty() || arguments.contains("--help") || arguments.contains("-h");
  }

  private int execute(String name, Subcommand command, List<String> arguments) throws IOException {
    CommandLine line =
        new CommandLine(command).setCommandName("veracity " + name).setExpandAtFiles(false);
    if (parse(line, arguments).isUsageHelpRequested()) {
      return help(line);
    }
    debug = command.debugs();
    if (debug) {
      Logging.showAll();
    }
    return command.execute(terminal, environment);
  }

  /** Removes the first word that is neither an option nor an option's value. */
  @Nullable
  private static String takeName(List<String> arguments) {
    for (int i = 0;
        i < arguments.size();
        i += StoreOptions.NAMES.contains(arguments.get(i)) ? 2 : 1) {
      if (!arguments.get(i).startsWith("-")) {
        return arguments.remove(i);
      }
    }
    return null;
  }

  private int withoutCommand(List<String> arguments) {
    if (arguments.contains("--version")) {
      terminal.line("veracity " + Cli.class.getPackage().getImplementationVersion());
      return ExitStatus.DONE;
    }
    if (asksForHelp(arguments)) {
      return help(Usage.commandLine());
    }
    throw new UsageException("Name a command. For a list, see veracity --help.");
  }

  private static CommandLine.ParseResult parse(CommandLine line, List<String> arguments) {
    try {
      return line.parseArgs(arguments.toArray(new String[0]));
    } catch (ParameterException e) {
      String problem =
          String.valueOf(e.getMessage())
              .replaceFirst("positional parameter at index \\S+ \\((\\w+)\\)", "$1")
              .replaceFirst("^Unmatched (arguments?) (at|from) index \\d+", "Unexpected $1")
              .replaceFirst("is not an? (long|int)$", "is not a whole number");
      throw new UsageException(problem + ". See " + line.getCommandName() + " --help.", e);
    }
  }

  private int help(CommandLine line) {
    Screen screen = terminal.screen();
    line.setUsageHelpWidth(Math.max(NARROWEST_HELP, Math.min(WIDEST_HELP, screen.width())));
    line.getUsageMessage(screen.hasColour() ? Help.Ansi.ON : Help.Ansi.OFF)
        .lines()
        .forEach(terminal::write);
    return ExitStatus.DONE;
  }

  /** Java decodes arguments by the locale, and a repair must not store what it failed to decode. */
  private static void requireDecoded(List<String> arguments) {
    if (!"UTF-8".equals(System.getProperty("sun.jnu.encoding"))
        && arguments.stream().anyMatch(argument -> argument.indexOf(0xFFFD) >= 0)) {
      throw new UsageException(
          "An argument has characters that this locale lacks. Set LC_ALL to a UTF-8 locale, such as C.UTF-8.");
    }
  }

  private int fail(int status, @Nullable String message, Throwable failure) {
    terminal.fail("veracity: " + message);
    if (debug) {
      StringWriter trace = new StringWriter();
      failure.printStackTrace(new PrintWriter(trace));
      terminal.fail(trace.toString().replace("\t", "    "));
    }
    return status;
  }
}
