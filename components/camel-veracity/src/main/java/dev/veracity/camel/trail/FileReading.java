package dev.veracity.camel.trail;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.camel.delivery.Delivery;
import dev.veracity.camel.file.SourceFile;
import dev.veracity.camel.message.LocalFile;
import dev.veracity.camel.message.Snapshot;
import dev.veracity.core.access.Caller;
import dev.veracity.core.capture.Capture;
import dev.veracity.core.capture.FileTransaction;
import dev.veracity.core.capture.Intake;
import dev.veracity.core.capture.Reject;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.FileBody;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.RowCounts;
import java.io.File;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Supplier;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.WrappedFile;

/** One file in a user's route, with the transactions that its bad rows join. */
public final class FileReading {
  final LongAdder rows = new LongAdder();
  final LongAdder quarantined = new LongAdder();
  final LongAdder removed = new LongAdder();
  private final LongAdder storedBefore = new LongAdder();

  private final Exchange exchange;
  @Nullable private final Object body;
  private final Supplier<Object> content;
  private final String name;
  private final Snapshot headers;
  @Nullable private final Delivery delivery;
  private final Map<String, FileTransaction> byProfile = new LinkedHashMap<>();
  @Nullable private volatile InputFile input;
  private volatile boolean cancelled;
  private volatile boolean keptWhole;
  @Nullable private Runnable afterCommit;
  private boolean withdrawn;
  private boolean committed;

  private FileReading(
      Exchange exchange, Supplier<Object> content, String name, @Nullable Delivery delivery) {
    this.exchange = exchange;
    this.body = exchange.getMessage().getBody();
    this.content = content;
    this.name = name;
    this.headers = Snapshot.ofHeaders(exchange);
    this.delivery = delivery;
  }

  /** Null unless the body is a file, or the exchange is the replay of one. */
  @Nullable
  static FileReading of(Exchange exchange, boolean fromSource) {
    Object body = exchange.getMessage().getBody();
    Delivery delivery = fromSource ? Delivery.of(exchange) : null;
    StoredRecord record = delivery == null ? null : delivery.record();
    if (record != null && EncodedBody.wasFile(record.message().body())) {
      EncodedBody stored = (EncodedBody) record.message().body();
      return new FileReading(exchange, stored::content, record.source().name(), delivery);
    }
    if (body instanceof WrappedFile || body instanceof File || body instanceof Path) {
      return new FileReading(exchange, () -> body, SourceFile.nameOf(exchange), null);
    }
    return record != null && record.message().body() instanceof FileBody
        ? new FileReading(
            exchange,
            () -> VeracityComponent.of(exchange.getContext()).operations().batches().open(record),
            record.source().name(),
            delivery)
        : null;
  }

  String name() {
    return name;
  }

  @Nullable
  StoredRecord replayed() {
    return delivery == null ? null : delivery.record();
  }

  public boolean isReplay() {
    return delivery != null;
  }

  public void countStoredBefore() {
    storedBefore.increment();
  }

  /** The rows that went no further because an earlier reading had stored them. */
  public long storedBefore() {
    return storedBefore.sum();
  }

  /** Whether that delivery is of this file, so that its bad rows are records of their own. */
  public boolean cameBy(@Nullable Delivery other) {
    return other == delivery;
  }

  boolean isReadable() {
    return input != null || delivery != null || !SourceFile.isUsedUpByReading(body);
  }

  synchronized void secure(Exchange current) {
    if (!isReadable() && current.getMessage().getBody() == body) {
      input = SourceFile.of(current);
    }
  }

  public synchronized InputFile input() {
    if (input == null) {
      input = SourceFile.of(exchange, content.get(), name);
    }
    return input;
  }

  /** As they were when the file came; unzipping changes its name. */
  public Map<String, Object> headers(Profile profile) {
    return headers.headers(profile);
  }

  /**
   * Whether all of the file's rows are still to come from this exchange. Those of a multicast's
   * branch or of a wire tap are only some.
   */
  public synchronized boolean isUnread(Exchange current) {
    Object now = current.getMessage().getBody();
    return current == exchange
        && byProfile.isEmpty()
        && (now == body || (input != null && input.path().equals(LocalFile.behind(now))));
  }

  /** Opens the profile's transaction on first use. */
  public synchronized FileTransaction.Rows rows(
      Capture capture, Caller caller, Intake intake, String splitPath) {
    if (withdrawn || committed) {
      throw new IllegalStateException(
          "The route has finished with " + name + ", so no row can join it.");
    }
    return byProfile
        .computeIfAbsent(
            intake.source().profile(), profile -> capture.begin(caller, intake, input().hash()))
        .rows(intake, splitPath);
  }

  /** False if it comes too late, as from a wire tap, and must be stored by itself. */
  public synchronized boolean add(FileTransaction.Rows into, Reject reject) {
    if (!withdrawn && !committed) {
      into.add(reject);
    }
    return !committed;
  }

  /** The whole file is a record, whose replay will give its rows. */
  public synchronized void markKeptWhole() {
    keptWhole = true;
    withdraw();
  }

  public boolean isKeptWhole() {
    return keptWhole;
  }

  private void withdraw() {
    withdrawn = true;
    byProfile.values().forEach(FileTransaction::close);
    byProfile.clear();
  }

  /** Only the first cancellation stores the file. */
  public synchronized void cancel(Runnable store) {
    if (!cancelled) {
      store.run();
      cancelled = true;
      withdraw();
    }
  }

  public boolean isCancelled() {
    return cancelled;
  }

  /** Runs once the file has been split to its end and its rows are durable. */
  public synchronized void afterCommit(Runnable action) {
    afterCommit = action;
  }

  /**
   * A row that only another profile has kept has gone on. One that made several records counts as
   * several.
   */
  private void commit(FileTransaction transaction) {
    long elsewhere =
        byProfile.values().stream()
            .filter(other -> other != transaction)
            .mapToLong(FileTransaction::records)
            .sum();
    long records = transaction.records();
    long bad = Math.max(Math.min(records, quarantined.sum()), quarantined.sum() - elsewhere);
    long delivered = Math.max(0, rows.sum() - bad - removed.sum());
    transaction.commit(
        rows.sum() + Math.max(0, records - bad), new RowCounts(delivered, bad, removed.sum()));
  }

  synchronized void finish(boolean succeeded) {
    try {
      if (succeeded && !withdrawn) {
        byProfile.values().forEach(this::commit);
        committed = true;
        if (afterCommit != null && !byProfile.isEmpty()) {
          afterCommit.run();
        }
      }
    } finally {
      withdraw();
    }
  }
}
