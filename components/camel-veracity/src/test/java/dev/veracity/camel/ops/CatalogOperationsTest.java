package dev.veracity.camel.ops;

import static dev.veracity.camel.ops.OperationHeaders.IDS;
import static dev.veracity.camel.ops.OperationHeaders.JOB;
import static dev.veracity.camel.ops.OperationHeaders.NAME;
import static dev.veracity.camel.ops.OperationHeaders.OFFSET;
import static dev.veracity.camel.ops.OperationHeaders.PREVIEW;
import static dev.veracity.camel.ops.OperationHeaders.SET;
import static dev.veracity.camel.ops.OperationHeaders.TEXT;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.core.request.Catalog;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.spi.UriParam;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CatalogOperationsTest extends OperationsSupport {
  private static final List<String> NOT_FOR_ROUTES =
      List.of(
          // An endpoint has one profile, and no say over users.
          "profiles",
          "register",
          "backup",
          "users",
          "save-user",
          "delete-user",
          "add-token",
          "delete-token",
          // The component sends mail by itself.
          "notify",
          // These serve the console's dialogs.
          "confirm",
          "discard",
          "functions",
          "repair-operations",
          "outline",
          "describe",
          "try");

  @BeforeEach
  void quarantineThreeRows() {
    ingest("target=mock:good", "a,-1\nb,-2\nc,free\n");
  }

  @Test
  void suggestionsAreListedAndApplied() {
    ingest("target=mock:good", "d,5 EUR\n");

    assertThat(send("suggest", null, Map.of()).getMessage().getBody(List.class).toString())
        .contains("kind=unit", "before=5 EUR, after=5");
    run("apply-suggestions&all=true&preview=true");
    assertThat(count("where=payload.price = '5'")).isZero();
    run("apply-suggestions&all=true");
    assertThat(count("where=payload.price = '5'")).isEqualTo(1);
  }

  @Test
  void everyOperationOfTheCatalogIsOfferedOrDeliberatelyLeftOut() {
    List<String> known = new ArrayList<>(List.of(Operation.NAMES.split(",")));
    known.addAll(NOT_FOR_ROUTES);

    assertThat(Catalog.all().stream().map(operation -> operation.name()))
        .containsExactlyInAnyOrderElementsOf(known);
  }

  @Test
  void everyOptionOfAnOperationIsAnOptionOfTheEndpoint() {
    List<String> declared =
        Stream.of(OperationsEndpoint.class.getDeclaredFields())
            .filter(field -> field.isAnnotationPresent(UriParam.class))
            .map(Field::getName)
            .collect(Collectors.toList());

    for (String name : Operation.NAMES.split(",")) {
      assertThat(Operation.named(name).options()).as(name).isSubsetOf(declared);
    }
  }

  @Test
  void recordsAreTaggedNotedAndSparedFromDeletion() {
    run("tag&all=true&tags=late&tags=billing");
    run("untag&id=1&tags=late");
    run("note&id=2", Map.of(TEXT, "Asked sales, twice"));
    run("mark-delete&id=3");

    assertThat(run("reject-delete&all=true")).contains(entry("changed", 1L));
    assertThat(count("where=tags contains 'late'")).isEqualTo(2);
    assertThat(count("where=tags[*] = 'billing' and state = 'NEW'")).isEqualTo(3);
    assertThat(count("where=notes contains 'sales, twice'")).isEqualTo(1);
    assertThat(send("note&id=2", null, Map.of()).getException()).hasMessageContaining(TEXT);
  }

  @Test
  void checksAreWaivedAndFilesReconciled() {
    assertThat(
            run(
                "waive&where=payload.price < 0&checks=RANGE:price",
                Map.of(OperationHeaders.REASON, "Refunds")))
        .contains(entry("changed", 2L));
    assertThat(send("waive&id=1&checks=RANGE", null, Map.of()).getException())
        .hasMessageContaining(OperationHeaders.REASON);
    assertThat(list("reconcile").toString()).contains("waiting=3", "difference=0");
  }

  @Test
  void savedFilterAndRuleRepairAndAHeaderAddsNoStep() throws Exception {
    run("save-filter&name=negative&where=payload.price < 0&fields=payload.price&sort=-id");
    run("save-rule&name=mend&set=price=0");
    run("save-rule&name=mend&set=price=abs(payload.price)&replace=true");
    assertThat(search("filter=negative&limit=1")).containsExactly(Map.of("payload.price", "-2"));

    assertThat(run("repair&filter=negative&rule=mend", Map.of(IDS, "2, 3", SET, "price=9")))
        .contains(entry("matched", 1L));

    assertThat(count("where=payload.price = 2")).isEqualTo(1);
    assertThat(list("filters")).hasSize(1);
    assertThat(list("rules")).hasSize(1);
    run("delete-filter", Map.of(NAME, "negative"));
    run("delete-rule&name=mend");
    assertThat(list("filters")).isEmpty();
    assertThat(list("rules")).isEmpty();
  }

  @Test
  void collectionAgentRefusesAFilterOfBatches() {
    run("save-filter&name=files&batches=true");

    assertThatThrownBy(
            () ->
                RouteBuilder.addRoutes(
                    context, routes -> routes.from("veracity:parts?filter=files").to("mock:out")))
        .hasStackTraceContaining("Add inputType=batch");
  }

  @Test
  void backgroundJobIsFollowedToItsRemarks() {
    Object job = run("repair&all=true&set=price=abs(payload.price)&background=true").get("job");

    await().until(() -> run("job", Map.of(JOB, job)).get("end_time") != null);
    assertThat(run("job&job=" + job)).contains(entry("changed", 2L), entry("failed", 1L));
    assertThat(list("remarks&job=" + job)).extracting(each -> each.get("id")).containsExactly(3L);
  }

  @Test
  void recordsArePagedGroupedAndPlotted() {
    assertThat(run("page&fields=payload.sku&limit=1", Map.of(OFFSET, 2)).toString())
        .contains("payload.sku=c", "total=3")
        .doesNotContain("payload.sku=a");
    assertThat(list("groups&by=error_code").get(0))
        .isEqualTo(Map.of("error_code", "RANGE", "count", 2L));
    assertThat(list("trend&hours=2")).hasSizeBetween(2, 3);
  }

  @Test
  void exportIsWrittenButNotByAPreview() throws Exception {
    String export = "export&id=1&fields=id,payload.sku&delimiter=;&noHeader=true&out=" + folder;
    assertThat(send(export, null, Map.of(NAME, "one", PREVIEW, true)).getException())
        .hasMessageContaining("no preview");

    assertThat(run(export, Map.of(NAME, "one"))).contains(entry("count", 1L));

    try (ZipFile zip = new ZipFile(folder.resolve("one.zip").toFile())) {
      assertThat(new String(zip.getInputStream(zip.getEntry("one.csv")).readAllBytes(), UTF_8))
          .containsOnlyOnce("\n")
          .contains("1;a");
    }
  }

  @Test
  void batchIsDownloadedAndReplacedWithTheBody() {
    Object batch =
        send("ingest&target=mock:good", "sku,price\n\"d,1\n", Map.of(Exchange.FILE_NAME, "d.csv"))
            .getMessage()
            .getHeader(OperationHeaders.CANCELLED_BATCH);

    run("download&out=" + folder.resolve("before.csv"), Map.of(IDS, batch));
    result(send("replace", "sku,price\nd,1\n", Map.of(IDS, batch, Exchange.FILE_NAME, "d.csv")));
    run("download&out=" + folder.resolve("after.csv"), Map.of(IDS, batch));

    assertThat(folder.resolve("before.csv")).hasContent("sku,price\n\"d,1\n");
    assertThat(folder.resolve("after.csv")).hasContent("sku,price\nd,1\n");
  }

  @Test
  void idsAndJobsOfAnotherProfileAreRefused() {
    VeracityComponent.of(context).profileForCapture("other", null);
    Map<String, Object> headers = Map.of(IDS, 1, JOB, run("mark-delete&id=1").get("job"));

    for (String options :
        List.of("job", "cancel", "remarks", "replace", "download&out=" + folder.resolve("x"))) {
      assertThatThrownBy(
              () ->
                  template.requestBodyAndHeaders(
                      "veracity-ops:other?operation=" + options, "", headers))
          .as(options)
          .getRootCause()
          .hasMessageMatching("There is no (job|record) .* other\\.");
    }
  }

  @SuppressWarnings("unchecked")
  private List<Map<String, Object>> list(String options) {
    Exchange exchange = send(options, null, Map.of());
    assertThat(exchange.getException()).isNull();
    return exchange.getMessage().getBody(List.class);
  }

  @Test
  void aRouteReadsTheSchemaAndItsPage() {
    Map<?, ?> schema = template.requestBody("veracity-ops:parts?operation=schema", "", Map.class);
    Object page = template.requestBody("veracity-ops:parts?operation=schema-page", "");

    assertThat(((Map<?, ?>) schema.get("properties")).get("price")).asString().contains("number");
    assertThat(page).asString().startsWith("<!DOCTYPE html>").contains("price");
  }
}
