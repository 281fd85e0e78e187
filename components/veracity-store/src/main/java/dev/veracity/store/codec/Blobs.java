package dev.veracity.store.codec;

import dev.veracity.core.error.StoreException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import net.jpountz.lz4.LZ4Compressor;
import net.jpountz.lz4.LZ4Factory;

/** The frame of every binary column: a format byte, then the bytes, compressed if that helps. */
public final class Blobs {
  private static final byte PLAIN = 1;
  private static final byte LZ4 = 2;
  private static final int LZ4_HEAD = 1 + Integer.BYTES;
  private static final int WORTH_COMPRESSING = 256;

  private Blobs() {}

  /** Frames the first {@code length} bytes. */
  public static byte[] pack(byte[] bytes, int length) {
    if (length >= WORTH_COMPRESSING) {
      LZ4Compressor compressor = Library.FACTORY.fastCompressor();
      byte[] blob = new byte[LZ4_HEAD + compressor.maxCompressedLength(length)];
      int size = LZ4_HEAD + compressor.compress(bytes, 0, length, blob, LZ4_HEAD);
      if (size <= length) {
        ByteBuffer.wrap(blob).put(LZ4).putInt(length);
        return Arrays.copyOf(blob, size);
      }
    }
    return ByteBuffer.allocate(1 + length).put(PLAIN).put(bytes, 0, length).array();
  }

  public static byte[] unpack(byte[] blob) {
    if (blob[0] == PLAIN) {
      return Arrays.copyOfRange(blob, 1, blob.length);
    }
    if (blob[0] != LZ4) {
      throw unknown("format", blob[0]);
    }
    byte[] bytes = new byte[ByteBuffer.wrap(blob).getInt(1)];
    Library.FACTORY.safeDecompressor().decompress(blob, LZ4_HEAD, blob.length - LZ4_HEAD, bytes, 0);
    return bytes;
  }

  static StoreException unknown(String what, int code) {
    return new StoreException(
        "The store holds data of an unknown "
            + what
            + " ("
            + code
            + "). Upgrade Veracity if a newer version wrote it; otherwise restore a backup.");
  }

  /** Loaded on first use. The native codec would have to be unpacked to disk at every start. */
  private static final class Library {
    static final LZ4Factory FACTORY = LZ4Factory.fastestJavaInstance();
  }
}
