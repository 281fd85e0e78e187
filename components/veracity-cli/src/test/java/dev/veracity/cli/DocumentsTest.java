package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

/** The drafts, reports and schemas that commands write. */
class DocumentsTest extends CommandTest {
  @Test
  void aDraftNeedsNoStoreAndIngestsItsOwnSample() throws IOException {
    String draft = write("draft.yaml", run("infer", path("parts.csv")).exits(0).out);
    assertThat(folder.resolve("home")).doesNotExist();

    assertThat(json("ingest", draft, path("parts.csv"), "--out", path("good.csv")).get(0))
        .contains("\"delivered\":3,\"quarantined\":1");
    run("infer", path("parts.csv"), "--out", draft).failsWith(2, "draft.yaml");
    run("infer", write("a.xml", "<?xml?>")).failsWith(2, "a.xml", "XML");
  }

  @Test
  void aReportTellsOfEachFileAndKeepsTextAsText() throws IOException {
    ingestWithReport("run.html", write("<b>&.csv", "sku,price,<script>,<script>\na,1,2,3\n"))
        .exits(1);

    assertThat(Files.readString(folder.resolve("run.html")))
        .contains("parts.csv", "75.0% held back", "price must be at least 0")
        .contains("&lt;b&gt;&amp;.csv", "kept as batch 4", "&lt;script&gt;")
        .doesNotContain("<b>", "<script>");
  }

  @Test
  void aReportThatCannotBeWrittenStopsTheRunBeforeItStarts() {
    ingestWithReport("parts.yaml", path("parts.csv")).failsWith(2, "parts.yaml");
    ingestWithReport("good.csv", path("parts.csv")).failsWith(2, "can't share a file");

    assertThat(folder.resolve("good.csv")).doesNotExist();
    assertThat(json("search", "parts")).isEmpty();
  }

  @Test
  void aSchemaComesFromAFileWithNoStoreOrFromTheStore() throws IOException {
    String schema = run("schema", path("parts.yaml")).exits(0).out;
    run("schema", path("parts.yaml"), "--out", path("parts.html")).exits(0);
    assertThat(schema).contains("draft-07", "\"minimum\" : 0");
    assertThat(folder.resolve("home")).doesNotExist();

    ingest();

    assertThat(run("schema", "parts").exits(0).out).isEqualTo(schema);
    assertThat(run("schema", "parts", "--html").out)
        .isEqualTo(Files.readString(folder.resolve("parts.html")));
    run("schema", "parts", "--type", "bolt").failsWith(2, "no type 'bolt'");
  }

  private Run ingestWithReport(String report, String secondFile) {
    return run(
        "ingest",
        path("parts.yaml"),
        path("parts.csv"),
        secondFile,
        "--out",
        path("good.csv"),
        "--report",
        path(report));
  }
}
