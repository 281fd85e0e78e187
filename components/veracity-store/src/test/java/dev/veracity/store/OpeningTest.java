package dev.veracity.store;

import static dev.veracity.store.Samples.block;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.Store;
import dev.veracity.store.database.Database;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.util.List;
import org.h2.jdbcx.JdbcConnectionPool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is the same for both databases when a store is opened, and what H2 adds. */
class OpeningTest {
  @TempDir Path folder;

  private static Store open(StoreSettings settings) {
    return JdbcStore.open(settings, Clock.systemUTC());
  }

  static void execute(StoreSettings settings, String sql) throws SQLException {
    try (Connection connection =
            settings.url() != null
                ? DriverManager.getConnection(settings.url())
                : DriverManager.getConnection(
                    "jdbc:h2:" + settings.home().resolve("veracity"), "sa", "");
        Statement statement = connection.createStatement()) {
      statement.execute(sql);
    }
  }

  @ParameterizedTest
  @EnumSource
  void livesBesideAnApplicationsTables(TestDatabase database) throws SQLException {
    StoreSettings settings = database.fresh(folder);
    execute(settings, "CREATE TABLE orders (id INT); CREATE TABLE flyway_schema_history (id INT)");
    try (Store store = open(settings)) {
      assertThat(store.blocks().capture(List.of(block(1)))).containsExactly(1L);
    }
    execute(settings, "SELECT id FROM orders");
  }

  @ParameterizedTest
  @EnumSource
  void newerStoreIsRefusedAndKeepsItsRecords(TestDatabase database) throws SQLException {
    StoreSettings settings = database.fresh(folder);
    try (Store store = open(settings)) {
      store.blocks().capture(List.of(block(1)));
    }
    execute(
        settings, "UPDATE \"veracity_history\" SET \"version\" = '999' WHERE \"version\" = '1'");
    assertThatThrownBy(() -> open(settings))
        .isInstanceOf(StoreException.class)
        .hasMessageContaining("Upgrade Veracity");

    execute(
        settings, "UPDATE \"veracity_history\" SET \"version\" = '1' WHERE \"version\" = '999'");
    try (Store store = open(settings)) {
      assertThat(store.blocks().containing(1)).isNotNull();
    }
  }

  @ParameterizedTest
  @EnumSource
  void writeThatThrowsAnErrorIsRolledBack(TestDatabase kind) {
    try (Database database = kind.fresh(folder).open(Clock.systemUTC())) {
      Database.Action failing =
          sql -> {
            sql.update("UPDATE veracity_counter SET record_id = 50");
            throw new StackOverflowError();
          };
      assertThatThrownBy(() -> database.change(failing)).isInstanceOf(StackOverflowError.class);
      assertThat(new JdbcBlockStore(database).capture(List.of(block(1)))).containsExactly(1L);
    }
  }

  @Test
  void creationThatWasCutShortIsFinished() throws SQLException {
    StoreSettings settings = TestDatabase.H2.fresh(folder);
    open(settings).close();
    execute(
        settings,
        "DELETE FROM \"veracity_history\" WHERE \"version\" = '1'; DROP TABLE veracity_tally");
    try (Store store = open(settings)) {
      assertThat(store.blocks().capture(List.of(block(1)))).containsExactly(1L);
    }
  }

