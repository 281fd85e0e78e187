package dev.veracity.store;

import static dev.veracity.store.Samples.CALLS;
import static dev.veracity.store.Samples.KEY;
import static dev.veracity.store.Samples.NEW;
import static dev.veracity.store.Samples.NO_ROWS;
import static dev.veracity.store.Samples.all;
import static dev.veracity.store.Samples.block;
import static dev.veracity.store.Samples.reading;
import static dev.veracity.store.Samples.single;
import static dev.veracity.store.Samples.together;
import static dev.veracity.store.Samples.update;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.message.FileBody;
import dev.veracity.core.message.Message;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.NewBlock;
import dev.veracity.core.record.Source;
import dev.veracity.core.record.Status;
import dev.veracity.core.record.Tally;
import dev.veracity.core.store.RowCounts;
import dev.veracity.core.store.TransactionStore;
import dev.veracity.store.database.Cells;
import dev.veracity.store.database.Database;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Clock;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

abstract class TransactionContract extends StoreContract {
  private static final int SEVERAL_COMMITS =
      2 * FilePieces.PIECES_A_COMMIT * FilePieces.PIECE_BYTES;
  private static final Source FILES =
      new Source("calls", InputType.BATCH, null, "ingest", "a.zip", false);

  TransactionContract(TestDatabase database) {
    super(database);
  }

  @Test
  void recordsAppearTogetherAtTheCommit() {
    TransactionStore transactions = store.transactions();
    long txn = transactions.begin(reading(KEY), 42);
    NewBlock block = block(CALLS, KEY, 1, 2);
    assertThat(transactions.append(txn, List.of(block, block(1)))).containsExactly(1L, 3L);

    assertThat(transactions.open()).isEqualTo(Map.of(1L, 42L));
    assertThat(found(all("calls"))).isEmpty();
    assertThat(blocks.get(List.of(1L))).isEmpty();
    assertThat(blocks.containing(2)).isNull();
    assertThat(messages(1, 0)).isNull();
    assertThat(blocks.origins(List.of(1L))).isEmpty();
    assertThat(recordsByRow(KEY)).isEmpty();

    transactions.commit(txn, 4, new RowCounts(1, 3, 0), block.tally());
    transactions.withdraw(txn);
    assertThat(transactions.open()).isEmpty();
    assertThat(found(all("calls"))).containsExactly(1L, 3L);
    assertThat(blocks.tally("calls").counts()).isEqualTo(block.tally().counts());
  }

  @Test
  void fileIsReadByOneTransactionAtATime() throws Exception {
    assertThat(together(4, i -> store.transactions().begin(reading(KEY), 1)))
        .containsExactlyInAnyOrder(1L, null, null, null);
    store.transactions().withdraw(1);
    assertThat(store.transactions().begin(reading(KEY), 1)).isEqualTo(2);
  }

  @Test
  void withdrawalRemovesOnlyItsOwnAndEndsItsWrites() {
    TransactionStore transactions = store.transactions();
    long txn = transactions.begin(reading(KEY), 1);
    transactions.append(txn, Collections.nCopies(20, block(1)));
    Block other = captured(block(1));
    transactions.append(txn, Collections.nCopies(20, block(1)));
    transactions.writeFile(txn, new ByteArrayInputStream(new byte[SEVERAL_COMMITS]));

    transactions.withdraw(txn);
    transactions.withdraw(txn);

    assertThat(found(all("calls"))).containsExactly(other.id());
    assertThat(transactions.open()).isEmpty();
    assertThatThrownBy(() -> transactions.readFile(txn)).isInstanceOf(StoreException.class);
    assertThatThrownBy(() -> transactions.append(txn, List.of(block(1))))
        .hasMessageContaining("no longer open");
    assertThatThrownBy(() -> transactions.writeFile(txn, InputStream.nullInputStream()))
        .hasMessageContaining("no longer open");
    assertThatThrownBy(() -> transactions.commit(txn, 0, NO_ROWS, new Tally()))
        .hasMessageContaining("no longer open");
  }

  @Test
  void raceWithAWithdrawalLeavesAllOrNothing() throws Exception {
    TransactionStore transactions = store.transactions();
    int kept = 0;
    for (int round = 0; round < 10; round++) {
      long txn = transactions.begin(reading(KEY), 1);
      transactions.append(txn, Collections.nCopies(20, block(1)));
      boolean appends = round % 2 == 0;
      kept += together(2, i -> i == 0 ? finish(txn, appends) : withdraw(txn)).get(0);
      assertThat(found(all("calls"))).hasSize(kept);
    }
  }

  private int finish(long txn, boolean appends) {
    try {
      store.transactions().append(txn, appends ? List.of(block(1)) : List.of());
      store.transactions().commit(txn, 0, NO_ROWS, new Tally());
      return appends ? 21 : 20;
    } catch (StoreException e) {
      assertThat(e).hasMessageContaining("no longer open");
      return 0;
    }
  }

  private int withdraw(long txn) {
    store.transactions().withdraw(txn);
    return 0;
  }

  @Test
  void fileOfAnySizeComesBackByteForByte() throws IOException {
    for (int size : new int[] {0, 1, FilePieces.PIECE_BYTES, SEVERAL_COMMITS + 1}) {
      byte[] bytes = new byte[size];
      new Random(size).nextBytes(bytes);
      assertThat(store.transactions().readFile(batch(bytes).label().txnId()).readAllBytes())
          .isEqualTo(bytes);
    }
  }

  @Test
  void fileThatIsDeletedWhileItIsReadFails() throws IOException {
    Block batch = batch(new byte[SEVERAL_COMMITS]);
    InputStream file = store.transactions().readFile(batch.label().txnId());
    assertThat(file.read()).isZero();

    saved(update(batch, new Status[1]));
    assertThatThrownBy(file::readAllBytes)
        .isInstanceOf(StoreException.class)
        .hasMessageContaining("deleted");
    assertThat(rowsIn("veracity_file_piece", "veracity_deleted_file")).isZero();
  }

  @Test
  void fileWhoseDeletionWasCutShortIsRemovedLater() {
    long fileId = batch(new byte[SEVERAL_COMMITS]).label().txnId();
    store.close();
    try (Database database = settings.open(Clock.systemUTC())) {
      database.change(sql -> FilePieces.markDeleted(sql, fileId));
    }
    reopen();
    assertThatThrownBy(() -> store.transactions().readFile(fileId)).hasMessageContaining("deleted");
    assertThat(store.transactions().open()).isEmpty();
    assertThat(rowsIn("veracity_file_piece", "veracity_deleted_file")).isZero();
  }

  private long rowsIn(String... tables) {
    store.close();
    try (Database database = settings.open(Clock.systemUTC())) {
      return Arrays.stream(tables)
          .mapToLong(table -> database.first("SELECT COUNT(*) FROM " + table, Cells::number))
          .sum();
    }
  }

  private Block batch(byte[] bytes) {
    TransactionStore transactions = store.transactions();
    long txn = transactions.begin(reading(KEY), 1);
    transactions.writeFile(txn, new ByteArrayInputStream(bytes));
    long id =
        transactions
            .append(
                txn,
                List.of(single(FILES, NEW, new Message(new FileBody(txn, bytes.length), Map.of()))))
            .get(0);
    transactions.commit(txn, 0, NO_ROWS, new Tally());
    return blocks.containing(id);
  }
}
