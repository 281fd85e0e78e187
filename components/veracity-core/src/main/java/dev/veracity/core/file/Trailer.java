package dev.veracity.core.file;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.UnreadableTextException;
import java.io.IOException;
import java.util.Objects;
import java.util.function.ObjLongConsumer;
import javax.annotation.Nullable;

/** Holds back the last row of a table, which must be its trailer, and checks the count in it. */
final class Trailer implements ObjLongConsumer<Body> {
  /** Hands on each row of one table, with its line. */
  interface Table {
    void read(ObjLongConsumer<Body> rows) throws IOException;
  }

  private final ObjLongConsumer<Body> rows;
  @Nullable private Body last;
  private long line = 1;
  private long count;

  private Trailer(ObjLongConsumer<Body> rows) {
    this.rows = rows;
  }

  /** With no pattern, the rows pass straight through. */
  static void readAbove(@Nullable Pattern pattern, Table table, ObjLongConsumer<Body> rows)
      throws IOException {
    if (pattern == null) {
      table.read(rows);
      return;
    }
    Trailer trailer = new Trailer(rows);
    table.read(trailer);
    trailer.check(pattern);
  }

  @Override
  public void accept(Body body, long bodyLine) {
    if (last != null) {
      count++;
      rows.accept(last, line);
    }
    last = body;
    line = bodyLine;
  }

  private void check(Pattern pattern) throws UnreadableTextException {
    Matcher trailer = pattern.matcher(last == null ? "" : Objects.toString(last.text(), ""));
    if (last == null || !trailer.lookingAt()) {
      throw new UnreadableTextException(
          line,
          "the last row is not the trailer that the profile describes, so the file may be cut"
              + " short. Get a whole copy, or correct the 'trailer' setting.");
    }
    if (trailer.groupCount() == 0) {
      return;
    }
    String stated = Objects.toString(trailer.group(1), "").strip();
    if (!stated.matches("0*[0-9]{1,18}")) {
      throw new UnreadableTextException(
          line, "the trailer's count is not a number. Put only the digits in its pattern's group.");
    }
    if (Long.parseLong(stated) != count) {
      throw new UnreadableTextException(
          line,
          String.format(
              "the trailer counts %s rows, but there are %s. Get a whole copy, or correct the"
                  + " trailer.",
              Long.parseLong(stated), count));
    }
  }
}
