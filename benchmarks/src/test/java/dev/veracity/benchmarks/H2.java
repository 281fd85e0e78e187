package dev.veracity.benchmarks;

import java.io.File;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.h2.engine.Constants;

/** A store is a folder with an H2 file. */
final class H2 implements Database {
  @Override
  public String name() {
    return "H2 " + Constants.VERSION;
  }

  @Override
  public Store newStore(Path folder) {
    File files = folder.resolve("store").toFile();
    return new Store() {
      @Override
      public String url() {
        return "jdbc:h2:" + new File(files, "calls");
      }

      @Override
      public long bytesOnDisk() {
        return FileUtils.sizeOfDirectory(files);
      }

      @Override
      public void close() {
        FileUtils.deleteQuietly(files);
      }
    };
  }
}
