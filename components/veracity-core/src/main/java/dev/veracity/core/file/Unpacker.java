package dev.veracity.core.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.message.UnreadableTextException;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import javax.annotation.Nullable;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.input.ProxyInputStream;

/**
 * Opens each table of a file or archive as a stream. Only a workbook inside an archive is copied to
 * disk, as a zip can be read only from its end.
 */
final class Unpacker {
  /** Reads what a file holds. */
  interface Contents {
    /** Reads one table to its end. */
    void text(String table, InputStream bytes) throws IOException;

    /** The names of its tables start with {@code prefix}. */
    void workbook(String prefix, Workbook.Parts parts) throws IOException;
  }

  static final int MAX_ENTRIES = 100_000;

  private static final long ALWAYS_UNPACKED_BYTES = 512L << 20;
  private static final long UNMEASURED_BYTES = 1 << 20;
  private static final int MAX_RATIO = 200;
  private static final Pattern CLUTTER =
      Pattern.compile(
          "(^|[/\\\\])(__MACOSX[/\\\\]|(\\.DS_Store|Thumbs\\.db|desktop\\.ini|~\\$[^/\\\\]*\\.xls.|\\._[^/\\\\]*|)\\z)");

  private final InputFile file;
  private final LongConsumer bytesDone;
  private final Contents contents;
  @Nullable private Unpacker outer;
  private long position;
  private long reported;
  private long unpacked;
  private boolean measured;

  Unpacker(InputFile file, LongConsumer bytesDone, Contents contents) {
    this.file = file;
    this.bytesDone = bytesDone;
    this.contents = contents;
  }

