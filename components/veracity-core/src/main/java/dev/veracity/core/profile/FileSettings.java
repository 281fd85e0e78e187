package dev.veracity.core.profile;

import static java.util.stream.Collectors.toUnmodifiableList;

import com.google.re2j.Pattern;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Dialect;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.Nullable;

/** What a type states about its files. A setting that is null is left to detection. */
public final class FileSettings {
  /** The kinds of text. A workbook is always known by its content. */
  public enum Format {
    TABLE,
    JSON,
    JSON_LINES
  }

  public static final FileSettings DETECTED =
      new FileSettings(new Setting("", 0, Setting.Kind.MAP, "", List.of(), Map.of()), List.of());

  @Nullable private final Format format;
  @Nullable private final Charset encoding;
  @Nullable private final Character delimiter;
  private final char quote;
  @Nullable private final Integer headerLine;
  private final List<String> columns;
  private final List<Integer> widths;
  @Nullable private final String sheet;
  @Nullable private final Pattern trailer;

  FileSettings(Setting file, List<Field> fields) {
    format = file.optional("format", FileSettings::format);
    encoding = file.optional("encoding", FileSettings::charset);
    delimiter = file.optional("delimiter", text -> text.equals("tab") ? '\t' : character(text));
    quote = file.has("quote") ? file.get("quote").as(FileSettings::quote) : '"';
    if (delimiter != null && delimiter == quote) {
      throw file.get("delimiter").error("the delimiter is also the quote. Change one of them.");
    }
    headerLine = file.optional("header", FileSettings::line);
    widths =
        file.elements("widths").stream()
            .map(width -> width.as(Integer::valueOf))
            .collect(toUnmodifiableList());
    if (!widths.isEmpty() && (file.has("delimiter") || file.has("quote"))) {
      throw file.get("widths")
          .error("fixed widths have no delimiter or quote. Remove one setting or the other.");
    }
    boolean byPlace = !widths.isEmpty() || (file.has("header") && headerLine == null);
    columns = file.has("columns") || byPlace ? columns(file, fields) : List.of();
    if (!widths.isEmpty() && widths.size() != columns.size()) {
      throw file.get("widths")
          .error(
              String.format(
                  "there are %d widths for %d columns. Give one for each field, or list the"
                      + " file's columns in 'columns'.",
                  widths.size(), columns.size()));
    }
    sheet = file.optional("sheet", name -> name);
    trailer = file.optional("trailer", Field::compile);
  }

  private FileSettings(FileSettings whole) {
    format = null;
    encoding = null;
    delimiter = whole.delimiter;
    quote = whole.quote;
    headerLine = null;
    columns = whole.columns;
    widths = whole.widths;
    sheet = null;
    trailer = null;
  }

  /** Only how a row is split, for rows that were copied out of their file. */
  public FileSettings ofRows() {
    return new FileSettings(this);
  }

  @Nullable
  public Format format() {
    return format;
  }

  @Nullable
  public Charset encoding() {
    return encoding;
  }

  @Nullable
  public Character delimiter() {
    return delimiter;
  }

  /** The stated quote and widths, with the delimiter that was stated or found. */
  public Dialect dialect(char found, boolean spaced) {
    return new Dialect(found, quote, spaced, widths);
  }

  @Nullable
  public Integer headerLine() {
    return headerLine;
  }

  /** The names of the columns by their place, or none if a header names them. */
  public List<String> columns() {
    return columns;
  }

  @Nullable
  public String sheet() {
    return sheet;
  }

  /** How the last row starts. Its first group, if it has one, is the number of rows above. */
  @Nullable
  public Pattern trailer() {
    return trailer;
  }

  private static List<String> columns(Setting file, List<Field> fields) {
    if (!file.has("columns")) {
      return fields.stream().map(Field::name).collect(toUnmodifiableList());
    }
    List<String> names =
        file.elements("columns").stream().map(Setting::text).collect(toUnmodifiableList());
    if (Set.copyOf(names).size() < names.size()) {
      throw file.get("columns").error("a column is listed twice. Give each its own name.");
    }
    return names;
  }

  private static Format format(String word) {
    return word.equals("table")
        ? Format.TABLE
        : word.equals("json") ? Format.JSON : Format.JSON_LINES;
  }

  private static Charset charset(String name) {
    try {
      return Charset.forName(name);
    } catch (IllegalArgumentException e) {
      throw new UsageException(
          "'" + name + "' is not an encoding. Use a name such as UTF-8 or windows-1250.", e);
    }
  }

  private static char quote(String text) {
    return text.equals("none") ? Dialect.NO_QUOTE : character(text);
  }

  private static char character(String text) {
    if (text.length() != 1 || text.equals("\n") || text.equals("\r")) {
      throw new UsageException(
          "'" + text + "' is not a single character. Write one in quotes, such as \";\".");
    }
    return text.charAt(0);
  }

  @Nullable
  private static Integer line(String text) {
    if (!text.matches("none|[1-9][0-9]{0,8}")) {
      throw new UsageException("'header' can't be '" + text + "'. Use a line's number, or none.");
    }
    return text.equals("none") ? null : Integer.valueOf(text);
  }
}
