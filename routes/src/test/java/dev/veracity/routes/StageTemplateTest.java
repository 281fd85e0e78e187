package dev.veracity.routes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

class StageTemplateTest extends TemplateSupport {
  @Test
  void filesOfAnArchiveAreOneFullLoad() throws IOException {
    startInbox(VeracityTemplates.STAGE, "full", "true");
    drop("in/first.csv", HEADER + "a,1\nb,2\nc,3\n");
    awaitFile("in/done/first.csv");

    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(path("second.zip")))) {
      for (String sku : List.of("a", "b")) {
        zip.putNextEntry(new ZipEntry(sku + ".csv"));
        zip.write((HEADER + sku + ",1\n").getBytes(UTF_8));
      }
    }
    Files.move(path("second.zip"), path("in/second.zip"));
    awaitFile("in/done/second.zip");

    for (String status : List.of("EXISTING", "MODIFIED", "DELETED")) {
      assertThat(count("where=record_status = '" + status + "'")).as(status).isEqualTo(1);
    }
  }

  @Test
  void folderIsLoadedAtItsMarkerAndStaysUntilAllOfItIsStaged() throws IOException {
    startInbox(VeracityTemplates.STAGE, "folders", "true");
    drop("in/june/north.csv", HEADER + "a,1\n");
    drop("in/june/more/south.csv", HEADER + "\"b,2\n");
    drop("in/july/north.csv", HEADER + "c,1\n");
    drop("in/empty.done", "");
    drop("in/june.done", "");
    awaitFile("in/done/june.done");
    awaitFile("in/done/empty.done");
    assertThat(count("all=true")).isZero();
    assertThat(count("batches=true")).isEqualTo(1);

    drop("corrected.csv", HEADER + "b,2\n");
    Files.delete(path("in/june/more/south.csv"));
    Files.move(path("corrected.csv"), path("in/june/more/south.csv"));
    drop("in/june.done", "");
    awaitFile("in/done/june-2.done");

    assertThat(count("where=staged")).isEqualTo(2);
    assertThat(files("in")).containsExactly(path("in/done"), path("in/july"));
    assertThat(path("in/done/june/north.csv")).exists();
  }
}
