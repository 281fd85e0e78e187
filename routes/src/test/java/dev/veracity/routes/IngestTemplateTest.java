package dev.veracity.routes;

import static dev.veracity.routes.VeracityTemplates.INGEST;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.Selection;
import dev.veracity.store.JdbcStore;
import dev.veracity.store.StoreSettings;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.apache.camel.Exchange;
import org.apache.camel.ExtendedCamelContext;
import org.apache.camel.Route;
import org.apache.camel.builder.DeadLetterChannelBuilder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.file.GenericFile;
import org.apache.camel.support.RoutePolicySupport;
import org.junit.jupiter.api.Test;

class IngestTemplateTest extends TemplateSupport {
  @Test
  void goodRowsBecomeOneCsvFileAndTheRestIsStored() throws Exception {
    drop("in/1-damaged.csv", HEADER + "a,1\n\"b,2\n");
    drop("in/parts.csv", "sku,price,note\na,1.50,\"Malmö, \"\"x\"\"\"\nb,free,\nc,3,=1+1\n");
    startInbox(INGEST, "out", path("out"), "report", "mock:report");

    awaitFile("in/done/parts.csv");
    assertThat(files("out")).containsExactly(path("out/parts.csv"));
    assertThat(Files.readString(path("out/parts.csv")))
        .isEqualTo("sku,price,note\na,1.50,\"Malmö, \"\"x\"\"\"\nc,3,=1+1\n");
    assertThat(List.of(count("all=true"), count("batches=true"))).containsExactly(1L, 1L);
    assertThat(getMockEndpoint("mock:report").getExchanges())
        .extracting(report -> report.getMessage().getBody(Map.class).get("cancelled"))
        .containsExactly(1, 0);
  }

  @Test
  void eachFileGetsAReportAndOneThatCannotBeWrittenFailsNothing() throws Exception {
    drop("in/parts.csv", HEADER + "a,1\nb,free\n");
    startInbox(INGEST, "out", path("out"), "reports", path("reports"));
    awaitFile("in/done/parts.csv");

    assertThat(files("reports")).hasSize(1);
    assertThat(files("reports").get(0).toString()).endsWith("-parts.csv.html");
    assertThat(Files.readString(files("reports").get(0))).contains("price must be a decimal");

    Files.move(path("reports"), path("moved"));
    drop("in/more.csv", HEADER + "c,1\n");
    awaitFile("in/done/more.csv");
  }

  @Test
  void entriesWithDifferentColumnsShareOneHeaderInTheZippedOutput() throws Exception {
    try (ZipOutputStream zip =
        new ZipOutputStream(
            Files.newOutputStream(Files.createDirectory(path("in")).resolve("june.zip")))) {
      zip.putNextEntry(new ZipEntry("1.csv"));
      zip.write((HEADER + "\"å\nb\",1\n").getBytes(UTF_8));
      zip.putNextEntry(new ZipEntry("2.csv"));
      zip.write("note,price,sku\nnew,2,c\n".getBytes(UTF_8));
    }
    startInbox(INGEST, "out", path("out"), "zip", true);

    awaitFile("in/done/june.zip");
    assertThat(files("out")).hasSize(1);
    try (ZipFile zip = new ZipFile(path("out/june.zip").toFile())) {
      assertThat(new String(zip.getInputStream(zip.getEntry("june.csv")).readAllBytes(), UTF_8))
          .isEqualTo("sku,price,note\n\"å\nb\",1,\nc,2,new\n");
    }
  }

  @Test
  void secondFileOfTheSameNameOverwritesNothing() throws Exception {
    startInbox(INGEST, "out", path("out"));
    drop("in/${x} 100%.csv", HEADER + "a,1\n");
    awaitFile("in/done/${x} 100%.csv");
    drop("in/${x} 100%.csv", HEADER + "b,2\n");
    awaitFile("in/done/${x} 100%-2.csv");

    assertThat(path("in/done/${x} 100%.csv")).hasContent(HEADER + "a,1\n");
    assertThat(path("out/${x} 100%.csv")).hasContent(HEADER + "a,1\n");
    assertThat(path("out/${x} 100%-2.csv")).hasContent(HEADER + "b,2\n");
  }

  @Test
  void nameFromOutsideStaysInTheOutputFolder() throws Exception {
    start(INGEST, "upload", "from", "direct:upload", "out", path("out"));

    template.sendBodyAndHeader(
        "direct:upload", HEADER + "a,1\n", Exchange.FILE_NAME, "../../.x.csv");

    assertThat(files("out")).containsExactly(path("out/x.csv"));
  }

  @Test
  void unfinishedFilesAreLeftAlone() throws Exception {
    for (String name : List.of("a.csv.part", "b.TMP", ".c.csv", "d.csv", "z.csv")) {
      drop("in/" + name, HEADER + "a,1\n");
      if (!name.equals("d.csv")) {
        drop("in/" + name + ".ok", "");
      }
    }
    start(INGEST, "in", "inbox", path("in"), "doneFileName", "${file:name}.ok", "out", path("out"));

    awaitFile("in/done/z.csv");
    assertThat(files("in/done")).hasSize(1);
  }

