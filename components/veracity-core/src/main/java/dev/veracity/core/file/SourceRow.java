package dev.veracity.core.file;

import dev.veracity.core.message.Body;

/** A row with its place in a file. */
public final class SourceRow {
  private final long number;
  private final String table;
  private final long line;
  private final Body body;

  public SourceRow(long number, String table, long line, Body body) {
    this.number = number;
    this.table = table;
    this.line = line;
    this.body = body;
  }

  /** Counts from 1 through the whole file, across the entries of an archive. */
  public long number() {
    return number;
  }

  /** The name of the zip entry, or else of the file. The rows of a table share one instance. */
  public String table() {
    return table;
  }

  /** The line of its table on which the row starts, from 1. */
  public long line() {
    return line;
  }

  public Body body() {
    return body;
  }
}
