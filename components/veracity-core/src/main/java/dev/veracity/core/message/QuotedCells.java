package dev.veracity.core.message;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import java.util.Arrays;

/** Parses a row that has quotes, with all of univocity's tidying turned off. */
final class QuotedCells {
  private final CsvParser parser;
  private final char delimiter;
  private final int capacity;

  QuotedCells(char delimiter, int capacity) {
    CsvParserSettings settings = new CsvParserSettings();
    settings.getFormat().setDelimiter(delimiter);
    settings.getFormat().setLineSeparator("\n");
    settings.setNormalizeLineEndingsWithinQuotes(false);
    settings.setCommentProcessingEnabled(false);
    settings.trimValues(false);
    settings.setNullValue("");
    settings.setEmptyValue("");
    settings.setMaxCharsPerColumn(-1);
    settings.setMaxColumns(capacity + 2);
    settings.setInputBufferSize(4096);
    settings.setReadInputOnSeparateThread(false);
    this.parser = new CsvParser(settings);
    this.delimiter = delimiter;
    this.capacity = capacity;
  }

  boolean holds(int cells) {
    return cells <= capacity;
  }

  String[] parse(String row) {
    if (!row.startsWith("\uFEFF")) {
      return parser.parseLine(row);
    }
    // At the very start, univocity would drop that character as a byte order mark.
    String[] cells = parser.parseLine(delimiter + row);
    return Arrays.copyOfRange(cells, 1, cells.length);
  }
}
