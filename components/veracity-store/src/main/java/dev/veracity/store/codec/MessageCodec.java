package dev.veracity.store.codec;

import dev.veracity.core.message.Columns;
import dev.veracity.core.message.Dialect;
import dev.veracity.core.message.Message;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.RandomAccess;
import java.util.function.ToIntFunction;
import javax.annotation.Nullable;

/**
 * The messages of one revision of a block, null where it wrote none. The messages come first; then
 * their lengths, so that each decodes alone; their columns and header maps; and where that began.
 */
public final class MessageCodec {
  private MessageCodec() {}

  public static byte[] encode(List<Message> messages) {
    Output out = new Output(256 + 128 * messages.size());
    SharedMaps.Writer headers = new SharedMaps.Writer();
    ColumnPlaces tables = new ColumnPlaces();
    int[] lengths = new int[messages.size()];
    for (int i = 0; i < lengths.length; i++) {
      Message message = messages.get(i);
      if (message != null) {
        int start = out.size();
        BodyCodec.write(out, message.body(), tables);
        out.count(headers.placeOf(message.headers()));
        lengths[i] = out.size() - start;
      }
    }
    int trailer = out.size();
    out.count(lengths.length);
    for (int length : lengths) {
      out.count(length);
    }
    tables.writeTo(out);
    headers.writeTo(out);
    return out.fixedInt(trailer).toBlob();
  }

  /** A list that decodes a message each time it is asked. */
  public static List<Message> decode(byte[] blob) {
    return new Messages(Blobs.unpack(blob));
  }

  private static final class ColumnPlaces implements ToIntFunction<Columns> {
    private final Map<Columns, Integer> places = new LinkedHashMap<>();
    @Nullable private Columns last;
    private int lastPlace;

    @Override
    public int applyAsInt(Columns columns) {
      if (!Objects.equals(columns, last)) {
        last = columns;
        lastPlace = places.computeIfAbsent(columns, key -> places.size());
      }
      return lastPlace;
    }

    void writeTo(Output out) {
      out.count(places.size());
      for (Columns columns : places.keySet()) {
        out.count(columns.names().size());
        columns.names().forEach(out::text);
        Dialect dialect = columns.dialect();
        out.count(dialect.delimiter());
        out.count(dialect.quote());
        out.count(dialect.isSpaced() ? 1 : 0);
        out.count(dialect.widths().size());
        dialect.widths().forEach(out::count);
      }
    }

    static Columns read(Input in) {
      List<String> names = new ArrayList<>();
      for (int left = in.count(); left > 0; left--) {
        names.add(in.text());
      }
      char delimiter = (char) in.count();
      char quote = (char) in.count();
      boolean spaced = in.count() == 1;
      List<Integer> widths = new ArrayList<>();
      for (int left = in.count(); left > 0; left--) {
        widths.add(in.count());
      }
      return new Columns(names, new Dialect(delimiter, quote, spaced, widths));
    }
  }

  private static final class Messages extends AbstractList<Message> implements RandomAccess {
    private final byte[] bytes;
    private final int[] starts;
    private final Columns[] tables;
    private final SharedMaps headers;

    Messages(byte[] bytes) {
      this.bytes = bytes;
      Input in = new Input(bytes, new Input(bytes, bytes.length - Integer.BYTES).fixedInt());
      starts = new int[in.count() + 1];
      for (int i = 1; i < starts.length; i++) {
        starts[i] = starts[i - 1] + in.count();
      }
      tables = new Columns[in.count()];
      for (int i = 0; i < tables.length; i++) {
        tables[i] = ColumnPlaces.read(in);
      }
      headers = new SharedMaps(in);
    }

    @Nullable
    @Override
    public Message get(int offset) {
      if (starts[offset] == starts[offset + 1]) {
        return null;
      }
      Input in = new Input(bytes, starts[offset]);
      return new Message(BodyCodec.read(in, tables), headers.get(in.count()));
    }

    @Override
    public int size() {
      return starts.length - 1;
    }
  }
}
