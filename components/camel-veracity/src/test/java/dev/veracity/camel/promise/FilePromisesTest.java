package dev.veracity.camel.promise;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.message.Json;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.camel.Exchange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Promises 3 and 4: a position is stored once, and a file is checked whole and adds up. */
class FilePromisesTest extends PromiseSupport {
  private static final String FILE = "sku,price\na,1\nb,-2\nc,3\nd,free\n";

  @ParameterizedTest(name = "own split: {0}")
  @ValueSource(booleans = {false, true})
  void fileThatIsReadAgainNeitherStoresNorDeliversAStoredRow(boolean ownSplit) throws Exception {
    AtomicBoolean refusing = new AtomicBoolean(true);
    goodRowsGoTo(
        row -> {
          if (row.getMessage().getBody(Map.class).get("sku").equals("c")
              && refusing.getAndSet(false)) {
            throw new IllegalStateException("c is out of stock");
          }
          accept(row);
        });
    readInbox(ownSplit);

    read("monday.csv", FILE);
    read("monday-again.csv", FILE);

    assertThat(parts().values("payload.sku")).containsExactlyInAnyOrder("b", "c", "d");
    assertThat(delivered).containsOnly("a");
  }

  @Test
  void fileThatIsDamagedAtItsEndLeavesOnlyItsBatch() throws Exception {
    goodRowsGoTo(this::accept);
    readInbox(false);

    read("cut.csv", FILE + "e,\"5\n");

    assertThat(delivered).isEmpty();
    assertThat(parts().values("id")).isEmpty();
    assertThat(parts().values(parts().batches(), "error_code")).containsExactly("DECODE_FAILED");
  }

  @Test
  void rowsReadAreDeliveredOrQuarantined() throws Exception {
    goodRowsGoTo(this::accept);

    Object result = template.requestBodyAndHeader(INGEST, FILE, Exchange.FILE_NAME, "parts.csv");

    assertThat(Json.write(result))
        .isEqualTo("{\"read\":4,\"delivered\":2,\"quarantined\":2,\"removed\":0,\"cancelled\":0}");
    assertThat(delivered).containsExactly("a", "c");
    assertThat(parts().values("payload.sku")).containsExactly("b", "d");
  }

  @Test
  void replayOfAFileThatItsTargetCancelledSkipsTheRowsThatLeft() throws Exception {
    cancelOnceAt("c");
    readInbox(false);
    routes(builder -> builder.from("veracity:parts?inputType=batch&delay=20").to(INGEST));
    read("parts.csv", FILE);
    assertThat(parts().values("id")).isEmpty();

    parts().run(parts().batches(), JobRequest.release(false));
    parts().awaitNoneReleased();

    assertThat(delivered).containsExactly("a", "c");
    assertThat(parts().values("payload.sku")).containsExactly("b", "d");
  }

  @Test
  void cancellationInAUsersSplitWithdrawsTheFilesRecords() throws Exception {
    cancelOnceAt("c");
    readInbox(true);

    read("parts.csv", FILE);

    assertThat(parts().values("id")).isEmpty();
    assertThat(parts().values(parts().batches(), "message")).containsExactly("closed for the day");
  }

  private void cancelOnceAt(String sku) throws Exception {
    AtomicBoolean closed = new AtomicBoolean(true);
    goodRowsGoTo(
        row -> {
          if (row.getMessage().getBody(Map.class).get("sku").equals(sku)
              && closed.getAndSet(false)) {
            throw new CancelBatchException("closed for the day");
          }
          accept(row);
        });
  }
}
