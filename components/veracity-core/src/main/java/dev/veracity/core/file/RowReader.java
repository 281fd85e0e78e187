package dev.veracity.core.file;

import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.UnreadableTextException;
import dev.veracity.core.profile.FileSettings.Format;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackReader;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** Reads the rows of a file in one pass, telling its format from its content. */
public final class RowReader {
  static final int HEAD_CHARS = 1 << 16;

  private static final Pattern MARKUP =
      Pattern.compile("\\s*+<(\\?xml|!doctype|html)\\b", Pattern.CASE_INSENSITIVE);

  private final Layout layout;
  private final RowHandler handler;
  private final Consumer<String> remarks;
  private long rowsRead;

  private RowReader(Layout layout, RowHandler handler, Consumer<String> remarks) {
    this.remarks = remarks;
    this.layout = layout;
    this.handler = handler;
  }

  /**
   * Hands every row to the handler, whose exceptions pass through unchanged. A fault can come to
   * light after rows were handed on, so they count only once this returns.
   *
   * @param bytesDone is told the position in the file now and then, and its size at the end
   * @throws CancelBatchException for a fault that puts the rest of the file in doubt
   * @throws java.io.UncheckedIOException if the disk fails
   */
  public static void read(
      InputFile file, Layout layout, RowHandler handler, LongConsumer bytesDone) {
    read(file, layout, handler, remark -> {}, bytesDone);
  }

  /** The same, and tells in a sentence of each sheet that is left out without being asked for. */
  public static void read(
      InputFile file,
      Layout layout,
      RowHandler handler,
      Consumer<String> remarks,
      LongConsumer bytesDone) {
    new Unpacker(file, bytesDone, new RowReader(layout, handler, remarks).new Contents()).unpack();
    bytesDone.accept(file.size());
  }

  private void readTable(String name, Trailer.Table table) throws IOException {
    Trailer.readAbove(
        layout.settings().trailer(),
        table,
        (body, line) -> handler.accept(new SourceRow(++rowsRead, name, line, body)));
  }

  private void readText(String name, InputStream bytes, ObjLongConsumer<Body> rows)
      throws IOException {
    PushbackReader text =
        new PushbackReader(new TextReader(bytes, layout.settings().encoding()), HEAD_CHARS);
    char[] start = new char[HEAD_CHARS];
    int length = IOUtils.read(text, start);
    text.unread(start, 0, length);
    String head = new String(start, 0, length);

    Format stated = layout.settings().format();
    Format format = stated != null ? stated : formatOf(name, head);
    if (format == Format.JSON_LINES) {
      JsonLines.read(text, rows);
    } else if (format == Format.JSON) {
      JsonValues.read(text, rows);
    } else {
      CsvTable.read(text, HeaderFinder.find(head, layout), layout, rows);
    }
  }

  private Format formatOf(String name, String head) throws UnreadableTextException {
    if (MARKUP.matcher(head).lookingAt()) {
      throw new UnreadableTextException(1, "this is XML or HTML. " + Signature.FIX);
    } else if (layout.isByPlace()) {
      // Its first cell is a value, which can start as JSON does.
      return Format.TABLE;
    } else if (JsonLines.recognizes(name, head)) {
      return Format.JSON_LINES;
    }
    return JsonValues.recognizes(head) ? Format.JSON : Format.TABLE;
  }

  private final class Contents implements Unpacker.Contents {
    @Override
    public void text(String name, InputStream bytes) throws IOException {
      readTable(name, rows -> readText(name, bytes, rows));
    }

    @Override
    public void workbook(String prefix, Workbook.Parts parts) throws IOException {
      Workbook.read(parts, layout, (sheet, table) -> readTable(prefix + sheet, table))
          .forEach(remarks);
    }
  }
}
