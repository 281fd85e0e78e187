package dev.veracity.core.file;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Values;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.function.Function;
import javax.annotation.Nullable;

/** A file to read, with the name that people know it by, which need not be its name on disk. */
public final class InputFile {
  private final Path path;
  private final String name;
  private final long size;
  @Nullable private String hash;

  private InputFile(Path path, String name, long size) {
    this.path = path;
    this.name = name;
    this.size = size;
  }

  /** Throws {@link UsageException} unless the path is a regular file that can be read. */
  public static InputFile of(Path path, String name) {
    if (Files.isDirectory(path)) {
      throw new UsageException(path + " is a folder. Name the files in it.");
    }
    if (!Files.exists(path)) {
      throw new UsageException(path + " does not exist. Check the path.");
    }
    if (!Files.isRegularFile(path)) {
      throw new UsageException(path + " is a pipe or a device. Save its content as a file first.");
    }
    try {
      Files.newInputStream(path).close();
      return new InputFile(path, name, Files.size(path));
    } catch (IOException e) {
      throw new UsageException(path + " can't be read. Check its permissions.", e);
    }
  }

  /** Lends the bytes of a stream as a temporary file, which only its owner can read. */
  public static <T> T spool(InputStream bytes, String name, Function<InputFile, T> reader) {
    try {
      Path copy = Files.createTempFile("veracity-file-", null);
      try {
        try (OutputStream to = Files.newOutputStream(copy)) {
          bytes.transferTo(to);
        }
        return reader.apply(of(copy, name));
      } finally {
        Files.delete(copy);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(
          "Could not copy " + name + " to the temporary folder: " + e.getMessage(), e);
    }
  }

  public Path path() {
    return path;
  }

  public String name() {
    return name;
  }

  public long size() {
    return size;
  }

  /** The SHA-256 of its bytes in hex, computed on first use. */
  public synchronized String hash() {
    if (hash == null) {
      try (InputStream in = Files.newInputStream(path)) {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        byte[] chunk = new byte[1 << 16];
        for (int read; (read = in.read(chunk)) >= 0; ) {
          digest.update(chunk, 0, read);
        }
        hash = Values.text(digest.digest());
      } catch (IOException e) {
        throw diskFailure(e);
      } catch (NoSuchAlgorithmException e) {
        throw new IllegalStateException("every Java runtime has SHA-256", e);
      }
    }
    return hash;
  }

  UncheckedIOException diskFailure(IOException cause) {
    return new UncheckedIOException("Can't read " + path + ": " + cause, cause);
  }
}
