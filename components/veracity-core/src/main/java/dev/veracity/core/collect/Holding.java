package dev.veracity.core.collect;

import dev.veracity.core.duplicate.KeyMemory;
import dev.veracity.core.duplicate.Reservation;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockEdit;
import dev.veracity.core.record.Claim;
import dev.veracity.core.store.Store;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The claims that a collector holds under one lease, until it has recorded their outcome. */
final class Holding {
  private static final Logger LOG = LoggerFactory.getLogger(Holding.class);
  static final int BLOCKS_PER_WRITE = 50;

  private final Store store;
  private final Clock clock;
  private final String user;
  private final long lease;
  private final KeyMemory keys;
  private final Reservation reservation;
  private final Map<Long, Receipt> receipts = new LinkedHashMap<>();

  Holding(Store store, Clock clock, String user) {
    this.store = store;
    this.clock = clock;
    this.user = user;
    this.lease = store.leases().take();
    this.keys = new KeyMemory(store, clock);
    this.reservation = keys.begin();
  }

  /** Settling confirms them. */
  KeyMemory keys() {
    return keys;
  }

  /** For the keys of its records. */
  Reservation reservation() {
    return reservation;
  }

  long lease() {
    return lease;
  }

  /** The receipt of a block that is claimed, or is about to be. */
  Receipt receipt(long blockId) {
    return receipts.computeIfAbsent(blockId, id -> new Receipt());
  }

  CollectCounts counts() {
    return receipts.values().stream()
        .map(Receipt::counts)
        .reduce(new CollectCounts(0, 0, 0), CollectCounts::plus);
  }

  /** Drops all outcomes, so that settling hands every record back. */
  void forgetOutcomes() {
    receipts.replaceAll((id, receipt) -> new Receipt());
    keys.close();
  }

  /** Records the outcomes and ends the claims. If the store fails, it can be called again. */
  void settle() {
    keys.confirm();
    while (!receipts.isEmpty()) {
      List<Long> ids =
          receipts.keySet().stream().limit(BLOCKS_PER_WRITE).collect(Collectors.toList());
      store.blocks().edit(ids, this::settlement);
      ids.forEach(receipts::remove);
    }
    letGo();
  }

  /** Leaves what is unsettled to whoever finds it. */
  void letGo() {
    keys.close();
    store.leases().letGo(lease);
  }

  private BlockEdit settlement(Block block) {
    BlockEdit edit = new BlockEdit(block, "replay", 0, user, clock.instant());
    Claim claim = block.claim();
    Receipt receipt = receipt(block.id());
    if (claim != null && claim.lease() == lease) {
      receipt.applyTo(block, edit);
      edit.claim(null);
    } else if (receipt.counts().collected() > 0) {
      LOG.warn(
          "The claim on records from {} had been taken away, so they may be delivered again.",
          block.id());
    }
    return edit;
  }
}
