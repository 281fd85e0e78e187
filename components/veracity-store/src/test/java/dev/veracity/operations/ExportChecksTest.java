package dev.veracity.operations;

import static dev.veracity.operations.Desk.OPERATOR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.collect.CollectCounts;
import dev.veracity.core.ingest.IngestResult;
import dev.veracity.core.store.RowCounts;
import dev.veracity.core.work.Progress;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What errors, empty rows, empty tables and success criteria do to a file. */
class ExportChecksTest extends AtDesk {
  private static final String ONE_BAD_OF_FOUR = "sku,price\na,1\nb,-1\nc,1\nd,1\n";

  private void use(String setting) {
    desk.use(Desk.PARTS + "    " + setting + "\n");
  }

  @ParameterizedTest
  @CsvSource({
    "quarantine, 3, 1, 0, 0",
    "keep, 4, 0, 0, 0",
    "remove, 3, 0, 1, 0",
    "removeAndCount, 3, 0, 1, 1"
  })
  void everyRowIsCountedWhateverAnErrorDoes(
      String handling, int delivered, int quarantined, int removed, int counted) {
    use("onError: {runtime: " + handling + "}");
    IngestResult result = desk.ingest(ONE_BAD_OF_FOUR);
    assertThat(result.rows()).isEqualTo(new RowCounts(delivered, quarantined, removed));
    assertThat(result.countedErrors()).isEqualTo(counted);
    assertThat(desk.values("id")).hasSize(quarantined);
  }

  @Test
  void failingRowCancelsItsFileButNotForASpellingThatTheFileProves() {
    use("onError: {runtime: fail}");
    assertThat(desk.ingest("sku;price\na;1,25\nb;2,50\n").rows().delivered()).isEqualTo(2);
    assertThat(desk.ingest(ONE_BAD_OF_FOUR).rows().read()).isZero();
    assertThat(desk.values(desk.batches(), "message").get(0)).contains("Row 2", "RANGE");
    assertThat(desk.values("id")).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({
    "keep, 1, 0, 0, 0",
    "remove, 0, 1, 0, 0",
    "removeAndCount, 0, 1, 1, 0",
    "fail, 0, 0, 0, 1"
  })
  void emptyRowIsHandledAsTheProfileSays(
      String handling, int quarantined, int removed, int counted, int cancelled) {
    use("  - {name: run, system: true}\n    emptyRows: " + handling);
    IngestResult result = desk.ingest("sku,price,run\na,1,7\n,,7\n");
    assertThat(result.rows()).isEqualTo(new RowCounts(1 - cancelled, quarantined, removed));
    assertThat(result.countedErrors()).isEqualTo(counted);
    assertThat(result.cancelled()).hasSize(cancelled);
  }

  @ParameterizedTest
  @CsvSource({
    "keep, true, 0, 0",
    "remove, false, 0, 0",
    "removeAndCount, false, 1, 0",
    "fail, false, 0, 1"
  })
  void emptyTableIsHandledAsTheProfileSays(
      String handling, boolean written, int counted, int cancelled) {
    use("emptyTable: " + handling);
    Path out = desk.newPath();
    IngestResult result =
        desk.operations.ingest().toFile(desk.order(), List.of(desk.file("sku,price\na,-1\n")), out);
    assertThat(out.toFile().exists()).isEqualTo(written);
    assertThat(result.countedErrors()).isEqualTo(counted);
    assertThat(result.cancelled()).hasSize(cancelled);

    Path collected = desk.newPath();
    desk.operations.collect().toFile(OPERATOR, desk.all(), collected, Progress.NONE);
    assertThat(collected.toFile().exists()).isEqualTo(written);
  }

  @ParameterizedTest
  @CsvSource({"minRows, 4, 5", "maxErrors, 1, 0", "maxErrorPercent, 25, 24.9"})
  void fileThatMissesACriterionLeavesOnlyItsBatch(String criterion, String met, String missed) {
    use("success: {" + criterion + ": " + missed + "}");
    desk.ingest(ONE_BAD_OF_FOUR);
    assertThat(desk.values(desk.batches(), "error_code")).containsExactly("CRITERIA_MISSED");
    assertThat(desk.values(desk.batches(), "message").get(0)).contains(criterion);
    assertThat(desk.values("id")).isEmpty();

    use("success: {" + criterion + ": " + met + "}");
    assertThat(desk.ingest(ONE_BAD_OF_FOUR).rows()).isEqualTo(new RowCounts(3, 1, 0));
  }

  @Test
  void onlyCountedRemovalsAreErrors() {
    use("success: {maxErrors: 0}\n    onError: {runtime: remove}");
    assertThat(desk.ingest(ONE_BAD_OF_FOUR).cancelled()).isEmpty();
    use("success: {maxErrors: 0}\n    onError: {runtime: removeAndCount}");
    assertThat(desk.ingest(ONE_BAD_OF_FOUR).cancelled()).hasSize(1);
  }

  @Test
  void recordThatARuleRemovesAsItLeavesIsMarkedAndNotDeleted() {
    desk.quarantine(2);
    use(
        "checks: [{code: DEAR, expect: payload.price < 2, phase: export}]\n    onError: {export: remove}");
    desk.repair(desk.all(), "price=abs(payload.price)");
    desk.release(desk.all());
    Path out = desk.newPath();
    CollectCounts counts =
        desk.operations.collect().toFile(OPERATOR, desk.all(), out, Progress.NONE);
    assertThat(Desk.lines(out)).containsExactly("sku,price", "p1,1");
    assertThat(counts.toMap()).containsEntry("collected", 2L).containsEntry("removed", 1L);
    assertThat(desk.values("state")).containsExactly("REPROCESSED", "PRE_DELETE");
  }
}
