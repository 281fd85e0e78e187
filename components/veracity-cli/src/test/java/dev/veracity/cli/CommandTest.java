package dev.veracity.cli;

import dev.veracity.cli.terminal.Screen;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A folder with a profile and a file of parts: records 1 to 3 are bad, and one row is good. */
abstract class CommandTest {
  static final String PROFILE =
      "name: parts\nmims:\n  Source Filename: header.CamelFileName\ntypes:\n  part:\n    fields:\n"
          + "      - {name: sku, key: true}\n"
          + "      - {name: price, type: decimal, min: 0}\n"
          + "      - {name: note, allowEmpty: true}\n";

  @TempDir Path folder;

  final Map<String, String> environment = new HashMap<>();

  @BeforeEach
  void writeFiles() throws IOException {
    environment.put("VERACITY_HOME", path("home"));
    write("parts.yaml", PROFILE);
    write("parts.csv", "sku,price,note\na,-1000.50,Malmö\nb,-2,\nc,free,\nd,7.50,fine\n");
  }

  Run ingest() {
    return run("ingest", path("parts.yaml"), path("parts.csv"), "--out", path("good.csv")).exits(0);
  }

  Run run(String... arguments) {
    return Run.of(environment, Screen.NONE, arguments);
  }

  /** Runs a command as a process of its own, in the test's folder. */
  Process start(String... arguments) throws IOException {
    return process(arguments).start();
  }

  ProcessBuilder process(String... arguments) {
    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    ProcessBuilder builder =
        new ProcessBuilder(
            java,
            "-XX:TieredStopAtLevel=1",
            "-cp",
            System.getProperty("java.class.path"),
            Main.class.getName());
    builder.directory(folder.toFile());
    builder.command().addAll(List.of(arguments));
    builder.environment().clear();
    builder.environment().putAll(environment);
    builder.environment().put("LC_ALL", "C");
    return builder;
  }

  /** The JSON lines of a command that succeeds. */
  List<String> json(String... arguments) {
    String[] all = Stream.concat(Stream.of("--json"), Stream.of(arguments)).toArray(String[]::new);
    return run(all).exits(0).out.lines().collect(Collectors.toList());
  }

  /** One field of every record, in the order of id. */
  List<String> column(String field) {
    List<String> lines = run("search", "parts", "--fields", field).exits(0).lines();
    return lines.stream().skip(2).collect(Collectors.toList());
  }

  /** The CSV in an export of this name, with no byte order mark. */
  String exported(String name) throws IOException {
    try (ZipFile zip = new ZipFile(path(name + ".zip"))) {
      byte[] csv = zip.getInputStream(zip.getEntry(name + ".csv")).readAllBytes();
      return new String(csv, StandardCharsets.UTF_8).replace("\ufeff", "");
    }
  }

  String path(String name) {
    return folder.resolve(name).toString();
  }

  String write(String name, String content) throws IOException {
    return Files.writeString(folder.resolve(name), content).toString();
  }
}
