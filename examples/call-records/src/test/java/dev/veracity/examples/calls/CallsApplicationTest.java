package dev.veracity.examples.calls;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.camel.main.Main;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CallsApplicationTest {
  @TempDir Path work;

  @Test
  void everyCallOfTheSampleIsDeliveredButTheOneWithNoCallee() throws Exception {
    Main main = CallsApplication.create(work);
    main.start();
    try {
      await()
          .atMost(60, SECONDS)
          .until(
              () -> rows("out").size() >= 9 && Files.exists(work.resolve("inbox/done/calls.csv")));
    } finally {
      main.stop();
    }

    assertThat(rows("out")).hasSize(9);
    assertThat(String.join("\n", rows("out")))
        .contains(",2.33,EUR,", "1004,+46704445566,", ",4G,,unlimited,", ",0.13,USD,", "Malmö");
    assertThat(rows("to-check")).singleElement().asString().endsWith(",1008,EMPTY,calls.csv");
  }

  private List<String> rows(String folder) throws IOException {
    List<String> rows = new ArrayList<>();
    try (DirectoryStream<Path> files = Files.newDirectoryStream(work.resolve(folder), "*.csv")) {
      for (Path file : files) {
        Files.readAllLines(file).stream().skip(1).forEach(rows::add);
      }
    }
    return rows;
  }
}
