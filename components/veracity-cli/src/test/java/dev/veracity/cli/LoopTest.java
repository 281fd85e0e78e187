package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.store.StoreSettings;
import dev.veracity.store.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LoopTest extends CommandTest {
  @ParameterizedTest
  @EnumSource(TestDatabase.class)
  void badRowsAreKeptRepairedAndCollected(TestDatabase database) {
    StoreSettings settings = database.fresh(folder);
    if (settings.url() != null) {
      environment.put("VERACITY_URL", settings.url());
      environment.put("VERACITY_USER", Objects.toString(settings.user(), ""));
      environment.put("VERACITY_PASSWORD", Objects.toString(settings.password(), ""));
    }

    assertThat(ingest().lines()).contains("rows read 4", "delivered 1", "quarantined 3");
    assertThat(folder.resolve("good.csv")).hasContent("sku,price,note\nd,7.50,fine");
    assertThat(
            json(
                "repair",
                "parts",
                "--where",
                "payload.price < 0",
                "--set",
                "price=abs(payload.price)"))
        .containsExactly(
            "{\"job\":1,\"matched\":2,\"changed\":2,\"skipped\":0,\"failed\":0,\"valid\":2}");
    assertThat(run("reprocess", "parts", "--all").err)
        .contains("To deliver 3 released records: veracity collect parts --out FILE");
    assertThat(json("collect", "parts", "--out", path("rest.csv")))
        .containsExactly("{\"collected\":3,\"delivered\":2,\"failed\":1}");

    assertThat(folder.resolve("rest.csv"))
        .usingCharset("UTF-8")
        .hasContent("sku,price,note\na,1000.50,Malmö\nb,2,");
    assertThat(column("state")).containsExactly("REPROCESSED", "REPROCESSED", "NEW");
    assertThat(Files.exists(folder.resolve("home"))).isEqualTo(database == TestDatabase.H2);
  }

  @Test
  void cancelledFileIsABatchUntilACorrectedProfileReadsIt() throws IOException {
    String file = write("short.csv", "sku\na\n");

    Run ingest = run("ingest", path("parts.yaml"), file, "--out", path("good.csv")).exits(1);
    assertThat(ingest.err)
        .contains("short.csv was cancelled, and is kept as batch 1. DECODE_FAILED");
    assertThat(ingest.out).startsWith("No file could be ingested");
    assertThat(folder.resolve("good.csv")).doesNotExist();
    assertThat(run("search", "parts", "--batches").out).contains("DECODE_FAILED", "short.csv");
    assertThat(run("show", "1").out).startsWith("Batch 1 of parts");
    run("reprocess", "parts", "--batches", "--all").exits(0);
    run("collect", "parts", "--batches", "--out", path("rest.csv")).exits(1);

    String lenient = write("lenient.yaml", PROFILE.replace("min: 0", "allowEmpty: true"));
    run("reprocess", lenient, "--batches", "--all").exits(0);
    assertThat(run("collect", "parts", "--batches", "--out", path("rest.csv")).exits(0).lines())
        .contains("rows read 1", "rows delivered 1", "rows quarantined 0");
    assertThat(folder.resolve("rest.csv")).hasContent("sku\na");
  }

  @Test
  void earlierVersionOfAProfileIsPointedOut() throws IOException {
    ingest();
    assertThat(run("search", write("new.yaml", PROFILE + "# newer\n"), "--count").err).isEmpty();

    assertThat(run("search", path("parts.yaml"), "--count").exits(0).err)
        .contains("parts.yaml is an earlier version of the profile parts");
  }
}
