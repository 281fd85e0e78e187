package dev.veracity.console;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Tests that share one console, as hashing its users' passwords takes seconds. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class ServedTest {
  final TestClock clock = new TestClock();
  TestConsole console;
  Path folder;

  @BeforeAll
  void startConsole(@TempDir Path temporary) {
    folder = temporary;
    console = new TestConsole(folder, clock);
  }

  @AfterAll
  void stopConsole() {
    console.close();
  }

  /** The id of the first record, or batch, that came from this file. */
  String idFrom(String fileName, boolean batch) {
    Map<String, ?> selection =
        Map.of("profile", "calls", "batches", batch, "where", from(fileName));
    return console.run("search", selection).get(0).get("id").toString();
  }

  static String from(String fileName) {
    return "@{mim.Source Filename} = '" + fileName + "'";
  }
}
