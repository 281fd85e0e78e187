package dev.veracity.cli;

import dev.veracity.cli.terminal.ClosedPipeException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;

/** Unlike {@code System.out}, it reports a failure, so that a command stops at once. */
final class StandardOutput extends FileOutputStream {
  StandardOutput() {
    super(FileDescriptor.out);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    try {
      super.write(bytes, offset, length);
    } catch (IOException e) {
      if (isPipe()) {
        throw new ClosedPipeException(e);
      }
      throw e;
    }
  }

  /** A pipe has no position; a file on a full disk has one. */
  private boolean isPipe() {
    try {
      getChannel().position();
      return false;
    } catch (IOException unseekable) {
      return true;
    }
  }
}
