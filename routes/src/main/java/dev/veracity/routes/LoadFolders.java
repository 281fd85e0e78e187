package dev.veracity.routes;

import dev.veracity.camel.ops.OperationHeaders;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.camel.Exchange;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The folders of an inbox. Each is one load, once a marker stands beside it. */
final class LoadFolders {
  static final String MARKER = ".done";

  private static final Logger LOG = LoggerFactory.getLogger(LoadFolders.class);

  private final Path done;

  LoadFolders(Path done) {
    this.done = done;
  }

  /** Makes the folder's files the body. A marker with none, as after a crash, is passed over. */
  void open(Exchange marker) throws IOException {
    Path folder = folderOf(marker);
    List<File> files =
        Files.isDirectory(folder) && !folder.equals(done) ? filesIn(folder) : List.of();
    if (files.isEmpty()) {
      LOG.warn("Nothing was loaded for {}{}: there are no files in {}.", folder, MARKER, folder);
      marker.setRouteStop(true);
    }
    marker.getMessage().setBody(files);
  }

  /** A load with a damaged file has staged nothing, so its folder waits for a new marker. */
  void putAway(Exchange marker) throws IOException {
    Path folder = folderOf(marker);
    if (marker.getMessage().getHeader(OperationHeaders.CANCELLED_BATCH) == null) {
      Files.move(folder, Folders.freeName(done, String.valueOf(folder.getFileName())));
    } else {
      LOG.warn("{} stays where it is. Correct its files, and write its marker again.", folder);
    }
  }

  private static Path folderOf(Exchange marker) {
    String path = marker.getMessage().getHeader("CamelFileAbsolutePath", String.class);
    return Path.of(path.substring(0, path.length() - MARKER.length()));
  }

  /** Those of its subfolders too, since a full load would delete the rows of any it missed. */
  private static List<File> filesIn(Path folder) throws IOException {
    try (Stream<Path> paths = Files.walk(folder.toRealPath())) {
      return paths
          .sorted()
          .map(Path::toFile)
          .filter(file -> file.isFile() && !file.isHidden())
          .collect(Collectors.toList());
    }
  }
}
