package dev.veracity.operations;

import static dev.veracity.operations.Desk.OPERATOR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.veracity.core.access.Caller;
import dev.veracity.core.error.NotFoundException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.expression.Outline;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.message.Json;
import dev.veracity.core.request.Catalog;
import dev.veracity.core.request.Request;
import dev.veracity.core.work.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RequestsTest extends AtDesk {

  private Map<String, Object> call(Caller caller, String operation, String json) {
    List<Map<String, Object>> results = new ArrayList<>();
    Catalog.named(operation)
        .run(
            new Request(
                desk.operations, caller, Json.members(json.replace('\'', '"')), Progress.NONE),
            results::add);
    return results.get(0);
  }

  @Test
  void draftIsConfirmedOnceByItsOwnCallerAndRunsInTheBackground() {
    desk.quarantine(3);
    assertThat(call(OPERATOR, "mark-delete", "{'profile': 'parts', 'all': true, 'draft': true}"))
        .containsEntry("job", 1L)
        .containsEntry("matched", 3L)
        .containsEntry("status", "DRAFT");
    desk.ingest("sku,price\nlate,-1\n");
    assertThatThrownBy(() -> call(Caller.trusted("other"), "confirm", "{'job': 1}"))
        .isInstanceOf(NotFoundException.class);

    call(OPERATOR, "confirm", "{'job': 1, 'background': true}");

    await().until(() -> call(OPERATOR, "job", "{'job': 1}").get("status").equals("DONE"));
    assertThat(desk.values("state"))
        .containsExactly("PRE_DELETE", "PRE_DELETE", "PRE_DELETE", "NEW");
    assertThatThrownBy(() -> call(OPERATOR, "confirm", "{'job': 1}"))
        .isInstanceOf(NotFoundException.class);
  }

  @Test
  void actionNeverTakesEverythingByAccident() {
    desk.quarantine(2);

    assertThatThrownBy(() -> call(OPERATOR, "mark-delete", "{'profile': 'parts', 'where': []}"))
        .hasMessageContaining("Say what to act on");
    assertThatThrownBy(
            () ->
                call(
                    OPERATOR, "mark-delete", "{'profile': 'parts', 'all': true, 'were': 'id = 1'}"))
        .hasMessageContaining("no parameter 'were'");
    assertThatThrownBy(() -> call(OPERATOR, "delete", "{'profile': 'parts', 'all': true}"))
        .hasMessageContaining("no undo");
    assertThat(call(OPERATOR, "mark-delete", "{'profile': 'parts', 'ids': []}"))
        .containsEntry("matched", 0L);
  }

  @Test
  void rejectedDeletionGivesEachRecordItsStateBack() {
    desk.quarantine(3);
    desk.repair(desk.where("id > 1"), "price=1");
    desk.release(desk.where("id = 3"));
    desk.collect(desk.all());
    desk.run(desk.all(), JobRequest.markDelete());

    call(OPERATOR, "reject-delete", "{'profile': 'parts', 'all': true}");

    assertThat(desk.values("state")).containsExactly("NEW", "UPDATED", "REPROCESSED");
  }

  @Test
  void outlineHasGroupsRulesAndWhatNoRuleCanSay() {
    Map<String, Object> outline =
        Outline.of(
            "id not between 1 and 2.5 and not (@{mim.a b} like 'x%' or payload.c[*] is not empty) and hasError('A')",
            Functions.builtIn());

    assertThat(Json.members(Json.write(outline)))
        .isEqualTo(
            Json.members(
                ("{'join':'and','not':false,'rules':["
                            + "{'name':'id','operator':'not between','values':[{'type':'number','value':'1'},{'type':'number','value':'2.5'}]},"
                            + "{'join':'or','not':true,'rules':[{'name':'@{mim.a b}','operator':'like','values':[{'type':'text','value':'x%'}]},"
                            + "{'name':'payload.c[*]','operator':'is not empty','values':[]}]},")
                        .replace('\'', '"')
                    + "{\"text\":\"hasError('A')\"}]}"));
  }
}
