package dev.veracity.core.search;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.veracity.core.expression.Ordering;
import dev.veracity.core.message.Json;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.PriorityQueue;
import java.util.function.Supplier;
import javax.annotation.Nullable;
import org.apache.commons.io.IOUtils;

/** Sorts any number of results in a small heap, by merging sorted runs from temporary files. */
final class Sorter implements AutoCloseable {
  private final SortOrder order;
  private final long limit;
  private final long runChars;
  private final List<Entry> run = new ArrayList<>();
  private final List<FileChannel> files = new ArrayList<>();
  private long chars;

  /** Once enough results are known, one that sorts after this can't be among the first. */
  @Nullable private List<Ordering> cutOff;

  Sorter(SortOrder order, long limit, long runChars) {
    this.order = order;
    this.limit = limit;
    this.runChars = runChars;
  }

  void add(List<Object> sortValues, Supplier<Map<String, Object>> result) {
    List<Ordering> places = SortOrder.places(sortValues);
    if (cutOff != null && order.compare(places, cutOff) > 0) {
      return;
    }
    Entry entry = new Entry(places, Json.write(sortValues), Json.write(result.get()), null);
    run.add(entry);
    chars += entry.chars();
    if (run.size() / 2 > limit) {
      sortRun();
    }
    if (chars >= runChars) {
      spill();
    }
  }

  /** The results in order, up to the limit. Closing them closes this. */
  Results results() {
    PriorityQueue<Entry> heads =
        new PriorityQueue<>(Comparator.comparing(entry -> entry.places, order));
    heads.addAll(run);
    try {
      for (FileChannel file : files) {
        advance(
            new BufferedReader(Channels.newReader(file.position(0), StandardCharsets.UTF_8)),
            heads);
      }
    } catch (IOException e) {
      throw failed(e);
    }
    return new Results(() -> take(heads), limit, this::close);
  }

  @Nullable
  @SuppressWarnings("unchecked")
  private static Map<String, Object> take(PriorityQueue<Entry> heads) {
    Entry first = heads.poll();
    if (first == null) {
      return null;
    }
    try {
      if (first.rest != null) {
        advance(first.rest, heads);
      }
      return (Map<String, Object>) Json.parseOwn(first.result);
    } catch (IOException e) {
      throw failed(e);
    }
  }

  @Override
  public void close() {
    files.forEach(IOUtils::closeQuietly);
  }

  private static void advance(BufferedReader file, PriorityQueue<Entry> heads) throws IOException {
    String values = file.readLine();
    if (values != null) {
      List<Ordering> places =
          SortOrder.places((List<?>) Objects.requireNonNull(Json.parseOwn(values)));
      heads.add(new Entry(places, values, file.readLine(), file));
    }
  }

  private void sortRun() {
    run.sort(Comparator.comparing(entry -> entry.places, order));
    if (run.size() >= limit) {
      run.subList((int) limit, run.size()).clear();
      cutOff = run.get(run.size() - 1).places;
      chars = run.stream().mapToLong(Entry::chars).sum();
    }
  }

  private void spill() {
    sortRun();
    try {
      FileChannel file =
          FileChannel.open(
              Files.createTempFile("veracity-sort-", null), READ, WRITE, DELETE_ON_CLOSE);
      files.add(file);
      BufferedWriter writer =
          new BufferedWriter(
              new OutputStreamWriter(Channels.newOutputStream(file), StandardCharsets.UTF_8));
      for (Entry entry : run) {
        writer.append(entry.values).append('\n').append(entry.result).append('\n');
      }
      writer.flush();
    } catch (IOException e) {
      throw failed(e);
    }
    run.clear();
    chars = 0;
  }

  private static UncheckedIOException failed(IOException e) {
    return new UncheckedIOException(
        "Sorting needs room in the temporary folder: " + e.getMessage(), e);
  }

  private static final class Entry {
    private static final int OVERHEAD = 300;

    final List<Ordering> places;
    final String values;
    final String result;
    @Nullable final BufferedReader rest;

    Entry(List<Ordering> places, String values, String result, @Nullable BufferedReader rest) {
      this.places = places;
      this.values = values;
      this.result = result;
      this.rest = rest;
    }

    long chars() {
      return (long) OVERHEAD + values.length() + result.length();
    }
  }
}
