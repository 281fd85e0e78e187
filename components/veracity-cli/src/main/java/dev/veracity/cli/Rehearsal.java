package dev.veracity.cli;

import dev.veracity.cli.demo.CallRecords;
import dev.veracity.cli.terminal.Screen;
import dev.veracity.cli.terminal.Terminal;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/**
 * Runs the usual commands on a throwaway store. The launcher notes which classes that loads, and
 * has the JVM archive them so that later commands start quickly.
 */
final class Rehearsal {
  private Rehearsal() {}

  /** Takes an empty folder to work in. */
  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[0]);
    Path profile = folder.resolve("calls.yaml");
    try (InputStream yaml = CallRecords.class.getResourceAsStream("calls.yaml")) {
      Files.copy(yaml, profile);
    }
    Path calls = folder.resolve("calls.csv");
    CallRecords.write(calls, 50, 0.5, 1);
    String where = "--where=hasError('TYPE', 'price') and (state = 'NEW' or payload.seconds > 1)";
    String set = "--set=price=regexExtract(payload.price, '[0-9.]+')";
    String[][] commands = {
      {"ingest", profile.toString(), calls.toString(), "--out=" + folder.resolve("good.csv")},
      {"summary", "calls"},
      {"search", "calls", where, "--count"},
      {"search", "calls", "--sort=-id", "--limit=9"},
      {"search", "calls", "--id=1", "--json"},
      {"repair", "calls", where, set, "--preview"},
      {"repair", "calls", where, set},
      {"undo", "1"},
      {"reprocess", "calls", "--all"},
      {"collect", "calls", "--out=" + folder.resolve("rest.csv")},
      {"show", "1"},
      {"jobs"},
      {"log"},
      {"--help"}
    };
    Map<String, String> environment = Map.of("VERACITY_HOME", folder.resolve("home").toString());
    Screen screen = Screen.of(true, "80", environment);
    for (String[] command : commands) {
      new Cli(new Terminal(new StandardOutput(), screen, System.err, screen), environment)
          .run(command);
    }
  }
}
