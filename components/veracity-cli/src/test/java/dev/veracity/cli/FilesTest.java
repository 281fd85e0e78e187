package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class FilesTest extends CommandTest {
  @BeforeEach
  void fillStore() {
    ingest();
  }

  @Test
  void exportWritesTheChosenFieldsAndNeverReplacesAFile() throws IOException {
    String[] export = {
      "export",
      "parts",
      "--id=1,3",
      "--name=two",
      "--dir",
      folder.toString(),
      "--fields=payload.sku,payload.price",
      "--sort=-id",
      "--delimiter=||",
      "--no-header"
    };

    assertThat(json(export)).containsExactly("{\"count\":2,\"file\":\"" + path("two.zip") + "\"}");
    assertThat(exported("two").lines()).containsExactly("c||free", "a||-1000.50");
    run(export).failsWith(2, "two.zip already exists");
    run("export", "parts", "--name", "../up").failsWith(2, "letters, digits and dashes");
  }

  @Test
  void hiddenSheetIsNamedInTheResultTheReportAndADraft() throws IOException {
    String cells = "<row><c t='str'><v>%s</v></c><c t='str'><v>%s</v></c></row>";
    String link = "<Relationship Id='%s' Type='x/%s' Target='%s.xml'/>";
    Map<String, String> parts =
        Map.of(
            "[Content_Types].xml", "<Types/>",
            "_rels/.rels", "<r>" + String.format(link, "b", "officeDocument", "book") + "</r>",
            "_rels/book.xml.rels",
                "<r>"
                    + String.format(link + link, "a", "worksheet", "s", "b", "worksheet", "s")
                    + "</r>",
            "book.xml",
                "<workbook><sheet name='New' id='a'/><sheet name='Old' id='b' state='hidden'/></workbook>",
            "s.xml",
                "<worksheet><sheetData>"
                    + String.format(cells + cells, "sku", "price", "z", "1")
                    + "</sheetData></worksheet>");
    try (ZipOutputStream zip =
        new ZipOutputStream(Files.newOutputStream(folder.resolve("b.xlsx")))) {
      for (Map.Entry<String, String> part : parts.entrySet()) {
        zip.putNextEntry(new ZipEntry(part.getKey()));
        zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
      }
    }
    String remark = "b.xlsx: the sheet 'Old' was hidden, and not read.";

    Run ingest =
        run("ingest", "parts", path("b.xlsx"), "--out", path("b.csv"), "--report", path("b.html"));

    assertThat(ingest.exits(0).err).contains(remark);
    assertThat(Files.readString(folder.resolve("b.html"))).contains("was hidden");
    assertThat(json("ingest", "parts", path("b.xlsx"), "--out", path("c.csv")).get(0))
        .contains("\"passed_over\":[\"" + remark);
    assertThat(run("infer", path("b.xlsx")).out).contains("# " + remark);
  }

  @Test
  void ingestTellsTheErrorsThatItCountsForRemovedRows() throws IOException {
    String profile = write("strict.yaml", PROFILE + "    onError: {runtime: removeAndCount}\n");
    String rows = write("two.csv", "sku,price\ny,free\nz,1\n");

    assertThat(run("ingest", profile, rows, "--out", path("a.csv")).lines())
        .contains("removed 1", "counted as errors 1");
    assertThat(json("ingest", profile, rows, "--out", path("b.csv")).get(0))
        .contains("\"counted_errors\":1");
  }

  @Test
  void batchIsDownloadedCorrectedAndCollected() throws IOException {
    run("ingest", "parts", write("short.csv", "sku\nz\n"), "--out", path("none.csv")).exits(1);
    String id = run("search", "parts", "--batches", "--fields=id").lines().get(2);

    run("download", id, "--out", path("copy.csv")).exits(0);
    assertThat(folder.resolve("copy.csv")).hasSameBinaryContentAs(folder.resolve("short.csv"));

    Run replace =
        run("replace", id, write("fixed.csv", "sku,price\nz,1\n"), "--from-start").exits(0);
    assertThat(replace.err).contains("veracity reprocess parts --batches --id " + id);
    run("reprocess", "parts", "--batches", "--id", id).exits(0);
    run("collect", "parts", "--batches", "--out", path("rest.csv")).exits(0);
    assertThat(folder.resolve("rest.csv")).hasContent("sku,price\nz,1");
  }
}
