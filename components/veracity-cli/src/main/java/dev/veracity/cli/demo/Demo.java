package dev.veracity.cli.demo;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import dev.veracity.routes.VeracityTemplates;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;
import org.slf4j.LoggerFactory;

/** The whole loop, step by step. */
final class Demo {
  static final String FILTER = "bad-prices";
  static final String RULE = "strip-currency";

  private static final String FIELDS =
      "id,payload.caller,payload.seconds,payload.price,payload.currency";
  private static final String BAD_PRICE = "hasError(\"TYPE\", \"price\")";
  private static final String STRIP_CURRENCY = "price=regexExtract(payload.price, \"[0-9.]+\")";

  /** Which records, and what to do to them. */
  private static final List<Map.Entry<String, String>> REPAIRS =
      List.of(
          Map.entry(BAD_PRICE, STRIP_CURRENCY),
          Map.entry(
              "hasError(\"PATTERN\", \"caller\")",
              "caller=regexReplace(payload.caller, \"^0\", \"+46\")"),
          Map.entry("payload.cell = \"N/A\"", "cell=null"),
          Map.entry("hasError(\"VALUE\", \"currency\")", "currency=upperCase(payload.currency)"));

  private final DemoRoutes routes;
  private final DemoFolder folder;
  private final Narrator narrator;

  private Demo(DemoRoutes routes, DemoFolder folder, Narrator narrator) {
    this.routes = routes;
    this.folder = folder;
    this.narrator = narrator;
  }

  /** With no home, the store is in the demo's own folder. With no console, it ends by itself. */
  static void run(
      @Nullable Path givenHome, Narrator narrator, @Nullable DemoConsole console, boolean debug)
      throws IOException {
    if (!debug) {
      // The narrator tells of the cancelled file.
      ((Logger) LoggerFactory.getLogger("dev.veracity.camel.ops")).setLevel(Level.ERROR);
    }
    DemoFolder own = givenHome == null ? DemoFolder.create(Path.of("veracity-demo")) : null;
    Path home = givenHome != null ? givenHome : Objects.requireNonNull(own).root().resolve("home");
    try (DemoRoutes routes = new DemoRoutes(home)) {
      DemoFolder folder = own != null ? own : DemoFolder.create(home.resolve("demo"));
      routes.load(folder.writeProfile(routes.profile()));
      narrator.opening(folder);

      Demo demo = new Demo(routes, folder, narrator);
      demo.ingest();
      demo.investigate();
      demo.repair();
      demo.replay();
      demo.replayBatch();
      demo.save();
      demo.close(home);
      if (console != null) {
        demo.keepDelivering();
        console.run(routes, home);
      }
    }
  }

  private void ingest() throws IOException {
    int count = folder.receiveFiles();
    routes.start(
        VeracityTemplates.INGEST,
        "ingest",
        Map.of("inbox", folder.inbox(), "out", folder.out(), "settle", "0"));
    List<Map<?, ?>> files = new ArrayList<>();
    while (files.size() < count) {
      files.add(routes.next("ingest"));
    }
    narrator.ingested(files);
  }

  private void investigate() {
    narrator.summary(routes.profile(), routes.operation("summary"));
    narrator.found(
        BAD_PRICE,
        routes.ask(
            VeracityTemplates.SEARCH,
            "search",
            Map.of("where", BAD_PRICE, "fields", FIELDS, "sort", "-payload.seconds", "limit", 3),
            List.class));
  }

  private void repair() {
    narrator.previewed(
        STRIP_CURRENCY,
        routes.ask(
            VeracityTemplates.REPAIR,
            "preview",
            Map.of("where", BAD_PRICE, "set", STRIP_CURRENCY, "preview", true),
            Map.class));
    Map<String, Map<?, ?>> jobs = new LinkedHashMap<>();
    for (Map.Entry<String, String> repair : REPAIRS) {
      jobs.put(
          repair.getValue(),
          routes.ask(
              VeracityTemplates.REPAIR,
              "repair" + (jobs.size() + 1),
              Map.of("where", repair.getKey(), "set", repair.getValue()),
              Map.class));
    }
    narrator.repaired(jobs);
  }

  private void replay() throws IOException {
    narrator.released(routes.operation("reprocess&where=state = 'UPDATED'"));
    routes.start(
        VeracityTemplates.REPROCESS, "reprocess", Map.of("out", folder.out(), "period", "1h"));
    narrator.replayed(routes.next("reprocess"));
  }

  private void replayBatch() throws IOException {
    routes.operation("reprocess&batches=true&all=true");
    routes.start(
        VeracityTemplates.REPROCESS_BATCHES, "reprocessBatches", Map.of("out", folder.out()));
    Map<?, ?> again = routes.next("reprocessBatches");
    routes.stop("reprocessBatches");
    Map<?, ?> batch =
        (Map<?, ?>)
            routes
                .ask(VeracityTemplates.SEARCH, "batches", Map.of("batches", true), List.class)
                .get(0);
    folder.receiveIntactCopy();
    Map<?, ?> intact = routes.next("ingest");
    // Left waiting, it would invite a repair that delivers its calls twice.
    routes.operation("note&batches=true&all=true&text=An intact copy of this file has been read.");
    routes.operation("mark-delete&batches=true&all=true");
    narrator.batch(batch, again, intact);
  }

  /** The last file's faults are left for whoever runs the demo, with the means to mend them. */
  private void save() {
    narrator.saved(
        routes.operation(
            "save-filter&name="
                + FILTER
                + "&where="
                + BAD_PRICE
                + " and state = 'NEW'&fields="
                + FIELDS),
        routes.operation("save-rule&name=" + RULE + "&set=" + STRIP_CURRENCY));
  }

  /** What is released from now on is delivered, as it would be by a real application. */
  private void keepDelivering() {
    routes.stopWatching();
    routes.stop("ingest");
    routes.stop("reprocess");
    routes.start(VeracityTemplates.REPROCESS, "records", Map.of("out", folder.out()));
    routes.start(VeracityTemplates.REPROCESS_BATCHES, "files", Map.of("out", folder.out()));
    narrator.delivering(folder);
  }

  private void close(Path home) throws IOException {
    long waiting =
        (Long) Objects.requireNonNull(routes.operation("count&where=state = 'NEW'").get("count"));
    List<?> repaired =
        routes.ask(
            VeracityTemplates.SEARCH,
            "repaired",
            Map.of("where", "state = 'REPROCESSED'", "limit", 1),
            List.class);
    Object id = Objects.requireNonNull(((Map<?, ?>) repaired.get(0)).get("id"));
    narrator.closing(folder, waiting, home, routes.profile(), id);
  }
}
