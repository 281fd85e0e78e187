package dev.veracity.core.export;

import dev.veracity.core.error.UsageException;

/** How an export is named and written. */
public final class ExportFormat {
  private final String name;
  private final String delimiter;
  private final boolean header;

  public ExportFormat(String name, String delimiter, boolean header) {
    if (name.isEmpty()
        || name.length() > 100
        || !name.chars().allMatch(c -> c == '-' || Character.isLetterOrDigit(c))) {
      throw new UsageException(
          "An export's name has 1 to 100 letters, digits and dashes, and no path or ending.");
    }
    if (delimiter.isEmpty()
        || delimiter.length() > 20
        || delimiter.chars().anyMatch(c -> "\"\r\n".indexOf(c) >= 0)) {
      throw new UsageException("A delimiter has 1 to 20 characters, and no quote or line break.");
    }
    this.name = name;
    this.delimiter = delimiter;
    this.header = header;
  }

  /** The name of the zip file. */
  public String fileName() {
    return name + ".zip";
  }

  String entryName() {
    return name + ".csv";
  }

  String delimiter() {
    return delimiter;
  }

  boolean header() {
    return header;
  }
}
