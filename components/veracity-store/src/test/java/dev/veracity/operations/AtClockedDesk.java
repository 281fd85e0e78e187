package dev.veracity.operations;

import dev.veracity.core.access.Caller;
import dev.veracity.core.collect.Collector;
import dev.veracity.core.request.Catalog;
import dev.veracity.core.request.Parameter;
import dev.veracity.core.request.Request;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.work.Progress;
import dev.veracity.store.StoreSettings;
import dev.veracity.store.TestDatabase;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A desk whose time passes only when the test says so, and whose operations are called by name. */
abstract class AtClockedDesk {
  @TempDir Path folder;
  Desk desk;
  StoreSettings settings;
  private volatile Instant now = Instant.parse("2021-06-01T10:00:00Z");

  final Clock clock =
      new Clock() {
        @Override
        public ZoneId getZone() {
          return ZoneOffset.UTC;
        }

        @Override
        public Clock withZone(ZoneId zone) {
          return this;
        }

        @Override
        public Instant instant() {
          return now;
        }
      };

  @BeforeEach
  void openDesk() {
    settings = TestDatabase.H2.fresh(folder);
    desk = new Desk(settings, folder, clock);
  }

  @AfterEach
  void closeDesk() {
    desk.close();
  }

  void moveToPostgres() {
    desk.close();
    settings = TestDatabase.POSTGRESQL.fresh(folder);
    desk = new Desk(settings, folder, clock);
  }

  void pass(long seconds) {
    now = now.plusSeconds(seconds);
  }

  /** The parameters are names and values in turn. */
  List<Map<String, Object>> callAs(Caller caller, String operation, Object... parameters) {
    Map<String, Object> values = new HashMap<>();
    if (Catalog.named(operation).parameters().contains(Parameter.PROFILE)) {
      values.put("profile", "parts");
    }
    for (int i = 0; i < parameters.length; i += 2) {
      values.put(parameters[i].toString(), parameters[i + 1]);
    }
    List<Map<String, Object>> results = new ArrayList<>();
    Catalog.named(operation)
        .run(new Request(desk.operations, caller, values, Progress.NONE), results::add);
    return results;
  }

  Map<String, Object> call(String operation, Object... parameters) {
    return callAs(Desk.OPERATOR, operation, parameters).get(0);
  }

  List<Map<String, Object>> list(String operation) {
    return callAs(Desk.OPERATOR, operation);
  }

  /** Delivers all that waits to a target that fails these records. */
  void deliver(Predicate<StoredRecord> fails) {
    try (Collector collector = desk.collector(desk.all(), 1000)) {
      Desk.drain(collector, Desk.target(record -> fails.test(record) ? Desk.failure("NO") : null));
    }
  }
}
