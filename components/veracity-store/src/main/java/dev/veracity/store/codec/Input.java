package dev.veracity.store.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import javax.annotation.Nullable;

/** Reads what an {@link Output} wrote. */
final class Input {
  private final byte[] buffer;
  private int position;

  Input(byte[] buffer, int position) {
    this.buffer = buffer;
    this.position = position;
  }

  static Input ofBlob(byte[] blob) {
    return new Input(Blobs.unpack(blob), 0);
  }

  int code() {
    return buffer[position++] & 0xFF;
  }

  boolean flag() {
    return code() != 0;
  }

  int count() {
    return (int) longCount();
  }

  long longCount() {
    long value = 0;
    for (int shift = 0; ; shift += 7) {
      byte next = buffer[position++];
      value |= (next & 0x7FL) << shift;
      if (next >= 0) {
        return value;
      }
    }
  }

  long number() {
    long folded = longCount();
    return (folded >>> 1) ^ -(folded & 1);
  }

  int fixedInt() {
    return code() << 24 | code() << 16 | code() << 8 | code();
  }

  byte[] bytes() {
    int length = count();
    position += length;
    return Arrays.copyOfRange(buffer, position - length, position);
  }

  String text() {
    long head = longCount();
    int length = (int) (head >> 1);
    if ((head & 1) == 0) {
      position += length;
      return new String(buffer, position - length, length, ISO_8859_1);
    }
    char[] chars = new char[length];
    for (int i = 0; i < length; i++) {
      chars[i] = (char) count();
    }
    return new String(chars);
  }

  @Nullable
  String optionalText() {
    return flag() ? text() : null;
  }
}
