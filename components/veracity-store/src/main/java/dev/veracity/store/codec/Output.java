package dev.veracity.store.codec;

import java.util.Arrays;
import javax.annotation.Nullable;

/** Bytes being written, which {@link Input} reads back. */
final class Output {
  private byte[] buffer;
  private int size;

  Output(int capacity) {
    buffer = new byte[capacity];
  }

  int size() {
    return size;
  }

  Output code(int value) {
    reserve(1);
    buffer[size++] = (byte) value;
    return this;
  }

  Output flag(boolean value) {
    return code(value ? 1 : 0);
  }

  /** Seven bits a byte, so that a small count is short. */
  Output count(long value) {
    reserve(10);
    long rest = value;
    while ((rest & ~0x7FL) != 0) {
      buffer[size++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    buffer[size++] = (byte) rest;
    return this;
  }

  /** A number that may be negative. */
  Output number(long value) {
    return count((value << 1) ^ (value >> 63));
  }

  Output fixedInt(int value) {
    return code(value >> 24).code(value >> 16).code(value >> 8).code(value);
  }

  Output bytes(byte[] value) {
    count(value.length).reserve(value.length);
    System.arraycopy(value, 0, buffer, size, value.length);
    size += value.length;
    return this;
  }

  /** Latin-1 where that will do, otherwise char by char: UTF-8 would lose a lone surrogate. */
  Output text(String value) {
    int start = size;
    int length = value.length();
    count((long) length << 1).reserve(length);
    byte[] target = buffer;
    int at = size;
    int seen = 0;
    for (int i = 0; i < length; i++) {
      char c = value.charAt(i);
      seen |= c;
      target[at + i] = (byte) c;
    }
    if (seen <= 0xFF) {
      size += length;
      return this;
    }
    size = start;
    count((long) length << 1 | 1);
    for (int i = 0; i < length; i++) {
      count(value.charAt(i));
    }
    return this;
  }

  Output optionalText(@Nullable String value) {
    return value == null ? flag(false) : flag(true).text(value);
  }

  byte[] toBytes() {
    return Arrays.copyOf(buffer, size);
  }

  byte[] toBlob() {
    return Blobs.pack(buffer, size);
  }

  private void reserve(int more) {
    if (more > buffer.length - size) {
      buffer = Arrays.copyOf(buffer, Math.max(Math.addExact(size, more), size + (size >> 1) + 64));
    }
  }
}
