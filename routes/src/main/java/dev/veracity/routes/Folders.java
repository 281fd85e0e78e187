package dev.veracity.routes;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** The folders that templates put files in. */
final class Folders {
  private Folders() {}

  /**
   * Creates it if need be. It is checked now, because a file that can't be moved is read over and
   * over.
   */
  static Path writable(Parameters given, Path folder) {
    try {
      Files.createDirectories(folder);
      if (!Files.isWritable(folder)) {
        throw given.wrong("can't write in " + folder + ". Check its permissions");
      }
      return folder.toRealPath();
    } catch (IOException e) {
      throw given.wrong("can't create the folder " + folder + ": " + e);
    }
  }

  /**
   * The name itself, or else the first of {@code calls-2.csv}, {@code calls-3.csv}… that is free.
   */
  static Path freeName(Path folder, String name) {
    String stem = stem(name);
    Path path = folder.resolve(name);
    for (int copy = 2; Files.exists(path, LinkOption.NOFOLLOW_LINKS); copy++) {
      path = folder.resolve(stem + "-" + copy + name.substring(stem.length()));
    }
    return path;
  }

  static String stem(String name) {
    int dot = name.lastIndexOf('.');
    return dot > 0 ? name.substring(0, dot) : name;
  }
}
