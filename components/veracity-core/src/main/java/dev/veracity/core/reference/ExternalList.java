package dev.veracity.core.reference;

import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.error.TargetUnavailableException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.file.Layout;
import dev.veracity.core.file.RowReader;
import dev.veracity.core.message.Body;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Rows from outside the store, such as a CSV file or an SQL query, that a profile refers to. */
public interface ExternalList {
  /** Asked every few seconds while the list is in use. It is read again when this changes. */
  Object version();

  /** Hands over each row, whose fields are its columns in their order. */
  void read(Consumer<Body> rows);

  /** A file in any format that ingest reads. */
  static ExternalList ofFile(Path path) {
    return new ExternalList() {
      @Override
      public Object version() {
        return List.of(path.toFile().lastModified(), path.toFile().length());
      }

      @Override
      public void read(Consumer<Body> rows) {
        try {
          InputFile file = InputFile.of(path, String.valueOf(path.getFileName()));
          if (file.size() == 0) {
            throw new UsageException("It is empty. Give it at least a header.");
          }
          RowReader.read(
              file,
              Layout.ANY,
              row -> {
                if (!row.body().hasFields()) {
                  throw new UsageException(
                      "Line " + row.line() + " does not fit its header. Correct it.");
                }
                rows.accept(row.body());
              },
              done -> {});
        } catch (CancelBatchException | UsageException e) {
          // The row that is being checked is not to blame, and neither is its file.
          throw new TargetUnavailableException(
              "The list " + path + " can't be read. " + e.getMessage(), e);
        }
      }
    };
  }
}
