package dev.veracity.core.user;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.veracity.core.error.UsageException;
import java.security.GeneralSecurityException;
import java.util.Base64;
import javax.crypto.SecretKeyFactory;
import javax.crypto.spec.PBEKeySpec;

/** Salted hashes of passwords. Each names its own cost, so that the cost can be raised. */
final class Passwords {
  private static final int MIN_LENGTH = 12;
  private static final int MAX_LENGTH = 256;
  private static final int ROUNDS = 210_000;
  private static final String SCHEME = "pbkdf2-sha512";

  /** Matches no password, and takes as long to check as a real hash. */
  static final String NOBODY = SCHEME + ":" + ROUNDS + ":salt:none";

  private Passwords() {}

  static String hash(String password) {
    int length = password.codePointCount(0, password.length());
    if (length < MIN_LENGTH || length > MAX_LENGTH) {
      throw new UsageException(
          "A password must have " + MIN_LENGTH + " to " + MAX_LENGTH + " characters.");
    }
    return hash(password, ROUNDS, Secrets.token());
  }

  static boolean matches(String password, String hash) {
    String[] parts = hash.split(":", -1);
    return Secrets.same(hash(password, Integer.parseInt(parts[1]), parts[2]), hash);
  }

  private static String hash(String password, int rounds, String salt) {
    try {
      byte[] key =
          SecretKeyFactory.getInstance("PBKDF2WithHmacSHA512")
              .generateSecret(
                  new PBEKeySpec(password.toCharArray(), salt.getBytes(UTF_8), rounds, 512))
              .getEncoded();
      return SCHEME + ":" + rounds + ":" + salt + ":" + Base64.getEncoder().encodeToString(key);
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("This Java runtime has no PBKDF2 with SHA-512.", e);
    }
  }
}
