package dev.veracity.camel.promise;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The files and messages that an {@link Application} is fed. Each input's id is its sku. */
final class Inputs {
  static final int BAD_PRICE = -1;

  private final Path folder;

  Inputs(Path folder) {
    this.folder = folder;
  }

  /** Even files go to Veracity's reader, and odd ones to camel-csv and a split. */
  Path inbox(int file) {
    return folder.resolve(file % 2 == 0 ? "read" : "split");
  }

  boolean isWaiting(int file) {
    return Files.exists(inbox(file).resolve(file + ".csv"));
  }

  /** How many files have been dropped, acknowledged or not. */
  int files() {
    int file = 0;
    while (isWaiting(file) || Files.exists(inbox(file).resolve("done/" + file + ".csv"))) {
      file++;
    }
    return file;
  }

  void drop(int file) throws IOException {
    StringBuilder text = new StringBuilder("sku,price\n");
    for (int row = 0; row < rowsIn(file); row++) {
      text.append(sku(file, row)).append(',').append(isGood(row) ? 1 : BAD_PRICE).append('\n');
    }
    Files.move(
        Files.writeString(folder.resolve("next.csv"), text),
        Files.createDirectories(inbox(file)).resolve(file + ".csv"));
  }

  static List<String> rows(int file, boolean good) {
    return IntStream.range(0, rowsIn(file))
        .filter(row -> isGood(row) == good)
        .mapToObj(row -> sku(file, row))
        .collect(Collectors.toList());
  }

  static String message(String topic, int partition, long offset) {
    return topic + "/" + partition + "/" + offset;
  }

  /**
   * Half of the sources name a position and send again what was not acknowledged, as Kafka does.
   */
  static Map<String, Object> positionOf(String message) {
    String[] parts = message.split("/");
    return Integer.parseInt(parts[1]) % 2 == 1
        ? Map.of()
        : Map.of("kafka.TOPIC", parts[0], "kafka.PARTITION", parts[1], "kafka.OFFSET", parts[2]);
  }

  /** The larger has too many bad rows for one write. */
  private static int rowsIn(int file) {
    return file % 2 == 0 ? 5000 : 500;
  }

  private static boolean isGood(int row) {
    return row % 10 == 9;
  }

  private static String sku(int file, int row) {
    return "f" + file + "-" + row;
  }
}
