package dev.veracity.store.backup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.veracity.core.work.Progress;
import dev.veracity.store.codec.TextCodec;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import org.apache.commons.io.output.CountingOutputStream;

/** Writes the {@link Format}. */
final class BackupWriter {
  private final MessageDigest digest = Format.digest();
  private final CountingOutputStream file;
  private final DataOutputStream out;
  private final Progress progress;
  private long reported;

  BackupWriter(OutputStream target, Progress progress) {
    this.file = new CountingOutputStream(target);
    this.out =
        new DataOutputStream(
            new BufferedOutputStream(new DigestOutputStream(file, digest), Format.BUFFER));
    this.progress = progress;
  }

  void begin(int layout, Map<String, List<String>> tables) throws IOException {
    out.write(Format.MAGIC.getBytes(UTF_8));
    out.writeInt(layout);
    out.writeInt(tables.size());
    for (Map.Entry<String, List<String>> table : tables.entrySet()) {
      out.writeUTF(table.getKey());
      out.writeUTF(String.join(",", table.getValue()));
    }
  }

  void row(Object[] values) throws IOException {
    out.writeBoolean(true);
    for (Object value : values) {
      write(value);
    }
    if (file.getByteCount() > reported) {
      reported = file.getByteCount();
      progress.update("Backing up", reported, 0);
    }
  }

  void endTable() throws IOException {
    out.writeBoolean(false);
  }

  void end() throws IOException {
    out.flush();
    file.write(digest.digest());
  }

  private void write(@Nullable Object value) throws IOException {
    if (value == null) {
      out.writeByte(Format.NULL);
    } else if (value instanceof Boolean) {
      out.writeByte(Format.FLAG);
      out.writeBoolean((Boolean) value);
    } else if (value instanceof Long || value instanceof Integer) {
      out.writeByte(Format.NUMBER);
      out.writeLong(((Number) value).longValue());
    } else if (value instanceof String) {
      write(Format.TEXT, TextCodec.encode((String) value).getBytes(UTF_8));
    } else if (value instanceof byte[]) {
      write(Format.BYTES, (byte[]) value);
    } else {
      throw new IllegalStateException("A backup has no form for a " + value.getClass().getName());
    }
  }

  private void write(int tag, byte[] bytes) throws IOException {
    out.writeByte(tag);
    out.writeInt(bytes.length);
    out.write(bytes);
  }
}
