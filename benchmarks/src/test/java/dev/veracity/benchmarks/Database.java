package dev.veracity.benchmarks;

import java.nio.file.Path;
import java.sql.SQLException;

/** Gives each run a new store. */
interface Database {
  /** The product and its version. */
  String name();

  /** The folder is empty, and is removed after the run. */
  Store newStore(Path folder) throws SQLException;

  /** Closing it removes it. */
  interface Store extends AutoCloseable {
    String url();

    long bytesOnDisk() throws SQLException;

    @Override
    void close() throws SQLException;
  }
}
