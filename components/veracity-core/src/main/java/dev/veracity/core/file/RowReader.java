package dev.veracity.core.file;

import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.UnreadableTextException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackReader;
import java.util.function.LongConsumer;
import java.util.function.ObjLongConsumer;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/** Reads the rows of a file in one pass, telling its format from its content. */
public final class RowReader {
  private static final int HEAD_CHARS = 1 << 16;
  private static final Pattern MARKUP =
      Pattern.compile("\\s*+<(\\?xml|!doctype|html)\\b", Pattern.CASE_INSENSITIVE);

  private final Layout layout;
  private final RowHandler handler;
  private long rowsRead;

  private RowReader(Layout layout, RowHandler handler) {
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
    new Unpacker(file, bytesDone, new RowReader(layout, handler)::readTable).unpack();
    bytesDone.accept(file.size());
  }

  private void readTable(String table, InputStream bytes) throws IOException {
    ObjLongConsumer<Body> rows =
        (body, line) -> handler.accept(new SourceRow(++rowsRead, table, line, body));
    PushbackReader text = new PushbackReader(new TextReader(bytes), HEAD_CHARS);
    char[] start = new char[HEAD_CHARS];
    int length = IOUtils.read(text, start);
    text.unread(start, 0, length);
    String head = new String(start, 0, length);

    if (MARKUP.matcher(head).lookingAt()) {
      throw new UnreadableTextException(1, "this is XML or HTML. " + Signature.FIX);
    } else if (JsonLines.recognizes(table, head)) {
      JsonLines.read(text, rows);
    } else if (JsonValues.recognizes(head)) {
      JsonValues.read(text, rows);
    } else {
      CsvTable.read(text, HeaderFinder.find(head, layout), layout, rows);
    }
  }
}
