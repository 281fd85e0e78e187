package dev.veracity.benchmarks.baseline;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import java.io.File;
import java.util.Arrays;

/** Reads call records with univocity, several times as fast as camel-csv's own parser. */
public final class CsvRows {
  private CsvRows() {}

  /** A parser that stands after the header, and closes the file at its end. */
  public static CsvParser open(File file) {
    CsvParserSettings settings = new CsvParserSettings();
    settings.getFormat().setLineSeparator("\n");
    settings.setCommentProcessingEnabled(false);
    settings.trimValues(false);
    settings.setNullValue("");
    settings.setEmptyValue("");
    settings.setMaxCharsPerColumn(-1);
    settings.setReadInputOnSeparateThread(false);
    settings.setInputBufferSize(1 << 16);
    CsvParser parser = new CsvParser(settings);
    parser.beginParsing(file, UTF_8);
    if (!Arrays.equals(parser.parseNext(), CallChecks.COLUMNS.toArray())) {
      parser.stopParsing();
      throw new IllegalArgumentException(
          file + " must start with the header " + CallChecks.COLUMNS);
    }
    return parser;
  }
}
