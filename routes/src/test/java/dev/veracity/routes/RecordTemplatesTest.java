package dev.veracity.routes;

import static dev.veracity.routes.VeracityTemplates.MAINTENANCE;
import static dev.veracity.routes.VeracityTemplates.REPAIR;
import static dev.veracity.routes.VeracityTemplates.REPROCESS;
import static dev.veracity.routes.VeracityTemplates.SEARCH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.camel.ops.OperationHeaders;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.apache.camel.builder.RouteBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class RecordTemplatesTest extends TemplateSupport {
  @BeforeEach
  void quarantineThreeRows() {
    quarantine(HEADER + "a+b)&}&%20,-1\n=cmd(),-2\nc,free\n");
  }

  @Test
  void searchRepliesWithItsResultsAndItsExpressionIsUntouched() {
    start(
        SEARCH,
        "one",
        "from",
        "direct:one",
        "where",
        "payload.sku = 'a+b)&}&%20'",
        "fields",
        "payload.price");
    start(SEARCH, "any", "from", "direct:any", "fields", "payload.price");

    assertThat(template.requestBody("direct:one", ""))
        .isEqualTo(List.of(Map.of("payload.price", "-1")));
    assertThat(template.requestBodyAndHeader("direct:any", "", OperationHeaders.WHERE, "id = 3"))
        .isEqualTo(List.of(Map.of("payload.price", "free")));
  }

  @Test
  void searchWritesATableInWhichNoCellIsAFormula() throws Exception {
    start(SEARCH, "find", "from", "direct:find", "out", path("out"));

    assertThat(template.requestBody("direct:find", "")).isEqualTo(Map.of("count", 3L));

    List<String> lines = Files.readAllLines(files("out").get(0));
    assertThat(lines).hasSize(4);
    assertThat(lines.get(0))
        .startsWith("id,state,")
        .contains(",payload.sku,payload.price,mim.Source Filename,");
    assertThat(lines.get(2)).contains(",'=cmd(),-2,old.csv,");
  }

  @Test
  void repairedRecordsAreWrittenAsCsvBeforeTheyAreReprocessed() throws Exception {
    start(
        REPAIR,
        "mend",
        "from",
        "direct:mend",
        "where",
        "payload.price < 0",
        "set",
        "price=payload.price + 10, note=concatenate('+', payload.price, '&%)')",
        "reprocess",
        true);
    assertThat(template.requestBody("direct:mend", "", Map.class).get("valid")).isEqualTo(2L);
    start(REPROCESS, "replay", "out", path("out"), "period", "50ms", "report", "mock:report");

    until(() -> getMockEndpoint("mock:report").getReceivedCounter() > 0);
    assertThat(count("where=state = 'REPROCESSED'")).isEqualTo(2);
    assertThat(files("out")).hasSize(1);
    assertThat(files("out").get(0))
        .hasContent("sku,price,note\na+b)&}&%20,9,+9&%)\n=cmd(),8,+8&%)\n");
  }

  @Test
  void eachInstanceDeliversItsOwnRecordsAndAFailureIsTheSameRecordAgain() throws Exception {
    RouteBuilder.addRoutes(
        context,
        routes -> routes.from("direct:closed").throwException(new IllegalStateException("closed")));
    start(REPROCESS, "good", "where", "id = 3", "target", "mock:replayed", "period", "50ms");
    start(REPROCESS, "bad", "where", "id < 3", "target", "direct:closed", "period", "50ms");

    operation("repair&all=true&set=price=1&reprocess=true");

    until(() -> count("where=pending") == 0);
    assertThat(getMockEndpoint("mock:replayed").getExchanges())
        .extracting(row -> row.getMessage().getBody())
        .containsExactly(Map.of("sku", "c", "price", "1"));
    assertThat(count("where=state = 'NEW' and attempts = 1")).isEqualTo(2);
  }

  @Test
  void savedFiltersAndRulesDriveSearchRepairAndReplay() {
    operation("save-filter&name=free&where=payload.sku = 'c'&fields=payload.price");
    operation("save-filter&name=first&where=id = 1");
    operation("save-rule&name=zero&set=price=0");
    start(SEARCH, "find", "from", "direct:find", "filter", "free");
    start(REPAIR, "mend", "from", "direct:mend", "filter", "free", "rule", "zero");

    template.sendBody("direct:mend", "");
    assertThat(template.requestBody("direct:find", ""))
        .isEqualTo(List.of(Map.of("payload.price", "0")));

    operation("repair&all=true&set=price=1&reprocess=true");
    start(REPROCESS, "single", "filter", "free", "target", "mock:single", "period", "50ms");
    start(REPROCESS, "lists", "filter", "first", "out", path("out"), "period", "50ms");
    until(() -> count("where=state = 'REPROCESSED'") == 2);
    assertThat(getMockEndpoint("mock:single").getExchanges())
        .extracting(row -> row.getMessage().getBody())
        .containsExactly(Map.of("sku", "c", "price", "1"));
    assertThat(count("where=pending and id = 2")).isEqualTo(1);
  }

  @Test
  void routeThatWritesFilesCountsAsAnAgentUntilItStops() throws Exception {
    operation("reprocess&all=true");
    start(REPROCESS, "replay", "where", "id < 0", "out", path("out"), "period", "1h");
    until(() -> waitingForAgents().equals(3L));

    context.getRouteController().stopRoute("replay");

    assertThat(waitingForAgents()).isEqualTo(0L);
  }

  private Object waitingForAgents() {
    Map<?, ?> summary = (Map<?, ?>) operation("summary");
    return ((Map<?, ?>) summary.get("records")).get("pending_for_agents");
  }

  @Test
  void maintenancePurgesOnlyWhatTheRetentionNoLongerKeeps() throws Exception {
    drop("brief.yaml", "name: brief\nretention: {reprocessed: 0s, deleteApproved: 7d}\n");
    String brief = "veracity-ops:brief?profile=" + path("brief.yaml") + "&operation=";
    template.sendBody(brief + "count", "");
    List.of("a", "b", "c").forEach(body -> template.sendBody("veracity:brief", body));
    template.sendBody(brief + "set-state&where=body = 'a'&to=REPROCESSED", "");
    template.sendBody(brief + "set-state&where=body = 'b'&to=DELETE_APPROVED", "");

    start(MAINTENANCE, "tidy", "profile", "brief", "period", "50ms", "report", "mock:report");

    until(() -> getMockEndpoint("mock:report").getReceivedCounter() > 0);
    assertThat(getMockEndpoint("mock:report").getExchanges().get(0).getMessage().getBody())
        .isEqualTo(Map.of("records", 1L, "batches", 0L));
    assertThat(template.requestBody(brief + "count&where=body in ('b', 'c')", ""))
        .isEqualTo(Map.of("count", 2L));
  }

  @Test
  void maintenanceDoesNotStartWithoutARetention() {
    assertThatThrownBy(() -> start(MAINTENANCE, "tidy"))
        .hasStackTraceContaining("retention: {reprocessed: 30d");
  }
}
