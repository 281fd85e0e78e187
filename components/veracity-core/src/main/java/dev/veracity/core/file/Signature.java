package dev.veracity.core.file;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.util.regex.Pattern;

/** What the first bytes of a file say that it is. */
enum Signature {
  ZIP("PK(\3\4|\5\6|\7\b)", "a zip archive inside another archive"),
  GZIP("\\x1F\\x8B", "a gzip archive inside another one"),
  XLS(
      "\\xD0\\xCF\\x11\\xE0",
      "an old Excel workbook (xls), one with a password, or another Office document"),
  PDF("%PDF-", "a PDF document"),
  PARQUET("PAR1\\x15", "a Parquet file"),
  AVRO("Obj\\x01", "an Avro file"),
  SQLITE("SQLite format 3\\x00", "an SQLite database"),
  TAR(".{257}ustar( {2})?\\x00", "a tar archive"),
  OTHER_ARCHIVE(
      "7z\\xBC\\xAF|Rar!\\x1A|BZh.1AY&SY|\\xFD7zXZ|\\(\\xB5/\\xFD",
      "a 7z, RAR, bzip2, xz or zstd archive"),
  IMAGE("\\x89PNG|\\xFF\\xD8\\xFF|GIF8[79]a", "an image"),
  TEXT("", "text");

  static final String FIX = "Save the data as xlsx, or as CSV or JSON, alone or in zip or gzip.";

  private static final int LENGTH = 512;

  private final Pattern start;
  private final String description;

  Signature(String start, String description) {
    this.start = Pattern.compile(start, Pattern.DOTALL);
    this.description = description;
  }

  /** Leaves the stream where it was. */
  static Signature of(BufferedInputStream in) throws IOException {
    in.mark(LENGTH);
    String head = new String(in.readNBytes(LENGTH), ISO_8859_1);
    in.reset();
    for (Signature signature : values()) {
      if (signature.start.matcher(head).lookingAt()) {
        return signature;
      }
    }
    return TEXT;
  }

  String description() {
    return description;
  }
}
