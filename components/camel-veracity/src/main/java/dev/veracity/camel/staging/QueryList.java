package dev.veracity.camel.staging;

import dev.veracity.camel.sql.SqlList;
import dev.veracity.core.error.TargetUnavailableException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Body;
import dev.veracity.core.reference.ExternalList;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;

/** An external list that a database holds. */
final class QueryList implements ExternalList {
  private final Supplier<CamelContext> camel;
  private final String name;
  private final String uri;

  QueryList(Supplier<CamelContext> camel, String name, String uri) {
    this.camel = camel;
    this.name = name;
    this.uri = uri;
  }

  /** Only the query can tell whether its result has changed, so each version is a new one. */
  @Override
  public Object version() {
    return new Object();
  }

  @Override
  public void read(Consumer<Body> rows) {
    Endpoint query =
        NamedEndpoint.resolve(camel.get(), StagingSettings.LISTS + "[" + name + "]", uri);
    try {
      SqlList.read(query, rows);
    } catch (UsageException e) {
      throw e;
    } catch (RuntimeException e) {
      // The row that is being checked is not to blame, and must not be quarantined for it.
      throw new TargetUnavailableException(
          "The list " + name + " can't be read: " + NamedEndpoint.reason(e), e);
    }
  }
}
