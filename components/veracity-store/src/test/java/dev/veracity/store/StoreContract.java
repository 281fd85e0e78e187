package dev.veracity.store;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.message.Message;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.BlockUpdate;
import dev.veracity.core.record.NewBlock;
import dev.veracity.core.store.BlockQuery;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.BlockVersion;
import dev.veracity.core.store.Store;
import java.nio.file.Path;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** What each part of the contract starts from: a new store on one of the databases. */
abstract class StoreContract {
  private final TestDatabase database;
  Path folder;
  StoreSettings settings;
  Store store;
  BlockStore blocks;

  StoreContract(TestDatabase database) {
    this.database = database;
  }

  @BeforeEach
  void openNewStore(@TempDir Path tempDir) {
    folder = tempDir;
    settings = database.fresh(tempDir);
    reopen();
  }

  @AfterEach
  void closeStore() {
    if (store != null) {
      store.close();
    }
  }

  void reopen() {
    closeStore();
    store = JdbcStore.open(settings, Clock.systemUTC());
    blocks = store.blocks();
  }

  Block captured(NewBlock block) {
    return blocks.containing(blocks.capture(List.of(block)).get(0));
  }

  Block saved(BlockUpdate update) {
    assertThat(blocks.save(List.of(update), null)).isEqualTo(BlockStore.Saved.DONE);
    return blocks.get(List.of(update.block().id())).stream().findAny().orElse(null);
  }

  List<Message> messages(long blockId, int revision) {
    BlockVersion version = new BlockVersion(blockId, revision);
    return blocks.messages(List.of(version)).get(version);
  }

  List<Long> found(BlockQuery query) {
    return blocks.find(query, 0, 10_000).stream().map(Block::id).collect(toList());
  }

  Map<Long, Long> recordsByRow(String sourceKey) {
    Map<Long, Long> records = new HashMap<>();
    blocks.rowsOf(sourceKey, (row, id) -> assertThat(records.put(row, id)).isNull());
    return records;
  }
}
