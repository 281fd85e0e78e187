package dev.veracity.core.file;

import static dev.veracity.core.message.CsvScanner.MAX_ROW_CHARS;

import dev.veracity.core.message.Body;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.UnreadableTextException;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.util.function.ObjLongConsumer;
import java.util.regex.Pattern;
import org.apache.commons.io.input.ProxyReader;

/** Reads one body from each line that isn't blank, whether or not it is valid JSON. */
final class JsonLines extends ProxyReader {
  private static final Pattern NAME =
      Pattern.compile("\\.(jsonl|ndjson)(\\.gz)?$", Pattern.CASE_INSENSITIVE);

  /** An object with more than its brace on the line, or two lines that each hold an array. */
  private static final Pattern START =
      Pattern.compile("\\s*+(\\{\\h*+\\S|\\[[^\\r\\n]*]\\h*+[\\r\\n]\\s*+\\[[-\\[\\]{\"0-9])");

  private static final int READ_AHEAD = 8192;

  private long line = 1;
  private int charsSinceLine;

  private JsonLines(Reader text) {
    super(text);
  }

  /** The name only counts where the first line is too broken to tell. */
  static boolean recognizes(String name, String head) {
    return START.matcher(head).lookingAt()
        || (NAME.matcher(name).find() && !JsonValues.recognizes(head));
  }

  static void read(Reader text, ObjLongConsumer<Body> rows) throws IOException {
    new JsonLines(text).readAll(rows);
  }

  private void readAll(ObjLongConsumer<Body> rows) throws IOException {
    BufferedReader lines = new BufferedReader(this, READ_AHEAD);
    for (String json; (json = lines.readLine()) != null; line++) {
      checkLength(json.length());
      charsSinceLine = 0;
      if (!json.isBlank()) {
        rows.accept(EncodedBody.ofText(json), line);
      }
    }
  }

  /** Stops an endless line before it fills the heap. */
  @Override
  protected void afterRead(int count) throws IOException {
    charsSinceLine += count;
    checkLength(charsSinceLine - 2 * READ_AHEAD);
  }

  private void checkLength(int length) throws UnreadableTextException {
    if (length > MAX_ROW_CHARS) {
      throw JsonValues.tooLong(line);
    }
  }
}
