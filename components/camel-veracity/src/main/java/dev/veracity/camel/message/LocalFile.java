package dev.veracity.camel.message;

import java.io.File;
import java.nio.file.Path;
import javax.annotation.Nullable;
import org.apache.camel.component.file.GenericFile;

/** Finds the file on this machine that a body stands for. */
public final class LocalFile {
  private LocalFile() {}

  @Nullable
  public static Path behind(@Nullable Object body) {
    if (body instanceof GenericFile && ((GenericFile<?>) body).getFile() instanceof File) {
      // Unlike its File, this path follows a preMove.
      return Path.of(((GenericFile<?>) body).getAbsoluteFilePath());
    }
    if (body instanceof GenericFile) {
      // A remote file may have been fetched to a local work folder.
      return behind(((GenericFile<?>) body).getBody());
    }
    if (body instanceof File) {
      return ((File) body).toPath();
    }
    return body instanceof Path ? (Path) body : null;
  }
}
