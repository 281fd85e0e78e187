package dev.veracity.core.capture;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Role;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.record.Source;
import dev.veracity.core.store.Reading;
import dev.veracity.core.store.Store;
import java.time.Clock;
import java.util.concurrent.atomic.AtomicLong;
import javax.annotation.Nullable;

/** Stores what could not be processed. When a call returns, the source may be acknowledged. */
public final class Capture {
  private final Store store;
  private final Clock clock;
  private final Echoes echoes;
  private final GroupCommit singles;

  public Capture(Store store, Clock clock) {
    this.store = store;
    this.clock = clock;
    this.echoes = new Echoes(store, clock);
    this.singles = new GroupCommit(store.ledger(), echoes, clock);
  }

  /**
   * Stores one message, and gives its id once it is durable.
   *
   * @param position where its source has it, such as a topic, partition, offset and timestamp, if
   *     the source can send it again. The id is then that of the record that it already became.
   */
  public long keep(Intake intake, Reject reject, @Nullable String position) {
    return keep(intake, reject, position, null);
  }

  /**
   * The same for a message that may be one of the {@link #echoes}, whose record then fails again.
   */
  public long keep(
      Intake intake, Reject reject, @Nullable String position, @Nullable String fingerprint) {
    String sourceKey = position == null ? null : intake.sourceKey(position);
    return singles.write(
        new GroupCommit.Waiter(intake, reject, sourceKey, Echoes.digestOf(intake, fingerprint)));
  }

  public Echoes echoes() {
    return echoes;
  }

  /**
   * The same for a record of a file or topic that no reading counts, such as a whole file. It is
   * counted as one row read.
   */
  public long keepAndCount(Intake intake, Reject reject, @Nullable String position) {
    String sourceKey = position == null ? null : intake.sourceKey(position);
    GroupCommit.Waiter record = new GroupCommit.Waiter(intake, reject, sourceKey, null);
    record.counted = true;
    return singles.write(record);
  }

  /** The id of the record that {@link #keep} has made of this position, or 0. */
  public long idAt(Intake intake, String position) {
    AtomicLong id = new AtomicLong();
    store.blocks().rowsOf(intake.sourceKey(position), (row, recordId) -> id.set(recordId));
    return id.get();
  }

  /** For a source that is acknowledged for many messages at a time. */
  public CaptureBatch batch() {
    return new CaptureBatch(store.ledger(), echoes, clock);
  }

  /** Opens the transaction of a file. No two read the same bytes for one workflow at once. */
  public FileTransaction begin(Caller caller, Intake intake, String fileHash) {
    Source source = intake.source();
    return begin(
        caller,
        intake,
        fileHash,
        source.workflow() + " is reading a file with the same bytes as " + source.name());
  }

  /** Opens a transaction that excludes every other with the same intake and key, on any node. */
  public FileTransaction begin(Caller caller, Intake intake, String fileHash, String ifBusy) {
    Source source = intake.source();
    caller.require(Role.OPERATOR, source.profile());
    Reading reading =
        new Reading(source, intake.sourceKey(fileHash), caller.name(), clock.instant());
    long lease = store.leases().take();
    try {
      Long id = store.transactions().begin(reading, lease);
      if (id == null) {
        sweep();
        id = store.transactions().begin(reading, lease);
      }
      if (id == null) {
        throw new StoreException(ifBusy + " right now. Try again when it is done.");
      }
      return new FileTransaction(store, clock, id, lease, fileHash);
    } catch (RuntimeException e) {
      store.leases().letGo(lease);
      throw e;
    }
  }

  /** Withdraws what dead processes had half written. Their sources were never acknowledged. */
  public void sweep() {
    store
        .transactions()
        .open()
        .forEach(
            (id, lease) -> {
              if (!store.leases().isHeld(lease)) {
                store.transactions().withdraw(id);
              }
            });
  }
}
