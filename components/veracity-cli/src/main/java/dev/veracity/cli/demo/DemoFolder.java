package dev.veracity.cli.demo;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** The demo's files, in a folder that did not exist before. */
final class DemoFolder {
  private static final int ROWS_A_FILE = 10_000;
  private static final double BAD_SHARE = 0.06;

  private final Path root;
  private final List<String> lines;

  private DemoFolder(Path root) throws IOException {
    this.root = root;
    Path all = root.resolve("all.csv");
    CallRecords.write(all, 3 * ROWS_A_FILE, BAD_SHARE, 2021);
    this.lines = Files.readAllLines(all);
    Files.delete(all);
    Files.createDirectory(inbox());
  }

  /** Takes this name, or else the first free one with a number after it. */
  static DemoFolder create(Path wanted) throws IOException {
    for (int run = 1; ; run++) {
      Path root = run == 1 ? wanted : Path.of(wanted + "-" + run);
      try {
        Files.createDirectory(root);
      } catch (FileAlreadyExistsException taken) {
        continue;
      }
      return new DemoFolder(root);
    }
  }

  Path root() {
    return root;
  }

  Path inbox() {
    return root.resolve("inbox");
  }

  Path out() {
    return root.resolve("out");
  }

  int rows() {
    return lines.size() - 1;
  }

  Path writeProfile(String name) throws IOException {
    try (InputStream in =
        Objects.requireNonNull(DemoFolder.class.getResourceAsStream("calls.yaml"))) {
      String yaml = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      return Files.writeString(
          root.resolve(name + ".yaml"), yaml.replace("\nname: calls\n", "\nname: " + name + "\n"));
    }
  }

  /** Three files arrive: a plain one, a zip, and one that is cut off inside a quoted cell. */
  int receiveFiles() throws IOException {
    receive("calls-1.csv", part(0));

    Path hidden = inbox().resolve(".incoming");
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(hidden))) {
      zip.putNextEntry(new ZipEntry("calls-2.csv"));
      zip.write(part(1).getBytes(StandardCharsets.UTF_8));
    }
    Files.move(hidden, inbox().resolve("calls-2.zip"));

    String whole = part(2);
    receive("calls-3.csv", whole.substring(0, whole.indexOf("redialled", whole.length() / 2)));
    return 3;
  }

  void receiveIntactCopy() throws IOException {
    receive("calls-3.csv", part(2));
  }

  /** Counted in the files themselves. No made-up cell holds a line break. */
  long rowsWritten() throws IOException {
    long rows = 0;
    try (Stream<Path> files = Files.list(out())) {
      for (Path file : files.collect(Collectors.toList())) {
        rows += Files.readAllLines(file).size() - 1;
      }
    }
    return rows;
  }

  private String part(int index) {
    List<String> part = new ArrayList<>(lines.subList(0, 1));
    part.addAll(lines.subList(1 + index * ROWS_A_FILE, 1 + (index + 1) * ROWS_A_FILE));
    return String.join("\n", part) + "\n";
  }

  private void receive(String name, String content) throws IOException {
    Files.move(Files.writeString(inbox().resolve(".incoming"), content), inbox().resolve(name));
  }
}
