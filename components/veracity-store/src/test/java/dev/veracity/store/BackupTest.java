package dev.veracity.store;

import static dev.veracity.store.Samples.block;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.file.NewFile;
import dev.veracity.core.store.Store;
import dev.veracity.core.work.Progress;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A store as a file, and that file as a store. */
class BackupTest {
  /** Flyway's own, and the heartbeats of running nodes. */
  private static final List<String> LEFT_OUT = List.of("veracity_history", "veracity_node");

  private static final Clock CLOCK = Clock.systemUTC();

  @TempDir Path folder;
  private int names;

  @Test
  void everyColumnOfEveryTableGoesToPostgresqlAndBack() throws SQLException {
    StoreSettings first = TestDatabase.H2.fresh(folder);
    try (Store store = JdbcStore.open(first, CLOCK)) {
      store.blocks().capture(List.of(block(3)));
    }
    addRowsToEveryTable(first);
    StoreSettings second = TestDatabase.POSTGRESQL.fresh(folder);
    StoreSettings third = TestDatabase.H2.fresh(folder);

    restore(backUp(first), second).close();
    restore(backUp(second), third).close();

    Map<String, List<String>> rows = rows(first);
    assertThat(rows.values()).hasSizeGreaterThan(15).noneMatch(List::isEmpty);
    assertThat(rows(second)).isEqualTo(rows);
    assertThat(rows(third)).isEqualTo(rows);
  }

  @ParameterizedTest
  @EnumSource
  void backupIsOfOneMomentWhileOthersWrite(TestDatabase database) {
    Path file = folder.resolve("live.backup");
    AtomicInteger writes = new AtomicInteger();
    try (Store store = JdbcStore.open(database.fresh(folder), CLOCK)) {
      store.blocks().capture(Collections.nCopies(200, block(1000)));
      Runnable write = () -> store.blocks().capture(List.of(block(1)));
      Progress meanwhile =
          (step, done, total) -> {
            CompletableFuture.runAsync(write).orTimeout(1, TimeUnit.MINUTES).join();
            writes.incrementAndGet();
          };
      NewFile.write(file, out -> store.backUp(out, meanwhile));
    }

    assertThat(writes).hasValueGreaterThan(1);
    try (Store restored = restore(file, TestDatabase.H2.fresh(folder))) {
      assertThat(Samples.total(restored.blocks().tally("calls"))).isEqualTo(200_000);
      assertThat(restored.blocks().containing(200_000)).isNotNull();
      assertThat(restored.blocks().capture(List.of(block(1)))).containsExactly(200_001L);
    }
  }

  @Test
  void h2BehindADataSourceIsBackedUpToo() {
    JdbcDataSource source = new JdbcDataSource();
    source.setURL("jdbc:h2:" + folder.resolve("own"));
    source.setUser("app");
    source.setPassword("its own");

    try (Store restored =
        restore(
            backupOfOneBlock(StoreSettings.dataSource(source)), TestDatabase.H2.fresh(folder))) {
      assertThat(restored.blocks().containing(3)).isNotNull();
    }
  }

  @Test
  void damagedCutOffForeignOrNewerFileIsRefusedBeforeAStoreIsMade() throws Exception {
    byte[] whole = Files.readAllBytes(backupOfOneBlock(TestDatabase.H2.fresh(folder)));

    for (int place : new int[] {17, 30, whole.length / 2, whole.length - 1}) {
      byte[] damaged = whole.clone();
      damaged[place] ^= 1;
      assertRefused(damaged, "damaged");
    }
    for (int length :
        new int[] {0, 16, 50, whole.length / 2, whole.length - 32, whole.length - 1}) {
      assertRefused(Arrays.copyOf(whole, length), "cut off");
    }
    assertRefused(Arrays.copyOf(whole, whole.length + 1), "damaged");
    assertRefused(new byte[100], "not a backup");

    int content = whole.length - 32;
    ByteBuffer newer = ByteBuffer.wrap(whole).putInt(16, 999);
    newer
        .position(content)
        .put(MessageDigest.getInstance("SHA-256").digest(Arrays.copyOf(whole, content)));
    assertRefused(whole, "Upgrade Veracity");
  }

  @ParameterizedTest
  @EnumSource
  void storeThatHoldsAnythingIsRefusedUntouched(TestDatabase database) throws SQLException {
    Path file = backupOfOneBlock(TestDatabase.H2.fresh(folder));
    StoreSettings used = database.fresh(folder);
    try (Store store = JdbcStore.open(used, CLOCK)) {
      store.profiles().register("parts", "hash", "name: parts");
    }
    Map<String, List<String>> before = rows(used);

    assertThatThrownBy(() -> restore(file, used))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining("not empty");
    assertThat(rows(used)).isEqualTo(before);
  }

  @ParameterizedTest
  @EnumSource
  void killedRestoreLeavesAStoreThatOnlyRestoreOpens(TestDatabase database) throws SQLException {
    StoreSettings source = TestDatabase.H2.fresh(folder);
    Path file = backupOfOneBlock(source);
    StoreSettings target = database.fresh(folder);
    try (ChildJvm child =
        ChildJvm.start(folder, StalledRestore.class, file.toString(), ChildJvm.argument(target))) {
      child.awaitLines("Restoring", 1);
    }

    assertThatThrownBy(() -> JdbcStore.open(target, CLOCK))
        .isInstanceOf(StoreException.class)
        .hasMessageContaining("only partly restored");
    restore(file, target).close();
    assertThat(rows(target)).isEqualTo(rows(source));
  }

