package dev.veracity.store;

import java.nio.file.Path;
import java.util.UUID;

/** The databases that tests run on. Other modules get this through the test jar. */
public enum TestDatabase {
  H2,

  /** Needs org.postgresql:postgresql. Skips the test if no server is installed, except in CI. */
  POSTGRESQL;

  /** The settings of a store that does not exist yet. */
  public StoreSettings fresh(Path tempDir) {
    if (this == POSTGRESQL) {
      return PostgresServer.shared().freshSchema();
    }
    return StoreSettings.home(tempDir.resolve("home-" + UUID.randomUUID()));
  }
}
