package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.console.Console;
import dev.veracity.console.ConsoleSettings;
import dev.veracity.core.Operations;
import dev.veracity.core.expression.Functions;
import dev.veracity.store.JdbcStore;
import dev.veracity.store.StoreSettings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Clock;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The commands backup and restore. */
class BackupCommandsTest extends CommandTest {
  @Test
  void workGoesOnInTheRestoredStoreOfARunningServer() {
    ingest();
    json("repair", "parts", "--all", "--set", "price=1");
    List<String> records = json("search", "parts");
    Path home = folder.resolve("home");
    Clock clock = Clock.systemUTC();
    try (Operations held =
            Operations.open(
                JdbcStore.open(StoreSettings.home(home), clock), Functions.builtIn(), clock);
        Console console = Console.start(held, new ConsoleSettings("127.0.0.1", 0, home))) {
      assertThat(console.firstPassword()).isPresent();
      assertThat(json("backup", path("a.backup")))
          .singleElement()
          .asString()
          .contains("\"bytes\":");
      assertThat(home.toFile().list()).noneMatch(name -> name.contains("snapshot"));
      run("restore", path("a.backup")).failsWith(1, "in use");
    }
    run("restore", path("a.backup")).failsWith(2, "not empty");

    environment.put("VERACITY_HOME", path("new"));
    run("restore", path("a.backup")).exits(0);

    assertThat(json("search", "parts")).isEqualTo(records);
    assertThat(json("user", "list")).singleElement().asString().contains("admin");
    assertThat(json("log").get(0)).contains("\"operation\":\"restore\"");
    assertThat(json("undo", "1").get(0)).contains("\"job\":2", "\"changed\":3");
    assertThat(column("payload.price")).contains("free");
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void backupIsForItsOwnerAloneAndReplacesNoFile() throws IOException {
    run("backup", path("a.backup")).failsWith(2, "no store");
    run("restore", path("a.backup")).failsWith(2, "no readable file");
    ingest();

    run("backup", path("a.backup")).exits(0);
    run("backup", path("a.backup")).failsWith(2, "already exists");

    assertThat(Files.getPosixFilePermissions(folder.resolve("a.backup")))
        .isEqualTo(PosixFilePermissions.fromString("rw-------"));
  }
}
