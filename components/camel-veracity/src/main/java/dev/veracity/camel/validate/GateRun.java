package dev.veracity.camel.validate;

import dev.veracity.camel.capture.Keeper;
import dev.veracity.camel.delivery.Delivery;
import dev.veracity.camel.trail.FileReading;
import dev.veracity.camel.trail.Place;
import dev.veracity.camel.trail.Run;
import dev.veracity.core.duplicate.DuplicateCheck;
import dev.veracity.core.duplicate.KeyMemory;
import dev.veracity.core.duplicate.Match;
import dev.veracity.core.duplicate.Reservation;
import dev.veracity.core.duplicate.SeenKeys;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.profile.Handling;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.store.RowKey;
import dev.veracity.core.validation.Score;
import dev.veracity.core.validation.Verdict;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.ExtendedExchange;
import org.apache.camel.support.ExchangeHelper;
import org.apache.camel.support.SynchronizationAdapter;

/** The checks that span the rows of one file or message: duplicates and success criteria. */
final class GateRun implements Run {
  private static final String PASSAGE = "CamelVeracityPassage";

  private final Keeper keeper;
  private final RecordType type;
  @Nullable private final DuplicateCheck duplicates;
  private final Place first;
  private final KeyMemory memory;
  private final Reservation reservation;
  private final SeenKeys seen = new SeenKeys();
  private final Score score;
  private boolean checksumKnown;
  @Nullable private Passage whole;

  GateRun(
      Keeper keeper,
      RecordType type,
      @Nullable DuplicateCheck duplicates,
      Place first,
      KeyMemory memory) {
    this.keeper = keeper;
    this.type = type;
    this.duplicates = duplicates;
    this.first = first;
    this.memory = memory;
    this.reservation = memory.begin();
    this.score = new Score(type);
  }

  /** Cancels the file, before its first row goes on, if it has been read before. */
  synchronized boolean cancelsDuplicateFile(Exchange exchange, Place place) {
    FileReading file = Gate.openFile(place);
    if (file != null && !checksumKnown && keeper.profile().duplicateFilesWithin() != null) {
      CancelBatchException repeat =
          reservation.reserveFile(keeper.profile(), type, file.input().hash());
      if (repeat != null && !file.isReplay()) {
        Gate.cancel(keeper, exchange, place, file, repeat);
      }
      checksumKnown = true;
    }
    return file != null && file.isCancelled();
  }

  /** The verdict, once the row has been compared with those before it. */
  synchronized Verdict admit(Exchange exchange, Place place, Verdict checked) {
    RowKey key = duplicates == null ? null : duplicates.keyOf(checked);
    Passage before = exchange.getProperty(PASSAGE, Passage.class);
    boolean again = before != null && before.isOf(this, place);
    // A route may check one message twice, and it is no duplicate of itself.
    boolean sameKey = again && before != null && Objects.equals(key, before.key);
    Verdict verdict = checked;
    if (duplicates != null && key != null && !sameKey) {
      // The store comes first: if it fails, a retry must not meet its own key here.
      Match match =
          duplicates.spansRuns() && !seen.has(key) ? earlier(exchange, place, key) : Match.NONE;
      verdict = duplicates.judge(checked, match == Match.NONE ? seen.add(key, 0) : match);
    }
    if (again) {
      score.add(Handling.KEEP, -1);
    }
    score.add(verdict.handling());
    if (verdict.passed()) {
      follow(new Passage(exchange, place, key));
    }
    return verdict;
  }

  @Override
  public synchronized void judge(Exchange exchange) {
    FileReading file = Gate.openFile(first);
    if (file != null) {
      score.add(Handling.QUARANTINE, file.storedBefore());
      CancelBatchException miss = score.miss();
      if (miss != null) {
        Gate.cancel(keeper, exchange, first, file, miss);
      }
    }
  }

  @Override
  public synchronized void end(boolean done) {
    try (memory) {
      if (done && (whole == null || whole.arrived())) {
        memory.confirm();
      }
    }
  }

  private Match earlier(Exchange exchange, Place place, RowKey key) {
    Delivery delivery = Delivery.of(exchange);
    long recordId = delivery == null ? 0 : delivery.recordId();
    Match match = reserve(key, recordId);
    long echoed = match == Match.NONE ? 0 : keeper.echoedId(exchange, place);
    if (echoed != 0) {
      // The collector that sent it to the topic holds its key.
      match = reserve(key, echoed);
    }
    // The ingest or collector that is sending this very row holds its key.
    return match == Match.UNSETTLED && delivery != null && delivery.isRowsOf(keeper.profile())
        ? Match.NONE
        : match;
  }

  private Match reserve(RowKey key, long recordId) {
    return reservation
        .reserve(keeper.profile(), Map.of(key, recordId))
        .getOrDefault(key, Match.NONE);
  }

  private void follow(Passage passage) {
    passage.exchange.setProperty(PASSAGE, passage);
    if (!passage.place.isPart()) {
      whole = passage;
    } else if (duplicates != null && duplicates.spansRuns()) {
      passage.exchange.adapt(ExtendedExchange.class).addOnCompletion(passage);
    }
  }

  /** A row that has passed. If it fails further on, its key must be free for its replay. */
  private final class Passage extends SynchronizationAdapter {
    final Exchange exchange;
    final Place place;
    @Nullable final RowKey key;

    Passage(Exchange exchange, Place place, @Nullable RowKey key) {
      this.exchange = exchange;
      this.place = place;
      this.key = key;
    }

    boolean isOf(GateRun run, Place other) {
      return run == GateRun.this && place == other;
    }

    boolean arrived() {
      return !exchange.isFailed() && !place.isKept() && !ExchangeHelper.isFailureHandled(exchange);
    }

    @Override
    public void onDone(Exchange done) {
      if (key != null && !arrived()) {
        synchronized (GateRun.this) {
          reservation.forget(key);
        }
      }
    }
  }
}
