package dev.veracity.core.ingest;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.veracity.core.duplicate.Children;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.apache.commons.io.IOUtils;

/** The children of removed duplicates. They wait on disk for the row that is kept. */
final class Orphans implements AutoCloseable {
  /** A row must stay small enough to check and store. */
  private static final int MAX_CHARS_PER_ROW = 2 << 20;

  /** An entry starts with where the row's previous one does, its own size, and that of them all. */
  private static final int HEADER = Long.BYTES + 2 * Integer.BYTES;

  private final FileChannel file;
  /** By row, where its last entry starts, or 0. */
  private long[] last = new long[0];

  private long end = 1;

  Orphans() {
    try {
      file = FileChannel.open(Files.createTempFile("veracity", ""), READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /** Keeps the duplicate's children for that row. False if it can take no more. */
  boolean add(int keptRow, Body duplicate) {
    String json = Json.write(Children.of(duplicate));
    if (keptRow >= last.length) {
      last = Arrays.copyOf(last, keptRow + keptRow / 2 + 1);
    }
    try {
      long previous = last[keptRow];
      int total = json.length() + (previous == 0 ? 0 : read(previous, HEADER).getInt(HEADER - 4));
      if (total > MAX_CHARS_PER_ROW) {
        return false;
      }
      ByteBuffer entry = ByteBuffer.allocate(HEADER + Character.BYTES * json.length());
      entry.putLong(previous).putInt(json.length()).putInt(total).asCharBuffer().put(json);
      last[keptRow] = end;
      for (entry.rewind(); entry.hasRemaining(); ) {
        end += file.write(entry, end);
      }
      return true;
    } catch (IOException e) {
      throw failed(e);
    }
  }

  boolean waitFor(int row) {
    return row < last.length && last[row] != 0;
  }

  /** The row with the children that wait for it. */
  Body join(int row, Body body) {
    List<Object> others = new ArrayList<>();
    try {
      for (long at = last[row]; at != 0; ) {
        ByteBuffer header = read(at, HEADER);
        ByteBuffer json = read(at + HEADER, Character.BYTES * header.getInt(Long.BYTES));
        others.add(Json.members(json.asCharBuffer().toString()));
        at = header.getLong(0);
      }
    } catch (IOException e) {
      throw failed(e);
    }
    Collections.reverse(others);
    return Children.adopt(body, others);
  }

  @Override
  public void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw failed(e);
    }
  }

  private ByteBuffer read(long at, int size) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(size);
    IOUtils.readFully(file.position(at), bytes);
    return bytes.flip();
  }

  private static UncheckedIOException failed(IOException e) {
    return new UncheckedIOException(
        "Can't keep the children of duplicates in the temporary folder: " + e, e);
  }
}