  @Test
  void restoreThatIsOvertakenByAnotherWritesNoMore() throws SQLException {
    StoreSettings source = TestDatabase.H2.fresh(folder);
    Path file = backupOfOneBlock(source);
    StoreSettings target = TestDatabase.POSTGRESQL.fresh(folder);

    assertThatThrownBy(
            () ->
                JdbcStore.restore(
                    file, target, CLOCK, (step, done, total) -> restore(file, target).close()))
        .hasMessageContaining("Another restore");
    assertThat(rows(target)).isEqualTo(rows(source));
  }

  /** Stops for good after its first rows. */
  static final class StalledRestore {
    public static void main(String[] arguments) {
      JdbcStore.restore(
          Path.of(arguments[0]),
          ChildJvm.settings(arguments[1]),
          CLOCK,
          (step, done, total) -> {
            System.out.println(step);
            new CompletableFuture<>().join();
          });
    }
  }

  private void assertRefused(byte[] content, String reason) throws IOException {
    Path file = Files.write(folder.resolve("bad.backup"), content);
    StoreSettings target = TestDatabase.H2.fresh(folder);

    assertThatThrownBy(() -> restore(file, target))
        .isInstanceOf(UsageException.class)
        .hasMessageContaining(reason);
    assertThat(target.home()).doesNotExist();
  }

  private Path backupOfOneBlock(StoreSettings settings) {
    try (Store store = JdbcStore.open(settings, CLOCK)) {
      store.blocks().capture(List.of(block(3)));
    }
    return backUp(settings);
  }

  private Path backUp(StoreSettings settings) {
    Path file = folder.resolve(++names + ".backup");
    try (Store store = JdbcStore.open(settings, CLOCK)) {
      NewFile.write(file, out -> store.backUp(out, Progress.NONE));
    }
    return file;
  }

  private static Store restore(Path file, StoreSettings settings) {
    return JdbcStore.restore(file, settings, CLOCK, Progress.NONE);
  }

  /** Rows of each size class, with a value in every column and with every null that is allowed. */
  private static void addRowsToEveryTable(StoreSettings settings) throws SQLException {
    try (Connection connection = connect(settings)) {
      for (String table : tables(connection)) {
        if (table.equals("veracity_counter")) {
          continue;
        }
        ResultSetMetaData columns =
            connection.createStatement().executeQuery("SELECT * FROM " + table).getMetaData();
        String blanks = String.join(",", Collections.nCopies(columns.getColumnCount(), "?"));
        for (int size : new int[] {0, 20_000, 600_000}) {
          PreparedStatement insert =
              connection.prepareStatement("INSERT INTO " + table + " VALUES (" + blanks + ")");
          for (int place = 1; place <= columns.getColumnCount(); place++) {
            boolean none =
                size == 0 && columns.isNullable(place) == ResultSetMetaData.columnNullable;
            insert.setObject(
                place, none ? null : sample(columns.getColumnType(place), size, place));
          }
          insert.executeUpdate();
        }
      }
    }
  }

  private static Object sample(int type, int size, int place) {
    switch (type) {
      case Types.BOOLEAN:
        return place % 2 == 0;
      case Types.INTEGER:
        return -size - place;
      case Types.BIGINT:
        return Long.MAX_VALUE - size - place;
      case Types.VARCHAR:
        return "Malmö 😀 \u001b0000 " + size + " " + place;
      case Types.VARBINARY:
        byte[] bytes = new byte[size];
        new Random(place).nextBytes(bytes);
        return bytes;
      default:
        throw new AssertionError("Teach the backup, and this test, the column type " + type);
    }
  }

  /** Asks the database which tables there are, as the backup does not. */
  private static Map<String, List<String>> rows(StoreSettings settings) throws SQLException {
    Map<String, List<String>> tables = new TreeMap<>();
    try (Connection connection = connect(settings)) {
      for (String table : tables(connection)) {
        List<String> rows = new ArrayList<>();
        ResultSet results = connection.createStatement().executeQuery("SELECT * FROM " + table);
        while (results.next()) {
          List<Object> row = new ArrayList<>();
          for (int place = 1; place <= results.getMetaData().getColumnCount(); place++) {
            Object value = results.getObject(place);
            row.add(value instanceof byte[] ? Arrays.hashCode((byte[]) value) : value);
          }
          rows.add(row.toString());
        }
        Collections.sort(rows);
        tables.put(table, rows);
      }
    }
    return tables;
  }

  private static List<String> tables(Connection connection) throws SQLException {
    List<String> names = new ArrayList<>();
    ResultSet tables =
        connection
            .getMetaData()
            .getTables(null, connection.getSchema(), "%", new String[] {"TABLE"});
    while (tables.next()) {
      names.add(tables.getString("TABLE_NAME").toLowerCase(Locale.ROOT));
    }
    names.removeAll(LEFT_OUT);
    return names;
  }

  private static Connection connect(StoreSettings settings) throws SQLException {
    return settings.url() != null
        ? DriverManager.getConnection(settings.url())
        : DriverManager.getConnection("jdbc:h2:" + settings.home().resolve("veracity"), "sa", "");
  }
}
