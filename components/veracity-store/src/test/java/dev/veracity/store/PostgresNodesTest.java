package dev.veracity.store;

import static dev.veracity.store.Samples.CALLS;
import static dev.veracity.store.Samples.KEY;
import static dev.veracity.store.Samples.block;
import static dev.veracity.store.Samples.together;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.store.Leases;
import dev.veracity.core.store.Store;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Database;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.postgresql.ds.PGSimpleDataSource;

/** Several nodes on one PostgreSQL store, and a server that goes away. */
class PostgresNodesTest {
  private final List<Store> stores = new CopyOnWriteArrayList<>();
  private PostgresServer server;
  private StoreSettings settings;

  @BeforeEach
  void makeSchema() {
    server = PostgresServer.shared();
    settings = server.freshSchema();
  }

  @AfterEach
  void closeNodes() {
    stores.forEach(Store::close);
  }

  private Store node(StoreSettings where, Clock clock) {
    Store store = JdbcStore.open(where, clock);
    stores.add(store);
    return store;
  }

  private Store node() {
    return node(settings, Clock.systemUTC());
  }

  @Test
  void nodesThatStartTogetherShareOneStore() throws Exception {
    OpeningTest.execute(settings, "CREATE TABLE orders (id INT)");
    assertThat(together(4, i -> node().blocks().capture(List.of(block(CALLS, KEY, 1, 1)))))
        .containsOnly(List.of(1L));
  }

  @Test
  void otherNodeSeesALeaseUntilItIsLetGo() {
    Store holder = node();
    Leases others = node().leases();
    long first = holder.leases().take();
    long second = holder.leases().take();
    assertThat(others.isHeld(first)).isTrue();
    assertThat(node(server.freshSchema(), Clock.systemUTC()).leases().isHeld(first)).isFalse();

    holder.leases().letGo(first);
    await().until(() -> !others.isHeld(first));
    assertThat(others.isHeld(second)).isTrue();
    holder.close();
    assertThat(others.isHeld(second)).isFalse();
  }

  @Test
  void leaseIsHeldWhateverTheNodesClocksSay() {
    Clock slow = Clock.offset(Clock.systemUTC(), Duration.ofDays(-2));
    Clock fast = Clock.offset(Clock.systemUTC(), Duration.ofDays(2));
    long lease = node(settings, slow).leases().take();
    Leases others = node(settings, fast).leases();
    others.take();

    assertThat(others.isHeld(lease)).isTrue();
  }

  @Test
  void restartOfTheServerFreesNoLeaseOfALivingNode() {
    AtomicBoolean cutOff = new AtomicBoolean();
    PGSimpleDataSource slowToReturn =
        new PGSimpleDataSource() {
          @Override
          public Connection getConnection() throws SQLException {
            if (cutOff.get()) {
              throw new SQLException("not yet", "08001");
            }
            return super.getConnection();
          }
        };
    slowToReturn.setURL(settings.url());
    long lease = node(StoreSettings.dataSource(slowToReturn), Clock.systemUTC()).leases().take();
    Leases others = node().leases();
    others.take();

    cutOff.set(true);
    server.stop();
    server.start();

    assertThat(node().leases().isHeld(lease)).as("to a new node").isTrue();
    assertThat(await().ignoreExceptions().until(() -> others.isHeld(lease), held -> true)).isTrue();
  }

  @Test
  void storeAndLeasesOutliveAnOutage() {
    Store store = node();
    long kept = store.leases().take();
    long dropped = store.leases().take();
    store.blocks().capture(List.of(block(1)));
    server.stop();
    try {
      assertThatThrownBy(() -> store.blocks().capture(List.of(block(1))))
          .isInstanceOf(StoreException.class)
          .hasMessageContaining("can't be reached");
      assertThatThrownBy(this::node)
          .isInstanceOf(StoreException.class)
          .hasMessageContaining("can't be reached")
          .hasMessageNotContaining(settings.password());
      store.leases().letGo(dropped);
    } finally {
      server.start();
    }
    await()
        .ignoreException(StoreException.class)
        .until(() -> store.blocks().capture(List.of(block(1))), List.of(2L)::equals);
    Leases others = node().leases();
    await().until(() -> others.isHeld(kept) && !others.isHeld(dropped));
  }

  @Test
  void wrongSettingIsNamedWithoutThePassword() {
    String url = settings.url();
    Map.of(
            url.replace(settings.password(), "secret"), "Check the user and password",
            url.replace("/postgres?", "/missing?"), "does not exist",
            url.replace("currentSchema=", "currentSchema=missing"), "no such schema")
        .forEach(
            (wrong, message) ->
                assertThatThrownBy(
                        () -> node(StoreSettings.url(wrong, null, null), Clock.systemUTC()))
                    .isInstanceOf(StoreException.class)
                    .hasMessageContaining(message)
                    .hasMessageNotContainingAny("secret", settings.password()));
  }

  @Test
  void writesAreSynchronousWhateverTheServersDefault() throws SQLException {
    String url = settings.url() + "&options=-c%20synchronous_commit%3Doff";
    assertThat(commitMode(StoreSettings.url(url, null, null))).isEqualTo("on");
    try (HikariDataSource pool = new HikariDataSource()) {
      pool.setJdbcUrl(url);
      pool.setMaximumPoolSize(1);
      assertThat(commitMode(StoreSettings.dataSource(pool))).isEqualTo("on");
      try (Connection connection = pool.getConnection();
          ResultSet mode = connection.createStatement().executeQuery("SHOW synchronous_commit")) {
        mode.next();
        assertThat(mode.getString(1)).as("the application's own setting").isEqualTo("off");
      }
    }
  }

  private static String commitMode(StoreSettings where) {
    try (Database database = where.open(Clock.systemUTC())) {
      return database.write(sql -> sql.list("SHOW synchronous_commit", Cells::text)).get(0);
    }
  }

  @Test
  void applicationsPoolMayHaveOtherDefaults() throws Exception {
    try (HikariDataSource pool = new HikariDataSource()) {
      pool.setJdbcUrl(settings.url());
      pool.setAutoCommit(false);
      pool.setTransactionIsolation("TRANSACTION_SERIALIZABLE");
      Store store = node(StoreSettings.dataSource(pool), Clock.systemUTC());
      long lease = store.leases().take();
      assertThat(together(4, i -> store.blocks().capture(List.of(block(1))).get(0)))
          .containsExactlyInAnyOrder(1L, 2L, 3L, 4L);

      store.close();
      assertThat(pool.isClosed()).isFalse();
      assertThat(node().leases().isHeld(lease)).isFalse();
    }
  }
}
