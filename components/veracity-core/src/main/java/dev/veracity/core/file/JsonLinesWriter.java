package dev.veracity.core.file;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.Json;
import dev.veracity.core.message.Row;
import dev.veracity.core.message.Xml;
import java.io.IOException;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** Writes each body as one line of JSON. */
final class JsonLinesWriter implements BodyWriter {
  private static final JsonStringEncoder ESCAPES = JsonStringEncoder.getInstance();

  private final Draft draft;

  JsonLinesWriter(Draft draft) {
    this.draft = draft;
  }

  @Override
  public void write(Body body) throws IOException {
    StringBuilder line = draft.line();
    if (!body.hasFields() || Xml.isIn(body)) {
      line.append(Json.write(Collections.singletonMap(WHOLE_BODY, Xml.wholeOrPayload(body))));
    } else if (body instanceof Row) {
      append((Row) body, line);
    } else if (body instanceof EncodedBody) {
      // Valid JSON has line breaks only between its tokens.
      String json = Objects.requireNonNull(body.text()).replace("\r", "").replace("\n", "");
      line.append(json.startsWith("\uFEFF") ? json.substring(1) : json);
    } else {
      line.append(Json.write(body.payload()));
    }
    draft.endLine();
  }

  private static void append(Row row, StringBuilder line) {
    List<String> names = row.columns().names();
    line.append('{');
    for (int i = 0; i < names.size(); i++) {
      ESCAPES.quoteAsString(names.get(i), line.append(i == 0 ? "\"" : ",\""));
      ESCAPES.quoteAsString(row.cell(i), line.append("\":\""));
      line.append('"');
    }
    line.append('}');
  }

  @Override
  public Draft complete(List<String> expectedColumns) {
    return draft;
  }
}
