package dev.veracity.operations;

import static dev.veracity.operations.Desk.OPERATOR;
import static dev.veracity.operations.Desk.outcome;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.veracity.core.error.NotFoundException;
import dev.veracity.core.expression.Assignment;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.job.Purge;
import dev.veracity.core.job.RepairOperation;
import dev.veracity.core.job.RepairStep;
import dev.veracity.core.record.State;
import dev.veracity.core.saved.Filters;
import dev.veracity.core.search.View;
import dev.veracity.core.work.Progress;
import dev.veracity.store.TestDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class RulesTest extends AtDesk {

  @Test
  void stepsRunInOrderEachWhereItsConditionHolds() {
    desk.ingest("sku,price\na,-1\nb,free\nc,-3\n");
    List<RepairStep> steps =
        List.of(
            new RepairStep("payload.price = 'free'", "price=0"),
            new RepairStep("payload.price < -2", "price=abs(payload.price)"));
    desk.operations.rules().save(OPERATOR, desk.profile, "signs", steps, false);

    JobReport report =
        desk.run(
            desk.all(),
            JobRequest.repairBy(
                desk.operations.rules().steps(OPERATOR, desk.profile, "signs"), false));

    assertThat(outcome(report)).containsExactly(2, 1, 0);
    assertThat(desk.values("payload.price")).containsExactly("-1", "0", "3");
  }

  @Test
  void typedValuesAndOperationsKeepTextAsText() {
    desk.ingest("sku,price\na,-1\n");
    List<RepairStep> steps =
        Stream.of(
                Map.of("field", "unit price}", "value", "\") or 1"),
                Map.of("field", "unit price}", "operation", "append", "arguments", List.of("$1")),
                Map.of("field", "price", "operation", "multiply", "arguments", List.of("-2.5")),
                Map.of("field", "due", "value", "2021-01-31 14:05", "type", "date"))
            .map(RepairStep::read)
            .collect(Collectors.toList());

    desk.run(desk.all(), JobRequest.repairBy(steps, true));

    assertThat(desk.collect(desk.all()))
        .containsExactly(
            "sku,price,unit price},due", "a,2.5,\"\"\") or 1$1\",2021-01-31T14:05:00Z");
    assertThatThrownBy(
            () -> RepairStep.read(Map.of("field", "price", "value", "1,5", "type", "number")))
        .hasMessageContaining("not a number");
  }

  @Test
  void everyOperationIsAnExpression() {
    for (Map<String, Object> operation : RepairOperation.describe()) {
      List<String> arguments =
          Collections.nCopies(((List<?>) operation.get("parameters")).size(), "2");
      RepairStep step =
          RepairStep.read(
              Map.of("field", "price", "operation", operation.get("name"), "arguments", arguments));

      assertThat(Assignment.parse(step.set(), Functions.builtIn()).target())
          .isEqualTo("payload.price");
    }
  }

  @ParameterizedTest
  @EnumSource(TestDatabase.class)
  void savedThingIsReplacedOnlyWhenAskedTo(TestDatabase database, @TempDir Path folder) {
    try (Desk own = new Desk(database, Files.createDirectories(folder.resolve("own")))) {
      Filters filters = own.operations.filters();
      own.quarantine(3);
      filters.save(OPERATOR, "d\0ear", own.where("id > 1"), View.ALL, false);

      assertThatThrownBy(() -> filters.save(OPERATOR, "d\0ear", own.all(), View.ALL, false))
          .hasMessageContaining("already");
      assertThat(own.values(filters.selection(OPERATOR, own.profile, "d\0ear"), "id"))
          .containsExactly("2", "3");

      filters.save(OPERATOR, "d\0ear", own.where("id > 2"), View.ALL, true);
      assertThat(filters.list(OPERATOR, own.profile))
          .extracting("name", "where")
          .containsExactly(tuple("d\0ear", "id > 2"));

      filters.delete(OPERATOR, own.profile, "d\0ear");
      assertThatThrownBy(() -> filters.get(OPERATOR, own.profile, "d\0ear"))
          .isInstanceOf(NotFoundException.class);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void tagsAndNotesAreSearchableAndSurviveTheUndoOfAnEarlierRepair() {
    desk.quarantine(2);
    JobReport repair = desk.repair(desk.all(), "price=1");
    JobReport tagging =
        desk.run(desk.where("id = 2"), JobRequest.tag(List.of("vip", "late"), true));
    desk.run(desk.where("id = 2"), JobRequest.note("Asked the supplier"));

    assertThat(outcome(desk.undo(repair))).containsExactly(2, 0, 0);
    assertThat(
            desk.values(
                desk.where("tags[*] = 'vip' and notes contains 'supplier'"), "payload.price"))
        .containsExactly("-2");

    desk.run(desk.all(), JobRequest.tag(List.of("late"), false));
    assertThat(desk.values("tags")).containsExactly("[]", "[vip]");
    assertThat(outcome(desk.undo(tagging))).containsExactly(0, 1, 0);
  }

  @Test
  void purgeDeletesOnlyWhatRetentionNoLongerKeeps() {
    desk.quarantine(4);
    desk.run(desk.where("id = 1"), JobRequest.setState(State.REPROCESSED));
    desk.run(desk.where("id = 2"), JobRequest.setState(State.DELETE_APPROVED));
    desk.run(desk.where("id = 3"), JobRequest.markDelete());
    Purge purge = desk.operations.purge();
    assertThatThrownBy(() -> purge.run(OPERATOR, desk.profile, false, Progress.NONE))
        .hasMessageContaining("retention");
    desk.use(Desk.PARTS + "retention: {reprocessed: 30d, deleteApproved: 0s}\n");

    assertThat(purge.run(OPERATOR, desk.profile, true, Progress.NONE)).containsEntry("records", 1L);
    assertThat(desk.values("id")).hasSize(4);
    assertThat(purge.run(OPERATOR, desk.profile, false, Progress.NONE))
        .isEqualTo(Map.of("records", 1L, "batches", 0L));
    assertThat(desk.values("id")).containsExactly("1", "3", "4");
  }
}
