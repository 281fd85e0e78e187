package dev.veracity.store;

import static dev.veracity.store.Samples.all;
import static dev.veracity.store.Samples.block;
import static dev.veracity.store.Samples.message;
import static dev.veracity.store.Samples.repair;
import static dev.veracity.store.Samples.total;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.veracity.core.record.Block;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.Store;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

abstract class CrashContract extends StoreContract {
  private static final int ROUNDS = Integer.getInteger("kills", 2);

  CrashContract(TestDatabase database) {
    super(database);
  }

  @Test
  void leaseIsHeldUntilItIsLetGoOrItsStoreCloses() {
    long first = store.leases().take();
    long second = store.leases().take();
    store.leases().letGo(first);
    assertThat(store.leases().isHeld(first)).isFalse();
    assertThat(store.leases().isHeld(second)).isTrue();
    reopen();
    assertThat(store.leases().take()).isNotIn(0L, first, second);
    assertThat(store.leases().isHeld(second)).isFalse();
  }

  @Test
  void killLosesNothingThatWasAcknowledgedAndTearsNoWrite() {
    Random random = new Random(7);
    for (int round = 0; round < ROUNDS; round++) {
      store.close();
      List<String> lines;
      try (ChildJvm child = ChildJvm.start(folder, Writer.class, ChildJvm.argument(settings))) {
        child.awaitLines("captured", 50 + random.nextInt(300));
        child.kill();
        lines = child.lines();
      }
      reopen();
      Map<Long, Block> stored = checkEveryBlockIsWhole();
      for (String line : lines) {
        String[] words = line.split(" ");
        assertThat(words[0]).as(line).isIn("lease", "captured", "repaired");
        long number = Long.parseLong(words[1]);
        if (words[0].equals("lease")) {
          await().until(() -> !store.leases().isHeld(number));
        } else {
          assertThat(stored.get(number)).as(line).isNotNull();
          assertThat(stored.get(number).revision())
              .as(line)
              .isGreaterThanOrEqualTo(words[0].equals("repaired") ? 1 : 0);
        }
      }
    }
  }

  private Map<Long, Block> checkEveryBlockIsWhole() {
    Map<Long, Block> stored = new HashMap<>();
    long nextId = 1;
    for (Block block : everyBlock()) {
      assertThat(block.id()).isEqualTo(nextId);
      assertThat(messages(block.id(), 0).get(0)).isEqualTo(message(1));
      assertThat(messages(block.id(), 1) != null).isEqualTo(block.revision() == 1);
      assertThat(blocks.changes(block.id())).hasSize(block.revision());
      assertThat(blocks.origins(List.of(block.id()))).hasSize(1);
      stored.put(block.id(), block);
      nextId += block.size();
    }
    assertThat(total(blocks.tally("calls"))).isEqualTo(nextId - 1);
    assertThat(blocks.capture(List.of(block(1)))).containsExactly(nextId);
    return stored;
  }

  private List<Block> everyBlock() {
    List<Block> every = new ArrayList<>();
    List<Block> span = blocks.find(all("calls"), 0, Integer.MAX_VALUE);
    while (!span.isEmpty()) {
      every.addAll(span);
      span = blocks.find(all("calls"), span.get(span.size() - 1).id(), Integer.MAX_VALUE);
    }
    return every;
  }

  /** Writes from several threads until it is killed, and prints what was acknowledged. */
  static final class Writer {
    public static void main(String[] arguments) {
      Store store = JdbcStore.open(ChildJvm.settings(arguments[0]), Clock.systemUTC());
      System.out.println("lease " + store.leases().take());
      for (int size : new int[] {1, 1, 5, 1000}) {
        new Thread(() -> write(store.blocks(), size)).start();
      }
    }

    private static void write(BlockStore blocks, int size) {
      while (true) {
        long id = blocks.capture(List.of(block(size))).get(0);
        System.out.println("captured " + id);
        if (size > 1
            && blocks.save(List.of(repair(blocks.containing(id), 0)), null)
                == BlockStore.Saved.DONE) {
          System.out.println("repaired " + id);
        }
      }
    }
  }
}
