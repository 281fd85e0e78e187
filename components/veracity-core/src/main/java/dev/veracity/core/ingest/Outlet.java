package dev.veracity.core.ingest;

import dev.veracity.core.file.OutputFile;
import dev.veracity.core.message.Body;

/** The two ways in which good rows leave. Neither lets one out before its whole file is checked. */
abstract class Outlet {

  /** A file is about to be checked. */
  void begin() {}

  /** A good row, while the rest of its file is still in doubt. */
  void offer(Body row) {}

  /** What was offered since {@link #begin} must not leave. */
  void takeBack() {}

  /** The file is sound. */
  abstract void deliver(FileCheck checked);

  /** The node that cancelled a file while {@link #deliver} ran. */
  abstract String cancellingNode();

  /** Writes as it goes, since nobody sees an output file before it is complete. */
  static Outlet of(OutputFile out) {
    return new Outlet() {
      @Override
      void begin() {
        out.mark();
      }

      @Override
      void offer(Body row) {
        out.write(row);
      }

      @Override
      void takeBack() {
        out.rollBack();
      }

      @Override
      void deliver(FileCheck checked) {
        checked.allDelivered();
      }

      @Override
      String cancellingNode() {
        return FileCheck.DECODER;
      }
    };
  }

  /** Reads the file a second time, since what a target has taken can't be taken back. */
  static Outlet of(RowTarget target) {
    return new Outlet() {
      @Override
      void deliver(FileCheck checked) {
        checked.deliverTo(target);
      }

      @Override
      String cancellingNode() {
        return target.cancellingNode();
      }
    };
  }
}
