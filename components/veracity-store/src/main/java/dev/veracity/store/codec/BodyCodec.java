package dev.veracity.store.codec;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.FileBody;
import dev.veracity.core.message.Row;
import dev.veracity.core.message.ValueBody;
import java.nio.charset.Charset;
import java.util.function.ToIntFunction;

/** Each kind of body. A row refers to its columns by their place in the blob. */
final class BodyCodec {
  private static final int ROW = 1;
  private static final int ROW_WITH_RAW = 2;
  private static final int MALFORMED_ROW = 3;
  private static final int TEXT = 4;
  private static final int BEAN = 5;
  private static final int BYTES = 6;
  private static final int VALUE = 7;
  private static final int FILE = 8;

  private BodyCodec() {}

  static void write(Output out, Body body, ToIntFunction<Columns> places) {
    if (body instanceof Row) {
      writeRow(out, (Row) body, places);
    } else if (body instanceof EncodedBody) {
      writeEncoded(out, (EncodedBody) body);
    } else if (body instanceof ValueBody) {
      ValueCodec.write(out.code(VALUE), body.payload());
    } else if (body instanceof FileBody) {
      out.code(FILE).count(((FileBody) body).fileId()).count(((FileBody) body).size());
    } else {
      throw new StoreException("The store can't hold a body of " + body.getClass() + ".");
    }
  }

  private static void writeRow(Output out, Row row, ToIntFunction<Columns> places) {
    String raw = row.raw();
    out.code(!row.hasFields() ? MALFORMED_ROW : raw == null ? ROW : ROW_WITH_RAW);
    out.count(places.applyAsInt(row.columns()));
    if (row.hasFields()) {
      for (int i = 0, width = row.columns().names().size(); i < width; i++) {
        out.text(row.cell(i));
      }
    }
    if (raw != null) {
      out.text(raw);
    }
  }

  private static void writeEncoded(Output out, EncodedBody body) {
    String beanClass = body.beanClass();
    if (beanClass != null) {
      out.code(BEAN).text(beanClass).text((String) body.content());
    } else if (body.content() instanceof String) {
      out.code(TEXT).text((String) body.content());
    } else {
      out.code(BYTES).text(body.form().name());
      out.bytes((byte[]) body.content()).text(body.charset().name());
    }
  }

  static Body read(Input in, Columns[] tables) {
    int code = in.code();
    switch (code) {
      case ROW:
      case ROW_WITH_RAW:
        Columns columns = tables[in.count()];
        String[] cells = new String[columns.names().size()];
        for (int i = 0; i < cells.length; i++) {
          cells[i] = in.text();
        }
        return Row.of(columns, cells, code == ROW ? null : in.text());
      case MALFORMED_ROW:
        return Row.malformed(tables[in.count()], in.text());
      case TEXT:
        return EncodedBody.ofText(in.text());
      case BEAN:
        return EncodedBody.ofBean(in.text(), in.text());
      case BYTES:
        return EncodedBody.ofBytes(
            EncodedBody.Form.valueOf(in.text()), in.bytes(), Charset.forName(in.text()));
      case VALUE:
        return new ValueBody(ValueCodec.read(in));
      case FILE:
        return new FileBody(in.longCount(), in.longCount());
      default:
        throw Blobs.unknown("kind of body", code);
    }
  }
}
