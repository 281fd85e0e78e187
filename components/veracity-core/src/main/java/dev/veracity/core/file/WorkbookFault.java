package dev.veracity.core.file;

import java.io.IOException;

/** Why a workbook can't be read, and the fix. */
final class WorkbookFault extends IOException {
  private static final long serialVersionUID = 1L;

  WorkbookFault(String causeAndFix) {
    super(causeAndFix);
  }

  static WorkbookFault damaged() {
    return new WorkbookFault("the workbook is damaged. Get a whole copy, or save it again.");
  }

  static WorkbookFault pastLimit(String cause) {
    return new WorkbookFault(cause + ", which is the limit. Make it smaller.");
  }
}