  void unpack() {
    try (InputStream disk = Files.newInputStream(file.path())) {
      BufferedInputStream in =
          new BufferedInputStream(new WatchedStream(disk, file, e -> true, this::advance));
      if (Signature.of(in) == Signature.ZIP) {
        position = 0;
        readZip();
      } else {
        readTable(file.name(), file.name(), in);
      }
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private RuntimeException failure(IOException e) {
    if (e instanceof WorkbookFault) {
      return cancel(file.name(), String.valueOf(e.getMessage()));
    }
    return isDamage(e) ? damaged(file.name(), e) : file.diskFailure(e);
  }

  private void readZip() throws IOException {
    try (ZipFile zip = openZip()) {
      List<ZipEntry> entries = entriesOf(zip);
      if (isWorkbook(zip)) {
        measured = true;
        contents.workbook("", new Parts(zip, entries));
        return;
      }
      for (ZipEntry entry : entries) {
        String place = placeOf(entry);
        readEntry(
            zip,
            entry,
            place,
            in -> readTable(entry.getName(), place, new BufferedInputStream(in)));
      }
    }
  }

  private static boolean isWorkbook(ZipFile zip) {
    return zip.getEntry("[Content_Types].xml") != null;
  }

  /** What it unpacks to counts towards this archive's limit, so nesting gains a bomb nothing. */
  private void readInnerZip(String table, String place, InputStream in) {
    InputStream bytes =
        new ProxyInputStream(in) {
          @Override
          protected void handleIOException(IOException e) {
            throw damaged(place, e);
          }
        };
    InputFile.spool(
        bytes,
        place,
        copy -> {
          Unpacker inner = new Unpacker(copy, done -> {}, contents);
          inner.outer = this;
          inner.readAsWorkbook(table);
          return copy;
        });
  }

  private void readAsWorkbook(String table) {
    try (ZipFile zip = openZip()) {
      List<ZipEntry> entries = entriesOf(zip);
      if (!isWorkbook(zip)) {
        throw notRead(file.name(), Signature.ZIP.description());
      }
      contents.workbook(table + "/", new Parts(zip, entries));
    } catch (IOException e) {
      throw failure(e);
    }
  }

  /** Names that aren't UTF-8 are in the format's old code page, which takes any bytes. */
  private ZipFile openZip() throws IOException {
    try {
      return openZip(UTF_8);
    } catch (ZipException notUtf8) {
      return openZip(Charset.forName("IBM437"));
    }
  }

  private ZipFile openZip(Charset names) throws IOException {
    ZipFile zip = new ZipFile(file.path().toFile(), names);
    try {
      // Some names and comments are only decoded when they are listed.
      zip.stream().limit(MAX_ENTRIES).forEach(ZipEntry::getName);
      return zip;
    } catch (IllegalArgumentException undecodable) {
      zip.close();
      throw new ZipException("an entry's name is not valid");
    }
  }

  private List<ZipEntry> entriesOf(ZipFile zip) {
    if (zip.size() > MAX_ENTRIES) {
      throw cancel(
          file.name(), "it has more than " + MAX_ENTRIES + " entries, the limit. Split it up.");
    }
    if (zip.getEntry("mimetype") != null && zip.getEntry("content.xml") != null) {
      throw notRead(file.name(), "an OpenDocument file (ods)");
    }
    List<ZipEntry> entries = new ArrayList<>();
    zip.stream().filter(entry -> !CLUTTER.matcher(entry.getName()).find()).forEach(entries::add);
    Set<String> names = new HashSet<>();
    long declared = 0;
    for (ZipEntry entry : entries) {
      if (!names.add(entry.getName())) {
        throw cancel(placeOf(entry), "two entries have this name. Rename one, or remove it.");
      }
      declared += entry.getSize();
      checkUnpacked(declared);
    }
    return entries;
  }

  private void readEntry(ZipFile zip, ZipEntry entry, String place, Workbook.PartReader reader)
      throws IOException {
    long end = position + entry.getCompressedSize();
    double ratio = (double) entry.getCompressedSize() / Math.max(1, entry.getSize());
    try (CheckedInputStream checked =
        new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
      InputStream watched =
          new WatchedStream(
              checked,
              file,
              e -> !isDamage(e),
              count -> {
                countUnpacked(count);
                advance((long) (count * ratio));
              });
      reader.read(CloseShieldInputStream.wrap(watched));
      watched.transferTo(OutputStream.nullOutputStream());
      if (checked.getChecksum().getValue() != entry.getCrc()) {
        throw damaged(place, new ZipException("its checksum does not match"));
      }
    }
    position = Math.max(position, end);
  }

  private void readTable(String table, String place, BufferedInputStream in) {
    try {
      if (Signature.of(in) != Signature.GZIP) {
        readText(table, place, in);
        return;
      }
      // The JDK's own stream ends quietly at a later member whose header is cut or damaged.
      try (InputStream gzip = new GzipCompressorInputStream(in, true)) {
        InputStream watched = new WatchedStream(gzip, file, e -> false, this::countUnpacked);
        readText(table, place, new BufferedInputStream(watched));
      }
    } catch (UnreadableTextException e) {
      throw unreadable(place, e);
    } catch (IOException e) {
      throw damaged(place, e);
    }
  }

  private void readText(String table, String place, BufferedInputStream in) throws IOException {
    Signature signature = Signature.of(in);
    if (signature == Signature.TEXT) {
      contents.text(table, in);
    } else if (signature == Signature.ZIP) {
      readInnerZip(table, place, in);
    } else {
      throw notRead(place, signature.description());
    }
  }

  private void advance(long bytes) {
    position += bytes;
    reported = Math.max(reported, Math.min(position, file.size()));
    bytesDone.accept(reported);
  }

  private void countUnpacked(int bytes) {
    if (outer != null) {
      outer.countUnpacked(bytes);
      return;
    }
    unpacked += bytes;
    checkUnpacked(unpacked);
    if (!measured && unpacked > Math.max(UNMEASURED_BYTES, position * MAX_RATIO)) {
      measured = true;
      measure();
    }
  }

  /** Unpacks with no parsing, which reaches the limit far sooner than reading rows would. */
  private void measure() {
    Unpacker trial =
        new Unpacker(
            file,
            done -> {},
            new Contents() {
              @Override
              public void text(String table, InputStream bytes) throws IOException {
                IOUtils.copyLarge(bytes, OutputStream.nullOutputStream(), new byte[1 << 16]);
              }

              @Override
              public void workbook(String prefix, Workbook.Parts parts) {}
            });
    trial.measured = true;
    trial.unpack();
  }

  private void checkUnpacked(long bytes) {
    if (outer != null) {
      outer.checkUnpacked(outer.unpacked + bytes);
      return;
    }
    long limit = Math.max(ALWAYS_UNPACKED_BYTES, file.size() * MAX_RATIO);
    if (bytes > limit) {
      throw cancel(
          file.name(),
          "it unpacks to more than "
              + (limit >> 20)
              + " MiB, the limit for an archive of its size. If you trust it, unpack it first.");
    }
  }

  private String placeOf(ZipEntry entry) {
    return file.name() + ", entry " + Names.quote(entry.getName());
  }

  private static boolean isDamage(IOException e) {
    return e instanceof ZipException || e instanceof EOFException;
  }

  private static CancelBatchException damaged(String place, IOException e) {
    String detail = e.getMessage() == null ? "it ends too soon" : e.getMessage();
    return new CancelBatchException(
        CancelBatchException.DECODE_FAILED,
        place
            + ": the archive is cut short, damaged or encrypted ("
            + detail
            + "). Get a whole copy with no password.",
        e);
  }

  private static CancelBatchException unreadable(String place, UnreadableTextException e) {
    return new CancelBatchException(
        CancelBatchException.DECODE_FAILED, place + ", " + e.getMessage(), e);
  }

  private static CancelBatchException notRead(String place, String format) {
    return cancel(place, "this is " + format + ", which Veracity does not read. " + Signature.FIX);
  }

  private static CancelBatchException cancel(String place, String causeAndFix) {
    return new CancelBatchException(CancelBatchException.DECODE_FAILED, place + ": " + causeAndFix);
  }

  private final class Parts implements Workbook.Parts {
    private final ZipFile zip;
    private final Map<String, ZipEntry> entries = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    Parts(ZipFile zip, List<ZipEntry> listed) {
      this.zip = zip;
      listed.forEach(entry -> entries.put(entry.getName().replace('\\', '/'), entry));
    }

    @Override
    public String place() {
      return file.name();
    }

    @Override
    public void read(String name, String within, Workbook.PartReader reader) {
      String place = file.name() + within;
      try {
        ZipEntry entry = entries.get(name);
        if (entry == null) {
          throw WorkbookFault.damaged();
        }
        readEntry(zip, entry, place, reader);
      } catch (WorkbookFault e) {
        throw cancel(place, String.valueOf(e.getMessage()));
      } catch (UnreadableTextException e) {
        throw unreadable(place, e);
      } catch (IOException e) {
        throw damaged(place, e);
      }
    }

    @Override
    public void countUnpacked(int bytes) {
      Unpacker.this.countUnpacked(bytes);
    }
  }
}
