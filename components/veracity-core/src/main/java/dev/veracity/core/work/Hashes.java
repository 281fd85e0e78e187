package dev.veracity.core.work;

import dev.veracity.core.message.Json;
import dev.veracity.core.message.Values;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import javax.annotation.Nullable;

/** Keys of a fixed length for things whose names have none. */
public final class Hashes {
  private Hashes() {}

  /** SHA-256, in hex, of the parts as a JSON list. */
  public static String of(@Nullable Object... parts) {
    try {
      byte[] json = Json.write(Arrays.asList(parts)).getBytes(StandardCharsets.UTF_8);
      return Values.text(MessageDigest.getInstance("SHA-256").digest(json));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-256", e);
    }
  }
}
