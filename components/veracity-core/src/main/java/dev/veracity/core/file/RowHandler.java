package dev.veracity.core.file;

import java.util.function.Consumer;

/** Takes the rows of a file, in order, on the thread that reads it. */
@FunctionalInterface
public interface RowHandler {
  void accept(SourceRow row);

  /** Is told, in a sentence, of sheets that were left out without being asked for. */
  default void passedOver(String remark) {}

  /** This handler, with another taker for those remarks. */
  default RowHandler withRemarks(Consumer<String> remarks) {
    RowHandler rows = this;
    return new RowHandler() {
      @Override
      public void accept(SourceRow row) {
        rows.accept(row);
      }

      @Override
      public void passedOver(String remark) {
        remarks.accept(remark);
      }
    };
  }
}
