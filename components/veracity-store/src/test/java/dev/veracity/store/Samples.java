package dev.veracity.store;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.Row;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockUpdate;
import dev.veracity.core.record.Change;
import dev.veracity.core.record.Claim;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.NewBlock;
import dev.veracity.core.record.Origin;
import dev.veracity.core.record.Source;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Status;
import dev.veracity.core.record.Tally;
import dev.veracity.core.store.BlockQuery;
import dev.veracity.core.store.JobOrder;
import dev.veracity.core.store.Reading;
import dev.veracity.core.store.RowCounts;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Records for the store's tests. */
final class Samples {
  static final Instant NOW = Instant.parse("2021-10-31T00:30:00.123Z");
  static final String KEY = "a".repeat(64);
  static final Source CALLS = source("calls");
  static final Columns COLUMNS = new Columns(List.of("id", "note"), ',');
  static final Status NEW =
      Status.builder("TYPE", NOW)
          .errors(List.of(new RecordError("id", "TYPE", "not a number")))
          .build();
  static final RowCounts NO_ROWS = new RowCounts(0, 0, 0);

  private Samples() {}

  static Source source(String profile) {
    return new Source(profile, InputType.UDR, "call", "ingest", "calls.csv", false);
  }

  static Message message(long row) {
    return new Message(Row.of(COLUMNS, new String[] {"id" + row, "note"}, null), Map.of("h", 1));
  }

  static NewBlock block(int size) {
    return block(CALLS, null, 1, size);
  }

  static NewBlock block(Source source, String sourceKey, long firstRow, int size) {
    List<Message> messages = new ArrayList<>();
    List<Origin> origins = new ArrayList<>();
    for (long row = firstRow; row < firstRow + size; row++) {
      messages.add(message(row));
      origins.add(new Origin(row, row + 1, Map.of("File", "calls.csv"), Map.of()));
    }
    return new NewBlock(
        source,
        sourceKey,
        NOW,
        Collections.nCopies(size, NEW),
        messages,
        origins,
        new byte[] {1, 2},
        7);
  }

  static NewBlock single(Source source, Status status, Message message) {
    return new NewBlock(
        source,
        null,
        NOW,
        List.of(status),
        List.of(message),
        List.of(new Origin(0, 0, Map.of(), Map.of())),
        new byte[0],
        1);
  }

  static BlockQuery all(String profile) {
    return new BlockQuery(profile, InputType.UDR, null, EnumSet.allOf(State.class), null, false);
  }

  static Reading reading(String fileKey) {
    return new Reading(CALLS, fileKey, "tester", NOW);
  }

  static JobOrder order(String profile) {
    return new JobOrder("tester", profile, "hash", "repair", List.of("a=1", ""), "all");
  }

  static BitSet offsets(int... offsets) {
    BitSet set = new BitSet();
    Arrays.stream(offsets).forEach(set::set);
    return set;
  }

  static Status[] statuses(Block block) {
    return IntStream.range(0, block.size()).mapToObj(block::status).toArray(Status[]::new);
  }

  static Block next(Block block, Claim claim, Status... statuses) {
    return new Block(block.label(), block.revision() + 1, statuses, claim, new byte[] {9}, 8);
  }

  /** Gives the records these statuses, and so deletes those whose status becomes null. */
  static BlockUpdate update(Block block, Status... statuses) {
    BitSet deleted = new BitSet();
    for (int i = 0; i < statuses.length; i++) {
      deleted.set(i, statuses[i] == null && block.status(i) != null);
    }
    return new BlockUpdate(next(block, null, statuses), null, null, deleted, new Tally());
  }

  /** Gives every record a new message. */
  static BlockUpdate repair(Block block, long jobId) {
    Status[] after = new Status[block.size()];
    Arrays.fill(
        after, NEW.toBuilder().state(State.UPDATED).messageRevision(block.revision() + 1).build());
    Message[] messages = new Message[block.size()];
    Arrays.setAll(messages, offset -> message(100 + offset));
    return new BlockUpdate(
        next(block, null, after),
        new Change("repair", jobId, statuses(block), after),
        messages,
        new BitSet(),
        new Tally());
  }

  static long total(Tally tally) {
    return tally.counts().values().stream().mapToLong(Long::longValue).sum();
  }

  /** Runs the task on several threads at the same moment. */
  static <T> List<T> together(int threads, IntFunction<T> task) throws Exception {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      CyclicBarrier start = new CyclicBarrier(threads);
      List<Future<T>> futures = new ArrayList<>();
      for (int i = 0; i < threads; i++) {
        int thread = i;
        futures.add(
            pool.submit(
                () -> {
                  start.await();
                  return task.apply(thread);
                }));
      }
      List<T> results = new ArrayList<>();
      for (Future<T> future : futures) {
        results.add(future.get(1, TimeUnit.MINUTES));
      }
      return results;
    } finally {
      pool.shutdown();
    }
  }
}
