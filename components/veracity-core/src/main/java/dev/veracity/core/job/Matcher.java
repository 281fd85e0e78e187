package dev.veracity.core.job;

import dev.veracity.core.record.Block;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.JobPart;
import dev.veracity.core.work.Progress;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/** Notes which records a selection matches, and at which revision, a list of parts at a time. */
final class Matcher {
  private Matcher() {}

  static void match(Scan scan, Progress progress, Consumer<List<JobPart>> into) {
    List<JobPart> parts = new ArrayList<>();
    AtomicLong matched = new AtomicLong();
    scan.forEach(
        record -> {
          Block block = record.block();
          if (parts.isEmpty() || parts.get(parts.size() - 1).blockId() != block.id()) {
            if (parts.size() == Scan.FETCH
                || (!parts.isEmpty() && block.id() >= parts.get(0).blockId() + BlockStore.SPAN)) {
              into.accept(List.copyOf(parts));
              parts.clear();
            }
            parts.add(new JobPart(block.id(), block.revision(), new BitSet()));
            progress.update("Matching", matched.get(), 0);
          }
          parts.get(parts.size() - 1).offsets().set(record.offset());
          matched.incrementAndGet();
          return true;
        });
    if (!parts.isEmpty()) {
      into.accept(parts);
    }
  }
}
