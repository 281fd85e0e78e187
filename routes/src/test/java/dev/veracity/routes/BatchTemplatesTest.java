package dev.veracity.routes;

import static dev.veracity.routes.VeracityTemplates.CANCEL_BATCH;
import static dev.veracity.routes.VeracityTemplates.INGEST;
import static dev.veracity.routes.VeracityTemplates.REPROCESS_BATCHES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.error.CancelBatchException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.dataformat.csv.CsvDataFormat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class BatchTemplatesTest extends TemplateSupport {
  private final List<Object> taken = new CopyOnWriteArrayList<>();
  private volatile String cancelAt = "c";

  @BeforeEach
  void addUsersRoutes() throws Exception {
    RouteBuilder.addRoutes(
        context,
        routes -> {
          routes
              .from("direct:file")
              .unmarshal(new CsvDataFormat().setUseMaps(true))
              .split(routes.body())
              .to("veracity-validate:parts/part")
              .to("direct:row");
          routes
              .from("direct:row")
              .process(
                  exchange -> {
                    Object sku = exchange.getMessage().getBody(Map.class).get("sku");
                    if (sku.equals(cancelAt)) {
                      throw new CancelBatchException("CLOSED", "June is closed");
                    }
                    taken.add(sku);
                  });
        });
  }

  @Test
  void fileCancelledMidwayIsReplayedFromWhereItStopped() throws Exception {
    drop("in/parts.csv", HEADER + "a,1\nb,free\nc,3\nd,4\ne,5\n");
    startInbox(INGEST, "target", "direct:row");
    start(REPROCESS_BATCHES, "again", "target", "direct:row", "period", "50ms");
    awaitFile("in/done/parts.csv");

    cancelAt = "e";
    release();
    assertThat(count("batches=true&where=state = 'NEW' and attempts = 1 and error_code = 'CLOSED'"))
        .isEqualTo(1);
    cancelAt = "";
    release();

    assertThat(count("batches=true&where=state = 'REPROCESSED'")).isEqualTo(1);
    assertThat(taken).containsExactly("a", "c", "d", "e");
    assertThat(count("all=true")).isEqualTo(1);
  }

  @Test
  void replayedBatchIsWrittenAsCsv() throws Exception {
    drop("in/parts.csv", HEADER + "c,3\nd,4\n");
    startInbox(INGEST, "target", "direct:row");
    start(REPROCESS_BATCHES, "again", "out", path("out"), "period", "50ms");
    awaitFile("in/done/parts.csv");

    release();

    assertThat(path("out/parts.csv")).hasContent(HEADER + "c,3\nd,4\n");
  }

  @Test
  void fileThatAUsersRouteCancelsIsKeptWithoutItsRecordsAndReplayedThroughThatRoute()
      throws Exception {
    drop("in/1.csv", HEADER + "b,free\nc,3\n");
    drop("in/2.csv", HEADER + "x,free\ny,1\n");
    startInbox(CANCEL_BATCH, "fileRoute", "direct:file");
    start(REPROCESS_BATCHES, "again", "fileRoute", "direct:file", "period", "50ms");
    awaitFile("in/done/2.csv");

    assertThat(
            count(
                "batches=true&where=error_code = 'CLOSED' and message = 'June is closed' and @{mim.Source Filename} = '1.csv'"))
        .isEqualTo(1);
    assertThat(count("all=true")).isEqualTo(1);
    cancelAt = "";
    release();

    assertThat(taken).containsExactly("y", "c");
    assertThat(count("batches=true&where=state = 'REPROCESSED'")).isEqualTo(1);
    assertThat(count("all=true")).isEqualTo(2);
  }

  @Test
  void filesThatAUsersRouteCannotDecodeAreKeptUntilThereAreTooManyInARow() throws Exception {
    for (int i = 1; i <= 5; i++) {
      drop("in/" + i + ".csv", HEADER + (i == 2 ? "" : "\"") + "a," + i + "\n");
    }
    startInbox(CANCEL_BATCH, "fileRoute", "direct:file", "stopAfter", 2);

    until(() -> context.getRouteController().getRouteStatus("in").isStopped());
    assertThat(count("batches=true")).isEqualTo(3);
    assertThat(files("in")).containsExactly(path("in/5.csv"), path("in/done"));
  }

  private void release() {
    operation("reprocess&batches=true&all=true");
    until(() -> count("batches=true&where=pending") == 0);
  }
}
