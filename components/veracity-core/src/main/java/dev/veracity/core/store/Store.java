package dev.veracity.core.store;

import dev.veracity.core.work.Progress;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import javax.annotation.Nullable;

/**
 * Where records are kept. It decides nothing: every rule is in core, and this only reads and
 * writes.
 *
 * <p>All of it is safe for many threads and many processes. A method that writes does so whole or
 * not at all, and returns only when the write is durable. Any failure is a {@code StoreException}.
 * Text may hold any character, and times are kept to the millisecond.
 */
public interface Store extends AutoCloseable {
  BlockStore blocks();

  TransactionStore transactions();

  LedgerStore ledger();

  KeyStore keys();

  EchoStore echoes();

  JobStore jobs();

  ProfileStore profiles();

  ActivityStore activity();

  DocumentStore documents();

  Leases leases();

  /** Writes all that it holds, as it is at one moment, while others go on writing. */
  void backUp(OutputStream out, Progress progress) throws IOException;

  /** The file that holds it, if it was opened by the path of one. */
  @Nullable
  Path file();

  @Override
  void close();
}
