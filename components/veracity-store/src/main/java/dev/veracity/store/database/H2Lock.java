package dev.veracity.store.database;

import static java.util.Objects.requireNonNull;

import dev.veracity.core.error.StoreException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;

/** Keeps a second store from an H2 file. H2's own lock lets the rest of this JVM in. */
final class H2Lock {
  private static final String ENDING = ".lock";

  private H2Lock() {}

  /** Makes the folder if it is missing. Closing the channel lets go. */
  static FileChannel take(H2Url url) {
    Path file = Path.of(url.path() + ENDING);
    try {
      createPrivately(requireNonNull(file.getParent()));
      FileChannel channel =
          FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      boolean locked = false;
      try {
        locked = channel.tryLock() != null;
      } finally {
        if (!locked) {
          channel.close();
        }
      }
      if (!locked) {
        throw Failures.inUse(url.toString());
      }
      return channel;
    } catch (OverlappingFileLockException e) {
      throw Failures.inUse(url.toString());
    } catch (IOException e) {
      throw new StoreException(
          "The store can't use the folder "
              + file.getParent()
              + " ("
              + e
              + "). Choose a folder that you can write to.",
          e);
    }
  }

  private static void createPrivately(Path folder) throws IOException {
    if (Files.isDirectory(folder)) {
      return;
    }
    Files.createDirectories(folder);
    if (folder.getFileSystem().supportedFileAttributeViews().contains("posix")) {
      Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwx------"));
    }
  }
}
