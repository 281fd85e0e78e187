package dev.veracity.benchmarks;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.veracity.benchmarks.baseline.DeadLetterIngest;
import dev.veracity.benchmarks.baseline.RejectTable;
import dev.veracity.benchmarks.baseline.TunedIngest;
import dev.veracity.cli.demo.CallRecords;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;

/** Reads a file of call records, stores the bad rows and writes the good ones to a file. */
final class FileIngest implements Comparison {
  private static final long SEED = 2021;
  private static final String OUT = "out/calls.csv";

  private final int rows;
  private final int badPercent;
  private final boolean withDeadLetter;
  private final Processes processes;
  private final Path input;
  private final long inputBytes;
  private final GoodRowDigest good;

  FileIngest(int rows, int badPercent, boolean withDeadLetter, Processes processes, Path work)
      throws Exception {
    this.rows = rows;
    this.badPercent = badPercent;
    this.withDeadLetter = withDeadLetter;
    this.processes = processes;
    input = Files.createTempDirectory(work, "input").resolve("calls.csv");
    CallRecords.write(input, rows, badPercent / 100.0, SEED);
    // Or the first contender to sync might wait for these bytes as well.
    try (FileChannel written = FileChannel.open(input, StandardOpenOption.WRITE)) {
      written.force(true);
    }
    inputBytes = Files.size(input);
    good = GoodRowDigest.ofInput(input);
  }

  @Override
  public String name() {
    return String.format(Locale.ROOT, "ingest %,d rows, %d%% bad", rows, badPercent);
  }

  @Override
  public long inputBytes() {
    return inputBytes;
  }

  @Override
  public boolean includes(Contender contender) {
    return withDeadLetter || contender != Contender.DEAD_LETTER;
  }

  @Override
  public List<String> prepare(Contender contender, Path folder, String url) throws Exception {
    Path inbox = Files.createDirectory(folder.resolve("in"));
    Path file = Files.createLink(inbox.resolve(input.getFileName()), input);
    Path out = folder.resolve(OUT);
    Path outbox = Files.createDirectory(out.getParent());
    Path profile = folder.resolve("calls.yaml");
    try (InputStream yaml = CallRecords.class.getResourceAsStream("calls.yaml")) {
      Files.copy(yaml, profile);
    }
    switch (contender) {
      case CLI:
        return processes.commandLine("ingest", profile, file, "--out", out, "--url", url);
      case TEMPLATE:
        return processes.application(TemplateIngest.class, url, inbox, outbox, profile);
      case TUNED:
        return processes.baseline(TunedIngest.class, url, inbox, out);
      case DEAD_LETTER:
        return processes.baseline(DeadLetterIngest.class, url, inbox, out);
      default:
        throw new IllegalArgumentException("No ingest for " + contender);
    }
  }

  @Override
  public void verify(Contender contender, Path folder, String url) throws Exception {
    good.verify(folder.resolve(OUT));
    long stored = stored(contender, folder, url);
    if (stored != rows - good.count()) {
      throw new IllegalStateException("Stored " + stored + " rows, not " + (rows - good.count()));
    }
  }

  private long stored(Contender contender, Path folder, String url) throws Exception {
    if (contender.isBaseline()) {
      try (RejectTable table = new RejectTable(url)) {
        return table.count();
      }
    }
    List<String> count =
        processes.commandLine("search", "calls", "--count", "--json", "--url", url);
    return new ObjectMapper().readTree(processes.run(count, folder)).required("count").asLong();
  }
}
