package dev.veracity.benchmarks.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.FileOutputStream;
import java.io.IOException;
import java.nio.file.Path;

/** The CSV file of good rows, which is on the disk once it is closed. */
final class GoodRows implements Closeable {
  private static final int BUFFER = 1 << 16;

  private final FileOutputStream file;
  private final StringBuilder text = new StringBuilder();

  GoodRows(Path path) throws IOException {
    file = new FileOutputStream(path.toFile());
    write(CallChecks.COLUMNS.toArray(new String[0]));
  }

  void write(String[] row) throws IOException {
    for (String cell : row) {
      if (needsQuotes(cell)) {
        text.append('"').append(cell.replace("\"", "\"\"")).append('"');
      } else {
        text.append(cell);
      }
      text.append(',');
    }
    text.setCharAt(text.length() - 1, '\n');
    if (text.length() >= BUFFER) {
      flush();
    }
  }

  private static boolean needsQuotes(String cell) {
    for (int at = 0; at < cell.length(); at++) {
      char c = cell.charAt(at);
      if (c <= ',' && (c == ',' || c == '"' || c == '\n' || c == '\r')) {
        return true;
      }
    }
    return false;
  }

  private void flush() throws IOException {
    file.write(text.toString().getBytes(UTF_8));
    text.setLength(0);
  }

  @Override
  public void close() throws IOException {
    try (file) {
      flush();
      file.getFD().sync();
    }
  }
}
