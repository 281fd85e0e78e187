package dev.veracity.benchmarks.baseline;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.io.SerializedString;
import java.io.CharArrayWriter;
import java.io.IOException;
import java.util.List;

/** Turns bad rows into the parameters of the insert, on one thread and for one new table. */
final class RejectEncoder {
  private final SerializedString[] names =
      CallChecks.COLUMNS.stream().map(SerializedString::new).toArray(SerializedString[]::new);
  private final CharArrayWriter text = new CharArrayWriter();
  private final JsonGenerator json;

  // Counted here because H2 commits a sequence on its own, every few rows.
  private long lastId;

  RejectEncoder() throws IOException {
    json = new JsonFactory().setRootValueSeparator(null).createGenerator(text);
  }

  Object[] encode(String fileName, long rowNumber, String[] row, List<RowError> errors)
      throws IOException {
    return new Object[] {++lastId, fileName, rowNumber, payload(row), errors(errors)};
  }

  private String payload(String[] row) throws IOException {
    if (row.length != names.length) {
      json.writeArray(row, 0, row.length);
      return take();
    }
    json.writeStartObject();
    for (int column = 0; column < row.length; column++) {
      json.writeFieldName(names[column]);
      json.writeString(row[column]);
    }
    json.writeEndObject();
    return take();
  }

  private String errors(List<RowError> errors) throws IOException {
    json.writeStartArray();
    for (RowError error : errors) {
      json.writeStartObject();
      json.writeStringField("field", error.field);
      json.writeStringField("code", error.fault.name());
      json.writeStringField("message", error.fault.message);
      json.writeEndObject();
    }
    json.writeEndArray();
    return take();
  }

  private String take() throws IOException {
    json.flush();
    String value = text.toString();
    text.reset();
    return value;
  }
}
