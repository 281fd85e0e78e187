package dev.veracity.store;

import dev.veracity.core.error.StoreInUseException;
import dev.veracity.core.store.ActivityStore;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.DocumentStore;
import dev.veracity.core.store.EchoStore;
import dev.veracity.core.store.JobStore;
import dev.veracity.core.store.KeyStore;
import dev.veracity.core.store.Leases;
import dev.veracity.core.store.LedgerStore;
import dev.veracity.core.store.ProfileStore;
import dev.veracity.core.store.Store;
import dev.veracity.core.store.TransactionStore;
import dev.veracity.core.work.Progress;
import dev.veracity.store.backup.Backup;
import dev.veracity.store.backup.Restore;
import dev.veracity.store.database.Database;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Clock;
import javax.annotation.Nullable;

/** The store, on H2 or PostgreSQL. */
public final class JdbcStore implements Store {
  private final Database database;
  @Nullable private final Path file;

  private JdbcStore(Database database, @Nullable Path file) {
    this.file = file;
    this.database = database;
  }

  /**
   * Opens the store, and creates or upgrades its tables if they need it.
   *
   * @param clock times the wait for other nodes after an outage
   * @throws UsageException if the settings name no database that can hold a store
   * @throws StoreInUseException if another has its H2 file open
   * @throws StoreException if it is unreachable, or of a newer version
   */
  public static Store open(StoreSettings settings, Clock clock) {
    Database database = settings.open(clock);
    try {
      Restore.requireWhole(database);
      return new JdbcStore(database, settings.file());
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /**
   * Fills an empty or partly restored store from a backup, and opens it.
   *
   * @throws UsageException if the backup is damaged or newer, or the store is not empty
   */
  public static Store restore(Path backup, StoreSettings settings, Clock clock, Progress progress) {
    Restore.run(backup, () -> settings.open(clock), progress);
    return open(settings, clock);
  }

  @Override
  public void backUp(OutputStream out, Progress progress) throws IOException {
    Backup.write(database, out, progress);
  }

  @Override
  public BlockStore blocks() {
    return new JdbcBlockStore(database);
  }

  @Override
  public EchoStore echoes() {
    return new JdbcEchoStore(database);
  }

  @Override
  public TransactionStore transactions() {
    return new JdbcTransactionStore(database);
  }

  @Override
  public LedgerStore ledger() {
    return new JdbcLedgerStore(database);
  }

  @Override
  public KeyStore keys() {
    return new JdbcKeyStore(database);
  }

  @Override
  public JobStore jobs() {
    return new JdbcJobStore(database);
  }

  @Override
  public ProfileStore profiles() {
    return new JdbcProfileStore(database);
  }

  @Override
  public ActivityStore activity() {
    return new JdbcActivityStore(database);
  }

  @Override
  public DocumentStore documents() {
    return new JdbcDocumentStore(database);
  }

  @Override
  public Leases leases() {
    return database.leases();
  }

  @Nullable
  @Override
  public Path file() {
    return file;
  }

  @Override
  public void close() {
    database.close();
  }
}
