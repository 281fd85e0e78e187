package dev.veracity.core.file;

import static dev.veracity.core.message.CsvScanner.MAX_ROW_CHARS;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.Json;
import dev.veracity.core.message.UnreadableTextException;
import java.io.IOException;
import java.io.Reader;
import java.util.function.ObjLongConsumer;
import java.util.regex.Pattern;

/** Reads the elements of a JSON array, or indented objects one after another, as exact text. */
final class JsonValues extends Reader {
  private static final int MAX_DEPTH = 1000;
  private static final int READ_AHEAD = 1 << 14;

  /** More than a bracket, because a title or a column's name can start with one too. */
  private static final Pattern START =
      Pattern.compile(
          "\\s*+(\\{|\\[\\s*+([\\[\\]{\"]|(-?[0-9][-+.eE0-9]*+(?<=[0-9])|true|false|null)\\s*+,|\\z))");

  private final Reader text;

  /** What the parser has read, from {@code windowStart} on. */
  private final StringBuilder window = new StringBuilder();

  private long windowStart;
  private long valueStart;
  private long line = 1;

  private JsonValues(Reader text) {
    this.text = text;
  }

  static boolean recognizes(String head) {
    return START.matcher(head).lookingAt();
  }

  static void read(Reader text, ObjLongConsumer<Body> rows) throws IOException {
    new JsonValues(text).readAll(rows);
  }

  static UnreadableTextException tooLong(long line) {
    return new UnreadableTextException(
        line,
        "the JSON value has more than "
            + MAX_ROW_CHARS
            + " characters, which is the limit. Make each record a line or an array's element.");
  }

  private void readAll(ObjLongConsumer<Body> rows) throws IOException {
    JsonParser parser = Json.FACTORY.createParser(this);
    try (parser) {
      while (parser.nextToken() != null) {
        if (parser.currentToken() != JsonToken.START_ARRAY) {
          handOn(parser, rows);
          continue;
        }
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          handOn(parser, rows);
        }
      }
    } catch (JsonProcessingException e) {
      // Jackson's message quotes the text, which may hold a value that the profile masks.
      throw new UnreadableTextException(
          e.getLocation() == null ? line : e.getLocation().getLineNr(),
          "the JSON is broken or cut short. Correct it there, or get a whole copy.");
    }
  }

  private void handOn(JsonParser parser, ObjLongConsumer<Body> rows) throws IOException {
    valueStart = parser.getTokenLocation().getCharOffset();
    line = parser.getTokenLocation().getLineNr();
    JsonToken first = parser.currentToken();
    for (int depth = first.isStructStart() ? 1 : 0; depth > 0; ) {
      JsonToken token = parser.nextToken();
      depth += token.isStructStart() ? 1 : token.isStructEnd() ? -1 : 0;
      if (depth > MAX_DEPTH) {
        throw new UnreadableTextException(
            line, "the JSON is nested deeper than the limit of " + MAX_DEPTH + ". Flatten it.");
      }
    }
    parser.finishToken();
    long end =
        first.isStructStart() || first == JsonToken.VALUE_STRING
            ? parser.getCurrentLocation().getCharOffset()
            : valueStart + parser.getTextLength();
    if (end - valueStart > MAX_ROW_CHARS) {
      throw tooLong(line);
    }
    String json = window.substring((int) (valueStart - windowStart), (int) (end - windowStart));
    valueStart = end;
    rows.accept(EncodedBody.ofText(json), line);
  }

  @Override
  public int read(char[] target, int offset, int length) throws IOException {
    window.delete(0, (int) (valueStart - windowStart));
    windowStart = valueStart;
    if (window.length() > MAX_ROW_CHARS + READ_AHEAD) {
      throw tooLong(line);
    }
    int count = text.read(target, offset, Math.min(length, READ_AHEAD));
    window.append(target, offset, Math.max(count, 0));
    return count;
  }

  @Override
  public void close() {
    // The text belongs to the caller.
  }
}
