package dev.veracity.core.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Arrays;

/** The texts that a workbook's cells refer to by number. They can outgrow the heap. */
final class SharedStrings {
  static final SharedStrings NONE = new SharedStrings(ByteBuffer.allocate(0), new int[0], 0);

  /** Only one text in so many has its position in the heap. */
  private static final int STRIDE = 16;

  private static final int MAX_BYTES = 2_000_000_000;

  private final ByteBuffer texts;
  private final int[] positions;
  private final int count;

  private SharedStrings(ByteBuffer texts, int[] positions, int count) {
    this.texts = texts;
    this.positions = positions;
    this.count = count;
  }

  /**
   * Copies them to a temporary file that only its owner can read, and that is never left behind.
   */
  static SharedStrings read(Xml xml) throws IOException {
    int[] positions = new int[64];
    int count = 0;
    try (FileChannel file = temporaryFile()) {
      DataOutputStream out =
          new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file), 1 << 16));
      while (xml.nextIn(0)) {
        if (xml.is("si")) {
          if (count / STRIDE == positions.length) {
            positions = Arrays.copyOf(positions, positions.length * 2);
          }
          if (count % STRIDE == 0) {
            positions[count / STRIDE] = out.size();
          }
          count++;
          append(out, xml.runs().getBytes(UTF_8));
        }
      }
      return new SharedStrings(map(out, file), positions, count);
    }
  }

  String get(int index) throws WorkbookFault {
    if (index < 0 || index >= count) {
      throw WorkbookFault.damaged();
    }
    int position = positions[index / STRIDE];
    for (int before = index % STRIDE; before > 0; before--) {
      position += Integer.BYTES + texts.getInt(position);
    }
    byte[] text = new byte[texts.position(position).getInt()];
    texts.get(text);
    return new String(text, UTF_8);
  }

  private static FileChannel temporaryFile() {
    try {
      return FileChannel.open(
          Files.createTempFile("veracity-texts-", null), READ, WRITE, DELETE_ON_CLOSE);
    } catch (IOException e) {
      throw diskFailure(e);
    }
  }

  private static void append(DataOutputStream out, byte[] text) throws WorkbookFault {
    if (out.size() > MAX_BYTES) {
      throw WorkbookFault.pastLimit("the workbook has more than 2 GB of different texts");
    }
    try {
      out.writeInt(text.length);
      out.write(text);
    } catch (IOException e) {
      throw diskFailure(e);
    }
  }

  private static ByteBuffer map(DataOutputStream out, FileChannel file) {
    try {
      out.flush();
      return file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
    } catch (IOException e) {
      throw diskFailure(e);
    }
  }

  /** Unchecked, so that it does not pass for a fault of the file. */
  private static UncheckedIOException diskFailure(IOException e) {
    return new UncheckedIOException(
        "Could not write a workbook's texts to the temporary folder: " + e.getMessage(), e);
  }
}
