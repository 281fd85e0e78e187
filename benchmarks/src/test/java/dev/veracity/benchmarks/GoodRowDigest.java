package dev.veracity.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.univocity.parsers.csv.CsvParser;
import dev.veracity.benchmarks.baseline.CallChecks;
import dev.veracity.benchmarks.baseline.CsvRows;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.function.Predicate;

/** Stands for the good rows of a file: their cells and order, however they are quoted. */
final class GoodRowDigest {
  private final long count;
  private final byte[] hash;

  private GoodRowDigest(Path csv, Predicate<String[]> included) throws NoSuchAlgorithmException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    CsvParser parser = CsvRows.open(csv.toFile());
    long rows = 0;
    for (String[] row = parser.parseNext(); row != null; row = parser.parseNext()) {
      if (included.test(row)) {
        digest.update((String.join("\0", row) + "\n").getBytes(UTF_8));
        rows++;
      }
    }
    count = rows;
    hash = digest.digest();
  }

  static GoodRowDigest ofInput(Path csv) throws NoSuchAlgorithmException {
    return new GoodRowDigest(csv, row -> CallChecks.errors(row).isEmpty());
  }

  long count() {
    return count;
  }

  /** Throws unless the file holds these rows and no others. With none, it need not exist. */
  void verify(Path output) throws NoSuchAlgorithmException {
    if (count == 0 && Files.notExists(output)) {
      return;
    }
    GoodRowDigest delivered = new GoodRowDigest(output, row -> true);
    if (delivered.count != count) {
      throw new IllegalStateException("Delivered " + delivered.count + " rows, not " + count);
    }
    if (!Arrays.equals(delivered.hash, hash)) {
      throw new IllegalStateException("The delivered rows differ from the input's good rows");
    }
  }
}
