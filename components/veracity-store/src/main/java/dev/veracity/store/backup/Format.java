package dev.veracity.store.backup;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/**
 * A backup is a first line, the store's layout, the tables with their columns, each table's rows as
 * tagged values, and the SHA-256 of all that. Every version must keep the line, the layout and the
 * checksum where they are, so that an older one can tell a newer backup from a damaged one.
 */
final class Format {
  static final String MAGIC = "Veracity backup\n";
  static final int BUFFER = 1 << 16;

  static final int NULL = 0;
  static final int FLAG = 1;
  static final int NUMBER = 2;
  static final int TEXT = 3;
  static final int BYTES = 4;

  private Format() {}

  static MessageDigest digest() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
