package dev.veracity.core.search;

import dev.veracity.core.record.Block;
import java.util.Arrays;
import java.util.BitSet;

/** The records of one block that a search matched at one revision, with a rough place for each. */
final class Matches {
  final long blockId;
  final int revision;
  final BitSet offsets = new BitSet();
  private long[] places = new long[0];
  private int count;

  Matches(Block block) {
    this.blockId = block.id();
    this.revision = block.revision();
  }

  /** In the order of offsets, each with its {@link Ordering#roughPlace}. */
  void add(int offset, long place) {
    if (count == places.length) {
      places = Arrays.copyOf(places, Math.min(Block.MAX_RECORDS, Math.max(4, count * 4)));
    }
    offsets.set(offset);
    places[count++] = place;
  }

  int count() {
    return count;
  }

  /** How many have a place up to this one. The lowest bit of a place is no part of its order. */
  int countUpTo(long place) {
    int found = 0;
    for (int i = 0; i < count; i++) {
      found += places[i] >> 1 <= place ? 1 : 0;
    }
    return found;
  }

  /** Hands over the id and the place of each whose place lies in the range. */
  void forEachBetween(long low, long high, Visitor visitor) {
    for (int i = 0, offset = offsets.nextSetBit(0);
        i < count;
        i++, offset = offsets.nextSetBit(offset + 1)) {
      if (places[i] >> 1 >= low && places[i] >> 1 <= high) {
        visitor.visit(blockId + offset, places[i]);
      }
    }
  }

  interface Visitor {
    void visit(long id, long place);
  }
}
