package dev.veracity.core.file;

import static dev.veracity.core.file.Reading.cancellation;
import static dev.veracity.core.file.Reading.gzip;
import static dev.veracity.core.file.Reading.join;
import static dev.veracity.core.file.Reading.rows;
import static dev.veracity.core.file.Reading.zip;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchiveReadingTest {
  private static final String TABLE = "a,b\n1,2\n3,4\n";

  @Test
  void rowsAreNumberedThroughAllEntries() throws IOException {
    assertThat(rows(zip("z.csv", TABLE, "d/a.json", "[{}]"), Layout.ANY))
        .extracting(SourceRow::number, SourceRow::table, SourceRow::line)
        .containsExactly(tuple(1L, "z.csv", 2L), tuple(2L, "z.csv", 3L), tuple(3L, "d/a.json", 1L));
  }

  @Test
  void faultNamesItsEntry() throws IOException {
    assertThat(cancellation(zip("a.csv", TABLE, "b\u001B.csv", "a,a\n"), Layout.ANY))
        .startsWith("in.dat, entry 'b?.csv', line 1: ");
  }

  @Test
  void archiveThatIsCutAnywhereCancels() throws IOException {
    for (byte[] whole : new byte[][] {zip("a.csv", TABLE, "b.csv", TABLE), gzip(TABLE)}) {
      for (int length = 4; length < whole.length; length++) {
        assertThat(cancellation(Arrays.copyOf(whole, length), Layout.ANY)).contains("cut short");
      }
    }
  }

  @Test
  void gzipThatIsCutInALaterMembersHeaderCancels() throws IOException {
    assertThat(cancellation(join(gzip(TABLE), Arrays.copyOf(gzip(TABLE), 5)), Layout.ANY))
        .contains("cut short");
  }

  @Test
  void wrongChecksumCancels() throws IOException {
    byte[] zip = zip("a.csv", TABLE);
    zip[directoryOf(zip) + 16]++;
    byte[] gzip = gzip(TABLE);
    gzip[gzip.length - 8]++;

    assertThat(cancellation(zip, Layout.ANY)).contains("'a.csv'", "checksum");
    assertThat(cancellation(gzip, Layout.ANY)).contains("damaged");
  }

  @Test
  void twoEntriesWithOneNameCancel() throws IOException {
    String zip = new String(zip("a.csv", TABLE, "b.csv", TABLE), ISO_8859_1);

    assertThat(cancellation(zip.replace("b.csv", "a.csv").getBytes(ISO_8859_1), Layout.ANY))
        .contains("two entries");
  }

  @Test
  void entryNamedOutsideItsFolderIsOnlyAName(@TempDir Path root) throws IOException {
    Path work = Files.createDirectory(root.resolve("work"));
    Path path = Files.write(work.resolve("a.zip"), zip("../x", TABLE));

    RowReader.read(
        InputFile.of(path, "a.zip"),
        Layout.ANY,
        row -> assertThat(row.table()).isEqualTo("../x"),
        done -> {});

    try (Stream<Path> all = Files.walk(root)) {
      assertThat(all).containsExactly(root, work, path);
    }
  }

  @Test
  void archivePastALimitCancelsBeforeItIsUnpacked() throws IOException {
    byte[] bomb = zip("a.csv", TABLE);
    bomb[directoryOf(bomb) + 27] = 0x7F;
    Object[] entries =
        IntStream.rangeClosed(0, Unpacker.MAX_ENTRIES)
            .boxed()
            .flatMap(i -> Stream.of("e" + i, ""))
            .toArray();

    assertThat(cancellation(bomb, Layout.ANY)).contains("more than 512 MiB");
    assertThat(cancellation(zip(entries), Layout.ANY)).contains("100000 entries");
  }

  @Test
  void gzipPastTheLimitCancelsAfterFewOfItsRows(@TempDir Path folder) throws IOException {
    Object[] members = new Object[65];
    Arrays.fill(members, gzip("1,2\n".repeat(2 << 20)));
    InputFile bomb = InputFile.of(Files.write(folder.resolve("a.gz"), join(members)), "a.gz");
    AtomicLong read = new AtomicLong();

    assertThatThrownBy(() -> RowReader.read(bomb, Layout.ANY, r -> read.incrementAndGet(), d -> {}))
        .hasMessageContaining("a.gz: it unpacks to more than 512 MiB");
    assertThat(read.get()).isLessThan(1_000_000);
  }

  @Test
  void gzipThatIsOnlyVeryRepetitiveIsRead() throws IOException {
    assertThat(rows(gzip("a,b\n" + ("1," + "x".repeat(9999) + "\n").repeat(500)), Layout.ANY))
        .hasSize(500);
  }

  @Test
  void formatThatIsNotReadIsNamed() throws IOException {
    byte[] xls = {(byte) 0xD0, (byte) 0xCF, 0x11, (byte) 0xE0};

    assertThat(cancellation(xls, Layout.ANY)).contains("(xls)", "Save the data as xlsx");
    assertThat(cancellation(zip("a", "%PDF-1.4"), Layout.ANY)).contains("'a'", "PDF");
    assertThat(cancellation("PAR1\25\4", Layout.ANY)).contains("Parquet");
    assertThat(cancellation(zip("a", zip("b", TABLE)), Layout.ANY)).contains("inside another");
    assertThat(cancellation("<?xml version='1.0'?>\n<a/>", Layout.ANY)).contains("XML");
    assertThat(cancellation("\1\2\3\4", Layout.ANY)).contains("binary");
  }

  private static int directoryOf(byte[] zip) {
    return new String(zip, ISO_8859_1).indexOf("PK\1\2");
  }
}
