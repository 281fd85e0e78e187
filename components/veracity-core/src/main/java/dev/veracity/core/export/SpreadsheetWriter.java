package dev.veracity.core.export;

import dev.veracity.core.expression.Numbers;
import dev.veracity.core.message.Values;
import java.io.IOException;
import java.io.Writer;
import java.util.Collection;

/** Writes CSV that is safe to open in a spreadsheet: text stays text, and numbers stay numbers. */
final class SpreadsheetWriter {
  private final Writer out;
  private final String delimiter;
  private final String needQuotes;

  SpreadsheetWriter(Writer out, String delimiter) throws IOException {
    this.out = out;
    this.delimiter = delimiter;
    // A spreadsheet may cut at its own delimiter, whichever was chosen, and so start a new cell.
    this.needQuotes = delimiter + "\"\r\n,;\t";
    // Without the mark, Excel reads UTF-8 in the machine's code page.
    out.write('\uFEFF');
  }

  void write(Collection<?> values) throws IOException {
    String before = "";
    for (Object value : values) {
      String cell = value == null ? "" : harmless(Values.text(value));
      boolean quoted =
          cell.chars().anyMatch(c -> needQuotes.indexOf(c) >= 0)
              || (cell.isEmpty() && values.size() == 1);
      out.append(before).append(quoted ? '"' + cell.replace("\"", "\"\"") + '"' : cell);
      before = delimiter;
    }
    out.write("\r\n");
  }

  private static String harmless(String cell) {
    String start = cell.stripLeading();
    boolean formula =
        !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 && Numbers.read(cell) == null;
    return formula ? "'" + cell : cell;
  }
}
