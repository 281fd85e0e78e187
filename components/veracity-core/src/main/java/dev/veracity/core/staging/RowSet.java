package dev.veracity.core.staging;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** A set of rows, in a bit for each. */
final class RowSet {
  private final Map<Long, BitSet> words = new HashMap<>();

  /** False if it was there. */
  boolean add(long id) {
    boolean absent = !has(id);
    words.computeIfAbsent(id >> 16, any -> new BitSet()).set((char) id);
    return absent;
  }

  boolean has(long id) {
    BitSet bits = words.get(id >> 16);
    return bits != null && bits.get((char) id);
  }
}
