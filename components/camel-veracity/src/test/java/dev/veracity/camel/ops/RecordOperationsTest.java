package dev.veracity.camel.ops;

import static dev.veracity.camel.ops.OperationHeaders.IDS;
import static dev.veracity.camel.ops.OperationHeaders.PREVIEW;
import static dev.veracity.camel.ops.OperationHeaders.SET;
import static dev.veracity.camel.ops.OperationHeaders.WHERE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.core.error.TargetUnavailableException;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.apache.camel.builder.RouteBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordOperationsTest extends OperationsSupport {
  @BeforeEach
  void quarantineFourRows() {
    ingest("target=mock:good", "a+b,-1\nR&D (x),-2\n100%25,-3\nd,free\n");
  }

  @Test
  void loopRunsFromRepairToCollection() {
    String repair =
        "repair&where=payload.price < 0&set=price=abs(payload.price)&set=note=concatenate('+', payload.price)";
    assertThat(run(repair + "&preview=true"))
        .contains(entry("job", null), entry("valid", 3L))
        .containsKey("samples");
    assertThat(run("undo&job=" + run(repair).get("job"))).contains(entry("changed", 3L));
    run(repair + "&reprocess=true");
    assertThat(run("recall&id=3")).contains(entry("changed", 1L));

    assertThat(run("collect&out=" + folder.resolve("out.csv"))).contains(entry("delivered", 2L));
    assertThat(folder.resolve("out.csv")).hasContent("sku,price,note\na+b,1,+1\nR&D (x),2,+2\n");
    assertThat(count("where=state = 'REPROCESSED'")).isEqualTo(2);
    assertThat(send("jobs&limit=1", null, Map.of()).getMessage().getBody(List.class)).hasSize(1);
    assertThat(send("log", null, Map.of()).getMessage().getBody(List.class).get(0).toString())
        .contains("collect");
  }

  @Test
  void collectionInListsDeliversOnlyWhatTheTargetAccepts() throws Exception {
    target(
        exchange -> {
          if (exchange.getMessage().getBody().toString().contains("R&D")) {
            throw new IllegalStateException("no tariff");
          }
        });
    run("repair&where=payload.price < 0&set=price=1");
    run("reprocess&all=true");

    assertThat(send("collect&target=RAW(direct:nobody?block=false)", null, Map.of()).getException())
        .isInstanceOf(TargetUnavailableException.class);
    assertThat(count("where=pending and payload.price = 1")).isEqualTo(3);
    assertThat(run("collect&target=direct:target&batchSize=10&allOrNothing=true"))
        .contains(entry("delivered", 2L), entry("failed", 1L));
    assertThat(search("where=attempts = 1&fields=payload.sku,error_code"))
        .containsExactly(
            Map.of("payload.sku", "R&D (x)", "error_code", "IllegalStateException"),
            Map.of("payload.sku", "d", "error_code", "TYPE"));
  }

  @Test
  void rowThatMakesItsTargetUnavailableHoldsUpNoOthers() throws Exception {
    target(
        exchange -> {
          if (exchange.getMessage().getBody().toString().contains("a+b")) {
            throw new TargetUnavailableException("timed out");
          }
        });
    run("repair&all=true&set=price=1&reprocess=true");

    assertThat(run("collect&target=direct:target"))
        .contains(entry("delivered", 3L), entry("failed", 1L));
    assertThat(count("where=id = 1 and attempts = 1")).isEqualTo(1);
  }

  @Test
  void statesChangeAndRecordsAreDeleted() {
    run("mark-delete&id=1,2");
    assertThat(run("approve-delete&all=true")).contains(entry("changed", 2L), entry("skipped", 2L));
    run("set-state&id=2&to=NEW");
    run("delete&where=state = 'DELETE_APPROVED'&yes=true");

    assertThat(run("summary")).containsOnlyKeys("profile", "records", "batches");
    assertThat(send("summary&by=state", null, Map.of()).getMessage().getBody())
        .isEqualTo(List.of(Map.of("state", "NEW", "count", 3L)));
    assertThat(run("show&id=2")).containsKeys("errorUDR", "history");
  }

  @Test
  void searchIsSplitAsAStreamAndClosedWithItsExchange() throws Exception {
    String search = "veracity-ops:parts?operation=search&sort=-id&fields=payload.sku";
    RouteBuilder.addRoutes(
        context,
        routes ->
            routes
                .from("direct:find")
                .to(search)
                .split(routes.body())
                .streaming()
                .to("mock:found"));
    getMockEndpoint("mock:found").expectedMessageCount(4);
    getMockEndpoint("mock:found").message(0).body().isEqualTo(Map.of("payload.sku", "d"));

    template.sendBody("direct:find", null);

    assertMockEndpointsSatisfied();
    Iterator<?> late = (Iterator<?>) template.requestBody(search, "");
    assertThatThrownBy(late::hasNext).hasMessageContaining("closed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "where=payload.sku = \"a+b\" | 1",
        "where=RAW(payload.sku in (\"R&D (x)\")) | 1",
        "where=RAW{payload.sku in (\"a)&&b\", \"d\")}&type=part | 1",
        "where=payload.sku = \"100%25\" | 1",
        "where=payload.sku like \"%d\" or payload.sku like \"%b\" | 2",
        "where=payload.price + 2 >= 0 | 2"
      })
  void expressionSurvivesTheUri(String options, long matches) {
    assertThat(count(options)).isEqualTo(matches);
  }

  @Test
  void expressionSurvivesADynamicUri() throws Exception {
    RouteBuilder.addRoutes(
        context,
        routes -> {
          routes
              .from("direct:raw")
              .toD("veracity-ops:parts?operation=count&where=RAW(payload.sku like '${body}')");
          routes
              .from("direct:plain")
              .toD("veracity-ops:parts?operation=count&where=payload.sku = '${body}'");
        });

    for (String pattern : List.of("a+%", "R&D%", "100%")) {
      assertThat(template.requestBody("direct:raw", pattern))
          .as(pattern)
          .isEqualTo(Map.of("count", 1L));
    }
    assertThat(template.requestBody("direct:plain", "d")).isEqualTo(Map.of("count", 1L));
  }

  @Test
  void headersNarrowAndCompleteButNeverOverride() {
    Map<String, Object> outside =
        Map.of(
            "CamelVeracityOperation",
            "delete",
            "CamelVeracityAll",
            true,
            WHERE,
            "id = 1 or id > 0",
            IDS,
            List.of(2, 3, 4),
            SET,
            "price=9");

    assertThat(run("repair&id=1,2,3&where=id < 3&set=price=5", outside))
        .contains(entry("matched", 1L));
    assertThat(count("where=payload.price = 5 and id = 2")).isEqualTo(1);
    run("repair&preview=true", Map.of(IDS, 4, SET, "price=9", PREVIEW, false));
    run("mark-delete&all=true", Map.of(PREVIEW, "true"));
    assertThat(count("where=state = 'NEW'")).isEqualTo(3);
    assertThat(run("repair", Map.of(IDS, 4, SET, "price=9"))).contains(entry("valid", 1L));
  }

  @Test
  void idFromAHeaderStaysInsideTheProfileAndSelection() {
    VeracityComponent.of(context).profileForCapture("other", null);
    Object job = run("mark-delete&id=1").get("job");

    assertThat(send("show&where=id > 1", null, Map.of(IDS, 1)).getException())
        .hasMessageContaining("no record 1");
    assertThatThrownBy(
            () -> template.requestBodyAndHeader("veracity-ops:other?operation=show", "", IDS, 1))
        .hasStackTraceContaining("no record 1");
    assertThatThrownBy(
            () ->
                template.requestBodyAndHeader(
                    "veracity-ops:other?operation=undo", "", OperationHeaders.JOB, job))
        .hasStackTraceContaining("no job");
  }

  @Test
  void actionNeedsAnExplicitSelection() {
    assertThat(send("mark-delete", null, Map.of("CamelVeracityAll", true)).getException())
        .hasMessageContaining("Say which records");
    assertThat(send("mark-delete", null, Map.of(WHERE, "")).isFailed()).isTrue();
    assertThat(run("mark-delete", Map.of(IDS, List.of()))).contains(entry("matched", 0L));
    assertThat(count("where=state = 'NEW'")).isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "parts?operation=serch | not 'serch'",
        "parts?operation=delete&all=true | yes=true",
        "parts?operation=delete&all=true&yes=true&limit=1 | no option 'limit'",
        "parts?operation=ingest | target=URI or out=FILE",
        "parts?operation=count&where=stat = 1 | state",
        "parts?operation=mark-delete&where= | UsageException",
        "parts?operation=repair&all=true&set=price=flor(1) | floor",
        "parts?operation=repair&all=true&rule=unsaved | unsaved",
        "parts?operation=count&filter=unsaved | unsaved",
        "parts?operation=set-state&all=true&to=OLD | OLD",
        "parts?operation=groups&by=stat | state",
        "parts?operation=export&name=parts | needs the option out",
        "parts?operation=export&name=a/b&out=exports | letters, digits and dashes",
        "parts?operation=mark-delete&all=true&draft=true | no option 'draft'",
        "parts?operation=purge | keeps everything",
        "parts?operation=users | not 'users'",
        "part?operation=count | There is no profile"
      })
  void wrongEndpointStopsItsRouteFromStarting(String uri, String complaint) {
    assertThatThrownBy(
            () ->
                RouteBuilder.addRoutes(
                    context, routes -> routes.from("direct:wrong").to("veracity-ops:" + uri)))
        .hasStackTraceContaining(complaint);
  }
}
