package dev.veracity.store.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.veracity.core.error.UsageException;
import dev.veracity.store.codec.TextCodec;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BoundedInputStream;
import org.apache.commons.io.input.CountingInputStream;

/** One pass over a file in the {@link Format}. */
final class BackupReader implements Closeable {
  private final Path path;
  private final MessageDigest digest = Format.digest();
  private final long size;
  private final InputStream file;
  private final CountingInputStream counted;
  private final DataInputStream in;

  BackupReader(Path path) throws IOException {
    if (!Files.isRegularFile(path) || !Files.isReadable(path)) {
      throw new UsageException(
          "There is no readable file " + path + ". Name one that veracity backup wrote.");
    }
    this.path = path;
    this.size = Files.size(path);
    this.file = Files.newInputStream(path);
    InputStream content =
        new BoundedInputStream(file, Math.max(0, size - digest.getDigestLength()));
    this.counted =
        new CountingInputStream(
            new BufferedInputStream(new DigestInputStream(content, digest), Format.BUFFER));
    this.in = new DataInputStream(counted);
  }

  /** Reads the whole file, and gives its layout if it is sound. */
  int verify() throws IOException {
    if (!readsMagic()) {
      throw new UsageException(
          path + " is not a backup, or is cut off. Name a file that veracity backup wrote.");
    }
    int layout =
        size < Format.MAGIC.length() + Integer.BYTES + digest.getDigestLength() ? 0 : in.readInt();
    end();
    return layout;
  }

  /** The tables with their columns, in the order in which their rows follow. */
  Map<String, List<String>> begin() throws IOException {
    in.readFully(new byte[Format.MAGIC.length() + Integer.BYTES]);
    Map<String, List<String>> tables = new LinkedHashMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      tables.put(in.readUTF(), List.of(in.readUTF().split(",", -1)));
    }
    return tables;
  }

  /** Null at the end of a table. */
  @Nullable
  Object[] row(int columns) throws IOException {
    if (!in.readBoolean()) {
      return null;
    }
    Object[] row = new Object[columns];
    for (int i = 0; i < columns; i++) {
      row[i] = value();
    }
    return row;
  }

  /** Reads what is left, and compares the checksum. */
  void end() throws IOException {
    IOUtils.consume(in);
    if (!Arrays.equals(digest.digest(), file.readNBytes(digest.getDigestLength()))) {
      throw damaged();
    }
  }

  long position() {
    return counted.getByteCount();
  }

  long size() {
    return size;
  }

  private boolean readsMagic() throws IOException {
    return Format.MAGIC.equals(new String(in.readNBytes(Format.MAGIC.length()), UTF_8));
  }

  @Nullable
  private Object value() throws IOException {
    switch (in.readByte()) {
      case Format.NULL:
        return null;
      case Format.FLAG:
        return in.readBoolean();
      case Format.NUMBER:
        return in.readLong();
      case Format.TEXT:
        return TextCodec.decode(new String(in.readNBytes(in.readInt()), UTF_8));
      case Format.BYTES:
        return in.readNBytes(in.readInt());
      default:
        throw damaged();
    }
  }

  private UsageException damaged() {
    return new UsageException(
        "The backup "
            + path
            + " is damaged or cut off: its checksum is wrong. Copy it again, or use another.");
  }

  @Override
  public void close() throws IOException {
    file.close();
  }
}