  @Test
  void newHomeIsForItsOwnerAlone() throws IOException {
    Path home = folder.resolve("my data/the home");
    open(StoreSettings.home(home)).close();
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(home)))
        .isEqualTo("rwx------");
    assertThat(home.toFile().list()).containsExactlyInAnyOrder("veracity.mv.db", "veracity.lock");
  }

  @Test
  void homeThatCannotBeUsedIsNamed() throws IOException {
    Path file = Files.createFile(folder.resolve("file"));
    assertThatThrownBy(() -> open(StoreSettings.home(file)))
        .isInstanceOf(StoreException.class)
        .hasMessageContaining(file.toString());
    assertThatThrownBy(() -> open(StoreSettings.home(folder.resolve("a;b"))))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("';'");
  }

  @Test
  void homeHasOneStoreAtATime() {
    try (Store first = open(StoreSettings.home(folder))) {
      StoreSettings sameFile =
          StoreSettings.url("jdbc:h2:file:" + folder + "/veracity", null, null);
      assertThatThrownBy(() -> open(sameFile))
          .isInstanceOf(StoreException.class)
          .hasMessageContaining("share one component");
      try (ChildJvm child = ChildJvm.start(folder, CrashContract.Writer.class, folder.toString())) {
        assertThat(child.awaitExit()).isEqualTo(1);
        assertThat(child.lines()).anyMatch(line -> line.contains("Stop the other process"));
      }
      assertThat(first.blocks().capture(List.of(block(1)))).containsExactly(1L);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "jdbc:h2:tcp://127.0.0.1:PORT/db;PASSWORD=secret",
        "jdbc:h2:FOLDER/db;auto_server=true;PASSWORD=secret",
        "jdbc:h2:mem:db;PASSWORD=secret",
        "jdbc:h2:FOLDER/db;secret",
        "jdbc:mysql://127.0.0.1:PORT/db?password=secret",
        "jdbc:postgresql://me:secret@127.0.0.1:PORT/db",
        "jdbc:postgresql://127.0.0.1:PORT/db;password=secret",
        "secret"
      })
  void unusableUrlIsRefusedWithoutItsPassword(String pattern) throws IOException {
    try (ServerSocket own = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      String url =
          pattern.replace("FOLDER", folder.toString()).replace("PORT", "" + own.getLocalPort());
      assertThatThrownBy(() -> open(StoreSettings.url(url, null, null)))
          .isInstanceOf(UsageException.class)
          .hasMessageNotContaining("secret")
          .hasNoCause();
    }
  }

  @Test
  void wrongH2PasswordIsExplained() {
    String url = "jdbc:h2:" + folder + "/db";
    open(StoreSettings.url(url + ";USER=me;PASSWORD=right", null, null)).close();
    assertThatThrownBy(() -> open(StoreSettings.url(url, "me", "secret")))
        .hasMessageContaining("Check the user and password")
        .hasMessageNotContaining("secret");
    open(StoreSettings.url(url, "me", "right")).close();
  }

  @Test
  void h2DataSourceSurvivesInterruptsAndStaysOpen() throws Exception {
    JdbcConnectionPool pool = JdbcConnectionPool.create("jdbc:h2:" + folder + "/db", "sa", "");
    try {
      try (Store store = open(StoreSettings.dataSource(pool))) {
        CaptureContract.assertSurvivesInterrupts(store.blocks());
      }
      assertThat(pool.getActiveConnections()).isZero();
      try (Store store = open(StoreSettings.dataSource(pool))) {
        assertThat(store.blocks().containing(100)).isNotNull();
      }
    } finally {
      pool.dispose();
    }
  }

  @Test
  void h2ThatShutItselfIsOpenedAgain() throws SQLException {
    try (Database database = StoreSettings.home(folder).open(Clock.systemUTC())) {
      BlockStore blocks = new JdbcBlockStore(database);
      blocks.capture(List.of(block(1)));
      assertThatThrownBy(() -> database.change(sql -> sql.update("SHUTDOWN IMMEDIATELY")))
          .isInstanceOf(StoreException.class);
      assertThat(blocks.capture(List.of(block(1)))).containsExactly(2L);
    }
  }

  @Test
  void singleCapturesReuseTheFilesSpace() throws IOException {
    try (Store store = open(StoreSettings.home(folder))) {
      for (int i = 0; i < 2000; i++) {
        store.blocks().capture(List.of(block(1)));
      }
      // With no reuse these take over 50 MB.
      assertThat(Files.size(folder.resolve("veracity.mv.db"))).isLessThan(12_000_000);
    }
  }
}
