package dev.veracity.camel.message;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.camel.util.URISupport;

/** Tells a credential by its name, in a header or in an address. */
public final class Credentials {
  private static final List<String> WORDS =
      List.of(
          "authorization",
          "cookie",
          "password",
          "passwd",
          "passphrase",
          "secret",
          "credential",
          "apikey",
          "accesskey",
          "privatekey",
          "authentication",
          "authkey",
          "subscriptionkey",
          "bearer",
          "jwt",
          "sessionid");

  private static final Pattern PARAMETER =
      Pattern.compile("([?&][^=?&\\s]+=)(?:RAW\\([^)]*\\)|RAW\\{[^}]*}|[^?&\\s]*)");

  private static final Pattern JDBC_PASSWORD =
      Pattern.compile("(?i)(;\\w*(?:password|pwd|secret)=)[^;\\s]*");

  private Credentials() {}

  /** Masks those in the text's addresses. Camel alone knows only its own options' names. */
  public static String masked(String text) {
    return PARAMETER
        .matcher(JDBC_PASSWORD.matcher(URISupport.sanitizeUri(text)).replaceAll("$1xxxxxx"))
        .replaceAll(
            found -> {
              String start = found.group(1);
              boolean secret = isName(plain(start.substring(1, start.length() - 1)));
              return Matcher.quoteReplacement(secret ? start + "xxxxxx" : found.group());
            });
  }

  /** The start of a text that may be long and may quote an address, masked in the same way. */
  public static String maskedStart(String text, int length) {
    String start = text.substring(0, Math.min(text.length(), length));
    return start.contains("://") || start.contains("jdbc:") ? masked(start) : start;
  }

  static boolean isName(String plain) {
    return plain.endsWith("token") || WORDS.stream().anyMatch(plain::contains);
  }

  /** In lower case, and without separators. */
  static String plain(String name) {
    return name.toLowerCase(Locale.ROOT).replace("-", "").replace("_", "").replace(".", "");
  }
}
