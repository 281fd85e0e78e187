package dev.veracity.core.staging;

import dev.veracity.core.duplicate.SeenKeys;
import dev.veracity.core.message.Body;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Block;
import dev.veracity.core.reference.Keys;
import dev.veracity.core.selection.StagedRows;
import dev.veracity.core.store.RowKey;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * What earlier loads gave, before any repair. The second row of a load that has some key is
 * compared with the second staged row that has it, so that loading a file again adds nothing.
 */
final class EarlierRows {
  private final RecordType type;
  private final SeenKeys ids = new SeenKeys();
  private final NavigableMap<Long, long[]> contentsByBlock = new TreeMap<>();
  private final Map<RowKey, Integer> repeats = new HashMap<>();
  private final RowSet met = new RowSet();
  private final RowSet malformed = new RowSet();

  EarlierRows(StagedRows staged, Profile profile, RecordType type) {
    this.type = type;
    staged.forEach(
        profile,
        type,
        row -> {
          Body loaded = row.messageAt(row.stage().loaded()).body();
          if (!loaded.hasFields()
              && row.status().state().isOpen()
              && !row.message().body().hasFields()) {
            malformed.add(row.id());
          }
          RowKey key = Keys.identity(type, loaded);
          ids.add(ids.has(key) ? next(key) : key, row.id());
          contentsByBlock
                  .computeIfAbsent(row.block().id(), any -> new long[row.block().size()])[
                  row.offset()] =
              Keys.ofContent(loaded).high();
        });
    repeats.clear();
  }

  /** The id of the staged row that this one is, or 0. No id is given twice. */
  long match(Body row) {
    if (contentsByBlock.isEmpty()) {
      return 0;
    }
    RowKey key = Keys.identity(type, row);
    if (ids.has(key) && met.has(ids.ownerOf(key))) {
      key = next(key);
    }
    return ids.has(key) && met.add(ids.ownerOf(key)) ? ids.ownerOf(key) : 0;
  }

  /**
   * Whether it was loaded with no fields, and has been neither repaired nor marked for deletion.
   */
  boolean isMalformed(long id) {
    return malformed.has(id);
  }

  boolean wasMatched(long id) {
    return met.has(id);
  }

  /** Whether it was staged before this load. */
  boolean holds(Block block) {
    return contentsByBlock.containsKey(block.id());
  }

  long blockOf(long id) {
    return contentsByBlock.floorKey(id);
  }

  boolean hasContent(long id, Body row) {
    Map.Entry<Long, long[]> block = contentsByBlock.floorEntry(id);
    return block.getValue()[(int) (id - block.getKey())] == Keys.ofContent(row).high();
  }

  private RowKey next(RowKey key) {
    return Keys.repeat(key, repeats.merge(key, 1, Integer::sum));
  }
}
