package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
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
