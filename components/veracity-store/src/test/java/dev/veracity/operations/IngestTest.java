package dev.veracity.operations;

import static dev.veracity.operations.Desk.failure;
import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.ingest.IngestResult;
import dev.veracity.core.ingest.Originals;
import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.message.Body;
import dev.veracity.core.record.Failure;
import dev.veracity.core.store.RowCounts;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class IngestTest extends AtDesk {
  private final List<String> received = new ArrayList<>();

  private IngestResult deliver(InputFile file, Function<String, Failure> fate) {
    return desk.operations
        .ingest()
        .toTarget(
            desk.order(),
            file,
            Map.of(),
            new RowTarget() {
              @Override
              public int batchSize() {
                return 1;
              }

              @Override
              public Failure deliver(List<Body> rows) {
                Failure failure = fate.apply(rows.get(0).text());
                if (failure == null) {
                  received.add(rows.get(0).text());
                }
                return failure;
              }

              @Override
              public String cancellingNode() {
                return "rating";
              }
            });
  }

  @Test
  void rowThatIsStoredIsNotDeliveredEvenIfItWouldPassNow() {
    desk.ingest("sku,price\na,-1\nb,2\n");
    desk.use(Desk.PARTS.replace(", min: 0", ""));

    assertThat(desk.ingest("sku,price\na,-1\nb,2\n").rows()).isEqualTo(new RowCounts(1, 1, 0));
    assertThat(desk.values("payload.sku")).containsExactly("a");
  }

  @Test
  void cancelledFileLeavesNoRowAmongThoseOfTheOthers() {
    Path out = desk.newPath();
    List<InputFile> files =
        List.of(
            desk.file("sku,price\na,1\n"),
            desk.file("sku,price,extra\nb,1,x\nc,-1,x\nd,\"1,x\n"),
            desk.file("sku,price\ne,1\n"));

    IngestResult result = desk.operations.ingest().toFile(desk.order(), files, out);

    assertThat(Desk.lines(out)).containsExactly("sku,price", "a,1", "e,1");
    assertThat(result.rows()).isEqualTo(new RowCounts(2, 0, 0));
    assertThat(desk.values("id")).isEmpty();
    assertThat(desk.values(desk.batches(), "error_code")).containsExactly("DECODE_FAILED");
  }

  @Test
  void rowThatTheTargetRefusesIsQuarantined() {
    IngestResult result =
        deliver(
            desk.file("sku,price\na,1\nb,2\nc,-3\n"),
            row -> row.startsWith("a") ? failure("NO_STOCK") : null);

    assertThat(result.rows()).isEqualTo(new RowCounts(1, 2, 0));
    assertThat(desk.values(desk.all(), "error_code", "payload.sku"))
        .containsExactly("NO_STOCK", "RANGE");
  }

  @Test
  void replayOfAFileCancelledMidwaySkipsTheRowsThatLeft() {
    deliver(
        desk.file("sku,price\na,1\nb,-2\nc,3\nd,4\n"),
        row -> {
          if (row.startsWith("c")) {
            throw new CancelBatchException("closed for the day");
          }
          return null;
        });
    assertThat(desk.values("id")).isEmpty();
    assertThat(desk.values(desk.batches(), "concatenate(source_node, ': ', message)"))
        .containsExactly("rating: closed for the day");

    desk.release(desk.batches());

    assertThat(received).containsExactly("a,1");
    assertThat(desk.collect(desk.batches())).containsExactly("sku,price", "c,3", "d,4");
    assertThat(desk.values("payload.sku")).containsExactly("b");
    assertThat(desk.values(desk.batches(), "state")).containsExactly("REPROCESSED");
  }

  @Test
  void fileThatComesAgainIsTheSameBatchAndStandsInForItsReplay() {
    desk.ingest("sku\na\n");
    desk.ingest("sku\na\n");
    assertThat(desk.values(desk.batches(), "attempts")).containsExactly("1");

    desk.use(Desk.PARTS.replace("min: 0", "allowEmpty: true"));

    assertThat(desk.ingest("sku\na\n").rows().delivered()).isEqualTo(1);
    assertThat(desk.values(desk.batches(), "state")).containsExactly("REPROCESSED");
  }

  @Test
  void correctedFileTakesTheBatchsPlaceAndMustKeepTheRowsThatLeft() throws IOException {
    deliver(
        desk.file("sku,price\na,1\nb,2\n"),
        row -> {
          if (row.startsWith("b")) {
            throw new CancelBatchException("b is withdrawn");
          }
          return null;
        });
    Originals files = desk.operations.originals();

    try (InputStream bytes = files.open(Desk.OPERATOR, 1)) {
      assertThat(bytes).hasContent("sku,price\na,1\nb,2\n");
    }

    assertThatThrownBy(() -> files.replace(Desk.OPERATOR, 1, desk.file("sku,price\nc,2\n"), false))
        .hasMessageContaining("same places");
    files.replace(Desk.OPERATOR, 1, desk.file("sku,price\na,1\nc,2\n"), false);
    desk.release(desk.batches());

    assertThat(desk.collect(desk.batches())).containsExactly("sku,price", "c,2");
  }

  @Test
  void targetThatBreaksDownLeavesNothingStored() {
    InputFile file = desk.file("sku,price\na,-1\nb,2\n");

    assertThatThrownBy(
            () ->
                deliver(
                    file,
                    row -> {
                      throw new IllegalStateException("shutting down");
                    }))
        .hasMessage("shutting down");

    assertThat(desk.values("id")).isEmpty();
    assertThat(deliver(file, row -> null).rows()).isEqualTo(new RowCounts(1, 1, 0));
  }

  @Test
  void decimalCommasAreRespelledThroughAWholeFile() {
    StringBuilder text = new StringBuilder("sku;price\n");
    IntStream.range(0, 3000)
        .forEach(n -> text.append("p" + n + ";" + (n < 1500 ? "7" : "1,25") + "\n"));

    IngestResult result = deliver(desk.file(text + "bad;-2,5\n"), row -> null);

    assertThat(result.rows()).isEqualTo(new RowCounts(3000, 1, 0));
    assertThat(desk.values("payload.price")).containsExactly("-2.5");
    assertThat(desk.values("body")).containsExactly("bad;-2,5");
  }

  @Test
  void valueInAnotherSpellingThanItsFileStaysAnErrorUntilItIsRepaired() {
    desk.ingest("sku;price\na;1,25\nb;2,5\nc;3,75\n;1.5\n");

    desk.run(desk.all(), JobRequest.repair(List.of("sku='d'"), true));
    assertThat(desk.collect(desk.all())).isEmpty();
    assertThat(desk.count("hasError('TYPE', 'price')")).isEqualTo(1);

    desk.run(desk.all(), JobRequest.repair(List.of("price='1.5'"), true));
    assertThat(desk.collect(desk.all())).containsExactly("sku,price", "d,1.5");
  }

  @Test
  void fileThatGrowsWhileItIsReadIsRefusedWithNothingStored() {
    InputFile file = desk.file("sku,price\na,-1\nb,2\n");

    assertThatThrownBy(
            () ->
                deliver(
                    file,
                    row -> {
                      try {
                        Files.writeString(file.path(), "c,3\n", APPEND);
                        return null;
                      } catch (IOException e) {
                        throw new UncheckedIOException(e);
                      }
                    }))
        .hasMessageContaining("changed while it was being read");
    assertThat(desk.values("id")).isEmpty();
  }

  @Test
  void olderVersionOfAProfileDoesNotBecomeCurrentAgain() {
    String newer = Desk.PARTS.replace("min: 0", "min: 5");
    desk.use(newer);
    desk.use(Desk.PARTS);

    assertThat(desk.profile.source()).isEqualTo(Desk.PARTS);
    assertThat(desk.operations.profiles().named("parts").source()).isEqualTo(newer);
  }
}
