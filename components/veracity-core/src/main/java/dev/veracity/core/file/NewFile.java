package dev.veracity.core.file;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;

/** A file of bytes that appears whole or not at all, and never in place of another. */
public final class NewFile {
  private NewFile() {}

  /** Writes to a stream that it leaves open. */
  public interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  /** Throws what {@link #write} would before it starts, and leaves nothing behind. */
  public static void check(Path path) {
    try {
      Draft.of(path).close();
    } catch (IOException e) {
      throw new UncheckedIOException("Can't write " + path + ": " + e, e);
    }
  }

  /** Throws {@link UsageException} if the file exists, or its folder is missing or unwritable. */
  public static void write(Path path, Content content) {
    create(path, content);
  }

  /** The same, for a file that only its owner can read. */
  public static void writePrivately(Path path, Content content) {
    create(path, content, OwnerOnly.newFile(path));
  }

  private static void create(Path path, Content content, FileAttribute<?>... attributes) {
    try (Draft draft = Draft.of(path, attributes)) {
      content.writeTo(draft.append());
      draft.sync();
      draft.publish();
    } catch (IOException e) {
      throw new UncheckedIOException("Can't write " + path + ": " + e, e);
    }
  }

  /** In UTF-8. */
  public static void write(Path path, String text) {
    write(path, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
  }
}
