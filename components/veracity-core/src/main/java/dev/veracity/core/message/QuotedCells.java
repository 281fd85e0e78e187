package dev.veracity.core.message;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;

/** Parses a row that has quotes, with all of univocity's tidying turned off. */
final class QuotedCells {
  private final CsvParser parser;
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
    settings.setMaxColumns(capacity + 1);
    settings.setInputBufferSize(4096);
    settings.setReadInputOnSeparateThread(false);
    this.parser = new CsvParser(settings);
    this.capacity = capacity;
  }

  boolean holds(int cells) {
    return cells <= capacity;
  }

  String[] parse(String row) {
    // With no line end, univocity loses the last cell's trailing spaces.
    String line = row + '\n';
    if (line.indexOf('\0') < 0 && line.charAt(0) != '\uFEFF') {
      return parser.parseLine(line);
    }
    // It also drops a leading U+FEFF and some NULs, so those pass through it as escapes.
    String[] cells =
        parser.parseLine(
            line.replace("\1", "\1\2").replace("\0", "\1\3").replace("\uFEFF", "\1\4"));
    for (int i = 0; i < cells.length; i++) {
      cells[i] = cells[i].replace("\1\4", "\uFEFF").replace("\1\3", "\0").replace("\1\2", "\1");
    }
    return cells;
  }
}
