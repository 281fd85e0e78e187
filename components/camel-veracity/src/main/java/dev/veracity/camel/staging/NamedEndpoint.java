package dev.veracity.camel.staging;

import dev.veracity.camel.delivery.Failures;
import dev.veracity.core.error.UsageException;
import java.util.List;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;

/** An endpoint of the settings. Messages name its key, since its address may hold secrets. */
final class NamedEndpoint {
  private NamedEndpoint() {}

  static boolean isSql(String uri) {
    return uri.startsWith("sql:");
  }

  @SuppressWarnings("UnusedException") // The exception quotes the values of options.
  static Endpoint resolve(CamelContext context, String setting, String uri) {
    try {
      return context.getEndpoint(uri);
    } catch (RuntimeException e) {
      // Camel quotes the address, and lists unknown options as {name=value, …}.
      String why =
          reason(e)
              .replaceAll("\\?\\S*", "?…")
              .replaceAll("([{ ][\\w.-]+)=(?!\\[\\{)[^,}]*(?=[,}])", "$1");
      throw new UsageException("Correct the setting " + setting + ". " + why);
    }
  }

  /** What the deepest cause says, with no secrets in addresses. */
  static String reason(Throwable thrown) {
    List<Throwable> causes = Failures.causes(thrown);
    return Failures.messageOf(causes.get(causes.size() - 1));
  }
}
