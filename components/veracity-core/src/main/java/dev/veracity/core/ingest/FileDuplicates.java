package dev.veracity.core.ingest;

import dev.veracity.core.duplicate.DuplicateCheck;
import dev.veracity.core.duplicate.Match;
import dev.veracity.core.duplicate.Reservation;
import dev.veracity.core.duplicate.SeenKeys;
import dev.veracity.core.message.Body;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.store.RowKey;
import dev.veracity.core.validation.Verdict;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.annotation.Nullable;

/**
 * The duplicates of one file. A first reading assumes that no earlier run has its keys and that no
 * row gains children, and only a file that proves otherwise is read again. So the store is asked
 * about all keys at once.
 */
final class FileDuplicates implements AutoCloseable {
  @Nullable private final DuplicateCheck check;
  private final Profile profile;
  private final Reservation reservation;
  private final BitSet rowsLeft;
  private final Map<Match, BitSet> matches = new EnumMap<>(Match.class);
  private SeenKeys seen = new SeenKeys();
  @Nullable private Orphans orphans;
  private boolean surveying = true;

  FileDuplicates(IngestOrder order, Reservation reservation, BitSet rowsLeft) {
    this.check = DuplicateCheck.of(order.profile(), order.type());
    this.profile = order.profile();
    this.reservation = reservation;
    this.rowsLeft = rowsLeft;
  }

  /** Whether it must see even the rows that an earlier reading delivered or stored. */
  boolean needsEveryRow() {
    return check != null && surveying;
  }

  /** The row with the children of its removed duplicates. */
  Body withChildren(int row, Body body) {
    return !surveying && orphans != null && orphans.waitFor(row) ? orphans.join(row, body) : body;
  }

  /** A row that is {@code done} has left or is stored, and its children with it. */
  Verdict judge(int row, Body input, Verdict verdict, boolean done) {
    if (check == null || !verdict.passed()) {
      return verdict;
    }
    RowKey key = surveying ? check.keyOf(verdict) : null;
    if (key != null) {
      Match match = seen.add(key, row);
      boolean handsOver = match == Match.OTHER_CHILDREN && check.removes() && !done;
      note(row, handsOver && handOver(input, (int) seen.ownerOf(key)) ? Match.COVERED : match);
    }
    return check.judge(verdict, matchOf(row));
  }

  /** Drops what a reading in the wrong spelling has found. */
  void startOver() {
    close();
    orphans = null;
    matches.clear();
    seen = new SeenKeys();
  }

  /** Ends a reading, and says whether it stands. */
  boolean settle() {
    if (check == null || !surveying) {
      return true;
    }
    surveying = false;
    int foundInFile = matchCount();
    if (check.spansRuns()) {
      Map<RowKey, Long> keys = new LinkedHashMap<>();
      seen.forEach(
          (key, row) -> {
            keys.put(key, 0L);
            if (keys.size() == Reservation.KEYS_PER_WRITE) {
              reserve(keys);
            }
          });
      reserve(keys);
    }
    return orphans == null && matchCount() == foundInFile;
  }

  /** Frees the keys of the rows that did not leave after all. */
  void rememberOnly(BitSet delivered) {
    if (check != null && check.spansRuns()) {
      seen.forEach(
          (key, row) -> {
            if (!delivered.get((int) row) && matchOf((int) row) == Match.NONE) {
              reservation.forget(key);
            }
          });
    }
  }

  @Override
  public void close() {
    if (orphans != null) {
      orphans.close();
    }
  }

  private boolean handOver(Body duplicate, int keptRow) {
    if (rowsLeft.get(keptRow)) {
      return false;
    }
    if (orphans == null) {
      orphans = new Orphans();
    }
    return orphans.add(keptRow, duplicate);
  }

  private void reserve(Map<RowKey, Long> keys) {
    reservation
        .reserve(profile, keys)
        .forEach(
            (key, match) -> {
              int row = (int) seen.ownerOf(key);
              boolean gained = match == Match.COVERED && orphans != null && orphans.waitFor(row);
              note(row, gained ? Match.OTHER_CHILDREN : match);
            });
    keys.clear();
  }

  private void note(int row, Match match) {
    if (match != Match.NONE) {
      matches.computeIfAbsent(match, any -> new BitSet()).set(row);
    }
  }

  private Match matchOf(int row) {
    for (Map.Entry<Match, BitSet> rows : matches.entrySet()) {
      if (rows.getValue().get(row)) {
        return rows.getKey();
      }
    }
    return Match.NONE;
  }

  private int matchCount() {
    return matches.values().stream().mapToInt(BitSet::cardinality).sum();
  }
}
