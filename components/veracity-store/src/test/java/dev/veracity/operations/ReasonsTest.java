package dev.veracity.operations;

import static dev.veracity.operations.Desk.OPERATOR;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.message.Json;
import dev.veracity.core.work.Progress;
import dev.veracity.store.TestDatabase;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Why a job failed on records: one line for each cause, and each record's own value. */
class ReasonsTest {
  private static final String ABS = "price=abs(payload.price)";

  @ParameterizedTest
  @EnumSource(TestDatabase.class)
  void oneFaultIsOneReasonAndADeletedRecordTakesItsValueAlong(
      TestDatabase database, @TempDir Path folder) {
    try (Desk desk = new Desk(database, folder)) {
      desk.ingest(
          IntStream.rangeClosed(1, 1200)
              .mapToObj(n -> "p,w" + n + "\n")
              .collect(joining("", "sku,price\n", "")));

      JobReport job = desk.repair(desk.all(), ABS);

      assertThat(job.reasons())
          .extracting("reason", "count")
          .containsExactly(
              tuple("payload.price is \"w1\" (for example), which is not a number", 1200L));
      assertThat(remarks(desk, job))
          .hasSize(1200)
          .endsWith("payload.price is \"w1200\", which is not a number");

      desk.run(desk.where("id != 2"), JobRequest.delete());

      assertThat(remarks(desk, job))
          .hasSize(1200)
          .containsOnly(
              "payload.price is \"w2\", which is not a number",
              "payload.price is (deleted), which is not a number");
      assertThat(Json.write(desk.operations.jobs().report(OPERATOR, job.job().id()).toMap()))
          .contains("w2")
          .doesNotContain("w1");
    }
  }

  @Test
  void valueOfARecordThatIsDeletedWhileTheJobRunsIsNotKept(@TempDir Path folder) {
    try (Desk desk = new Desk(TestDatabase.H2, folder)) {
      desk.ingest("sku,price\na,gone\nb,kept\n");
      Runnable delete = () -> desk.run(desk.where("id = 1"), JobRequest.delete());

      JobReport job =
          desk.interruptedAt("saveLocked", delete)
              .jobs()
              .run(OPERATOR, desk.all(), JobRequest.repair(List.of(ABS), false), Progress.NONE);

      assertThat(remarks(desk, job).toString()).contains("kept").doesNotContain("gone");
    }
  }

  private static List<Object> remarks(Desk desk, JobReport job) {
    List<Object> reasons = new ArrayList<>();
    desk.operations
        .jobs()
        .remarks(OPERATOR, job.job().id(), remark -> reasons.add(remark.get("reason")));
    return reasons;
  }
}
