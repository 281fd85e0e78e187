package dev.veracity.core.file;

import java.io.IOException;
import java.io.InputStream;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.apache.commons.io.input.ProxyInputStream;

/** Tells how many bytes each read gave, and keeps a failure of the disk from passing as damage. */
final class WatchedStream extends ProxyInputStream {
  private final InputFile file;
  private final Predicate<IOException> isDiskFailure;
  private final IntConsumer onRead;

  WatchedStream(
      InputStream in, InputFile file, Predicate<IOException> isDiskFailure, IntConsumer onRead) {
    super(in);
    this.file = file;
    this.isDiskFailure = isDiskFailure;
    this.onRead = onRead;
  }

  @Override
  protected void afterRead(int count) {
    if (count > 0) {
      onRead.accept(count);
    }
  }

  @Override
  protected void handleIOException(IOException e) throws IOException {
    if (isDiskFailure.test(e)) {
      throw file.diskFailure(e);
    }
    throw e;
  }
}
