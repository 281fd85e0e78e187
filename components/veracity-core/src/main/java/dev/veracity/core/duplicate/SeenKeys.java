package dev.veracity.core.duplicate;

import dev.veracity.core.store.RowKey;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjLongConsumer;

/** The keys that one run has met, each with the row that had it first, in 40 bytes a key. */
public final class SeenKeys {
  private static final int PAGE_KEYS = 128;
  private static final int HIGH = 0;
  private static final int LOW = 1;
  private static final int CHILDREN = 2;
  private static final int OWNER = 3;
  private static final int WORDS = 4;

  private final List<long[]> pages = new ArrayList<>();
  /** Open addressing by a key's first bits. A slot holds its key's number from 1, or 0. */
  private int[] slots = new int[16];

  private int size;

  /** Notes a new key with its owner, such as a row's number. Only 0 may stand for several rows. */
  public Match add(RowKey key, long owner) {
    int slot = slotOf(key.high(), key.low());
    int known = slots[slot];
    if (known != 0) {
      return owner != 0 && word(known, OWNER) == owner
          ? Match.NONE
          : Match.of(key.children(), word(known, CHILDREN));
    }
    if (size % PAGE_KEYS == 0) {
      pages.add(new long[PAGE_KEYS * WORDS]);
    }
    long[] words = {key.high(), key.low(), key.children(), owner};
    System.arraycopy(words, 0, pages.get(size / PAGE_KEYS), size % PAGE_KEYS * WORDS, WORDS);
    slots[slot] = ++size;
    if (size > slots.length / 2) {
      grow();
    }
    return Match.NONE;
  }

  public boolean has(RowKey key) {
    return slots[slotOf(key.high(), key.low())] != 0;
  }

  /** Of a key that was added. */
  public long ownerOf(RowKey key) {
    return word(slots[slotOf(key.high(), key.low())], OWNER);
  }

  /** Nearly in the order of the keys, which is the cheapest for a database to take them in. */
  public void forEach(ObjLongConsumer<RowKey> action) {
    for (int number : slots) {
      if (number != 0) {
        RowKey key = new RowKey(word(number, HIGH), word(number, LOW), word(number, CHILDREN));
        action.accept(key, word(number, OWNER));
      }
    }
  }

  private int slotOf(long high, long low) {
    int slot = (int) (high >>> (Long.SIZE - Integer.numberOfTrailingZeros(slots.length)));
    while (slots[slot] != 0 && (word(slots[slot], HIGH) != high || word(slots[slot], LOW) != low)) {
      slot = (slot + 1) % slots.length;
    }
    return slot;
  }

  private void grow() {
    slots = new int[slots.length * 2];
    for (int number = 1; number <= size; number++) {
      slots[slotOf(word(number, HIGH), word(number, LOW))] = number;
    }
  }

  private long word(int number, int which) {
    return pages.get((number - 1) / PAGE_KEYS)[(number - 1) % PAGE_KEYS * WORDS + which];
  }
}
