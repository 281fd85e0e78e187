package dev.veracity.core.file;

/** Takes the rows of a file, in order, on the thread that reads it. */
@FunctionalInterface
public interface RowHandler {
  void accept(SourceRow row);
}