  @Test
  void fileThatStillGrowsIsNotTaken() throws Exception {
    AtomicLong now = new AtomicLong();
    SettledFiles settled = new SettledFiles(5, now::get);
    GenericFile<File> file = new GenericFile<>();
    file.setFile(Files.writeString(path("a.csv"), HEADER).toFile());

    assertThat(settled.accept(file)).isFalse();
    Files.writeString(path("a.csv"), "a,1\n", StandardOpenOption.APPEND);
    now.set(5);
    assertThat(settled.accept(file)).isFalse();
    now.set(10);
    assertThat(settled.accept(file)).isTrue();
  }

  @Test
  void storeOutageLeavesTheFileEvenUnderAGlobalDeadLetterChannel() throws Exception {
    context
        .adapt(ExtendedCamelContext.class)
        .setErrorHandlerFactory(new DeadLetterChannelBuilder("mock:dead"));
    AtomicInteger failures = countFailures();
    startInbox(INGEST, "out", path("out"));
    VeracityComponent.of(context).operations().close();
    drop("in/parts.csv", HEADER + "a,1\nb,free\n");

    until(() -> failures.get() >= 2);
    context.getRouteController().stopRoute("in");
    assertThat(path("in/parts.csv")).exists();
    assertThat(files("out")).isEmpty();
  }

  @Test
  void outputThatCannotBeWrittenLeavesTheFileUntilItCan() throws Exception {
    AtomicInteger failures = countFailures();
    startInbox(INGEST, "out", path("out"));
    Files.delete(path("out"));
    drop("in/parts.csv", HEADER + "a,1\nb,free\n");

    until(() -> failures.get() >= 1);
    assertThat(count("all=true")).isZero();
    Files.createDirectory(path("out"));
    awaitFile("in/done/parts.csv");
    assertThat(path("out/parts.csv")).hasContent(HEADER + "a,1\n");
    assertThat(count("all=true")).isEqualTo(1);
  }

  @Test
  void forcedShutdownLeavesTheFileAndQuarantinesNothing() throws Exception {
    CountDownLatch reached = new CountDownLatch(1);
    RouteBuilder.addRoutes(
        context,
        routes ->
            routes
                .from("direct:slow")
                .process(
                    row -> {
                      reached.countDown();
                      new CountDownLatch(1).await();
                    }));
    drop("in/parts.csv", HEADER + "a,1\nb,2\nc,free\n");
    startInbox(INGEST, "target", "direct:slow");
    reached.await();

    context.getShutdownStrategy().setTimeout(1);
    context.getExecutorServiceManager().setShutdownAwaitTermination(500);
    context.stop();

    assertThat(path("in/parts.csv")).exists();
    Clock clock = Clock.systemUTC();
    try (Operations reopened =
        Operations.open(
            JdbcStore.open(StoreSettings.home(path("home")), clock), Functions.builtIn(), clock)) {
      Selection all = Selection.all(reopened.profiles().named("parts"), InputType.UDR);
      assertThat(reopened.search().count(Caller.trusted("test"), all)).isZero();
    }
  }

  @Test
  void failingReportDoesNotRepeatTheFile() throws Exception {
    RouteBuilder.addRoutes(
        context,
        routes ->
            routes.from("direct:report").throwException(new IllegalStateException("no mail")));
    drop("in/parts.csv", HEADER + "a,1\n");
    startInbox(INGEST, "out", path("out"), "report", "direct:report");

    awaitFile("in/done/parts.csv");
    assertThat(files("out")).hasSize(1);
  }

  @Test
  void twoInstancesKeepApart() throws Exception {
    for (String name : List.of("north", "south")) {
      start(INGEST, name, "inbox", path(name), "settle", "0", "target", "mock:" + name);
      drop(name + "/parts.csv", HEADER + name + ",1\nb,free\n");
    }

    for (String name : List.of("north", "south")) {
      awaitFile(name + "/done/parts.csv");
      assertThat(getMockEndpoint("mock:" + name).getExchanges())
          .extracting(row -> row.getMessage().getBody(Map.class).get("sku"))
          .containsExactly(name);
      assertThat(count("where=workflow_name = '" + name + "'")).isEqualTo(1);
    }
  }

  @Test
  void wrongParametersAreRefusedByName() {
    assertThatThrownBy(() -> startInbox(INGEST, "output", "x"))
        .hasStackTraceContaining("no parameter 'output'");
    assertThatThrownBy(() -> startInbox(INGEST))
        .hasStackTraceContaining("exactly one of the parameters out, target");
    assertThatThrownBy(() -> startInbox(INGEST, "out", path("in")))
        .hasStackTraceContaining("its own files");
    assertThatThrownBy(() -> startInbox(INGEST, "target", "file:" + path("out")))
        .hasStackTraceContaining("Use out=FOLDER");
    assertThatThrownBy(() -> startInbox(INGEST, "out", path("out"), "zip", "yes"))
        .hasStackTraceContaining("true or false");
  }

  private AtomicInteger countFailures() {
    AtomicInteger failures = new AtomicInteger();
    context.addRoutePolicyFactory(
        (camel, id, definition) ->
            new RoutePolicySupport() {
              @Override
              public void onExchangeDone(Route route, Exchange exchange) {
                failures.addAndGet(exchange.isFailed() ? 1 : 0);
              }
            });
    return failures;
  }
}
