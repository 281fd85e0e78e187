package dev.veracity.store;

import static dev.veracity.store.Samples.CALLS;
import static dev.veracity.store.Samples.KEY;
import static dev.veracity.store.Samples.NEW;
import static dev.veracity.store.Samples.NOW;
import static dev.veracity.store.Samples.NO_ROWS;
import static dev.veracity.store.Samples.all;
import static dev.veracity.store.Samples.block;
import static dev.veracity.store.Samples.reading;
import static dev.veracity.store.Samples.single;
import static dev.veracity.store.Samples.statuses;
import static dev.veracity.store.Samples.together;
import static dev.veracity.store.Samples.total;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.Message;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockLabel;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.NewBlock;
import dev.veracity.core.record.Source;
import dev.veracity.core.record.Status;
import dev.veracity.core.record.Tally;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.JobOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

abstract class CaptureContract extends StoreContract {
  CaptureContract(TestDatabase database) {
    super(database);
  }

  @Test
  void capturedBlockIsThereAfterAReopen() {
    NewBlock given = block(3);
    assertThat(blocks.capture(List.of(given, block(2)))).containsExactly(1L, 4L);
    reopen();

    Block block = blocks.containing(3);
    assertThat(block.label())
        .usingRecursiveComparison()
        .isEqualTo(new BlockLabel(1, CALLS, 1, NOW));
    assertThat(statuses(block)).containsExactly(NEW, NEW, NEW);
    assertThat(block.lookup()).containsExactly(1, 2);
    assertThat(block.weight()).isEqualTo(7);
    assertThat(messages(1, 0)).isEqualTo(given.messages());
    assertThat(blocks.origins(List.of(1L, 99L))).isEqualTo(Map.of(1L, given.origins()));
    assertThat(total(blocks.tally("calls"))).isEqualTo(5);
    assertThat(blocks.get(List.of(4L, 2L, 1L, 4L)))
        .extracting(b -> b.label().txnId())
        .containsExactly(1L, 2L);
    assertThat(blocks.get(List.of())).isEmpty();
  }

  @Test
  void idFindsOnlyTheBlockThatHoldsIt() {
    blocks.capture(List.of(block(1000), block(1)));
    assertThat(blocks.containing(1000).id()).isEqualTo(1);
    assertThat(blocks.containing(1001).id()).isEqualTo(1001);
    assertThat(LongStream.of(0, 1002, Long.MIN_VALUE, Long.MAX_VALUE).mapToObj(blocks::containing))
        .containsOnlyNulls();
  }

  @Test
  void positionIsStoredOnce() {
    long txn = store.transactions().begin(reading(KEY), 1);
    store.transactions().append(txn, List.of(block(CALLS, KEY, 10, 3)));
    store.transactions().commit(txn, 0, NO_ROWS, new Tally());
    NewBlock fifth = block(CALLS, KEY, 5, 1);

    assertThat(blocks.capture(List.of(fifth, block(CALLS, KEY, 11, 1), fifth)))
        .containsExactly(4L, 2L, 4L);
    assertThat(
            blocks.capture(List.of(fifth, block(CALLS, "b".repeat(64), 5, 1), block(1), block(1))))
        .containsExactly(4L, 5L, 6L, 7L);
    assertThat(total(blocks.tally("calls"))).isEqualTo(4);
    assertThat(recordsByRow(KEY)).isEqualTo(Map.of(10L, 1L, 11L, 2L, 12L, 3L, 5L, 4L));
  }

  @Test
  void threadsThatCaptureTheSamePositionsAgreeOnTheirIds() throws Exception {
    List<List<Long>> ids =
        together(
            6,
            thread ->
                LongStream.rangeClosed(1, 20)
                    .mapToObj(row -> blocks.capture(List.of(block(CALLS, KEY, row, 1))).get(0))
                    .collect(toList()));
    assertThat(ids).containsOnly(LongStream.rangeClosed(1, 20).boxed().collect(toList()));
    assertThat(total(blocks.tally("calls"))).isEqualTo(20);
  }

  @Test
  void rowsOfASourceComeWholeOverManyPages() {
    long txn = store.transactions().begin(reading(KEY), 1);
    List<NewBlock> many = new ArrayList<>();
    for (int row = 1; row < 750; row += 3) {
      Collections.addAll(many, block(CALLS, KEY, row, 2), block(CALLS, KEY, row + 2, 1));
    }
    store.transactions().append(txn, many);
    store.transactions().commit(txn, 0, NO_ROWS, new Tally());
    assertThat(recordsByRow(KEY))
        .hasSize(750)
        .allSatisfy((row, id) -> assertThat(id).isEqualTo(row));
  }

  @Test
  void anyTextComesBackExactly() {
    StringBuilder noise = new StringBuilder("\0\ud800 \udc00\u001b0000\\'😀 ");
    new Random(1).ints(20_000, 0, 0x10000).forEach(c -> noise.append((char) c));
    String text = noise.toString();
    Source source = new Source(text, InputType.UDR, text, text, text, true);
    Status status =
        Status.builder(text, NOW).marks(Map.of(text, text)).written(0, text, NOW).build();
    NewBlock given =
        single(source, status, new Message(EncodedBody.ofText(text), Map.of(text, text)));
    JobOrder order = new JobOrder(text, text, text, text, List.of(text), text);

    Block block = captured(given);
    store.profiles().register(text, text, text);

    assertThat(block.label().source()).isEqualTo(source);
    assertThat(block.status(0)).isEqualTo(status);
    assertThat(messages(1, 0)).isEqualTo(given.messages());
    assertThat(found(all(text))).containsExactly(1L);
    assertThat(blocks.tally(text).counts()).isEqualTo(given.tally().counts());
    assertThat(store.profiles().current(text)).isEqualTo(text);
    assertThat(store.jobs().get(store.jobs().create(order, 1, NOW)).order()).isEqualTo(order);
  }

  @Test
  void interruptedThreadKeepsItsWriteAndItsFlag() {
    Thread.currentThread().interrupt();
    try {
      reopen();
      blocks.capture(List.of(block(1)));
      store.leases().take();
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
    assertThat(found(all("calls"))).containsExactly(1L);
  }

  @Test
  void interruptsDuringWritesLoseNothing() throws Exception {
    assertSurvivesInterrupts(blocks);
  }

  static void assertSurvivesInterrupts(BlockStore blocks) throws Exception {
    FutureTask<Boolean> writes =
        new FutureTask<>(
            () -> IntStream.range(0, 100).forEach(i -> blocks.capture(List.of(block(1)))), true);
    Thread writer = new Thread(writes);
    writer.start();
    while (!writes.isDone()) {
      writer.interrupt();
      Thread.yield();
    }
    writes.get();
    assertThat(blocks.find(all("calls"), 0, 1000)).hasSize(100);
  }

  @Test
  void closedStoreSaysSo() {
    store.close();
    assertThatThrownBy(() -> blocks.capture(List.of(block(1))))
        .isInstanceOf(StoreException.class)
        .hasMessageContaining("closed");
  }
}
