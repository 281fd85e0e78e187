package dev.veracity.camel.staging;

import dev.veracity.camel.ops.EndpointSink;
import dev.veracity.camel.sql.SqlTable;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.error.TargetUnavailableException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.message.Body;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Failure;
import dev.veracity.core.staging.DeployTarget;
import dev.veracity.core.staging.RowChange;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.support.DefaultExchange;

/** The endpoints of one named target, for the time of one deployment. */
final class EndpointTarget implements DeployTarget {
  private final CamelContext context;
  private final String name;
  private final Map<String, String> uris;
  private final Map<String, EndpointSink> sinks = new HashMap<>();

  EndpointTarget(CamelContext context, String name, Map<String, String> uris) {
    this.context = context;
    this.name = name;
    this.uris = uris;
  }

  @Override
  public RowTarget rows(RecordType type, RowChange change) {
    EndpointSink sink =
        sinks.computeIfAbsent(type.name() + "." + change, any -> start(type, change));
    Exchange headers = new DefaultExchange(context);
    headers.getMessage().setHeader(DeployHeaders.TARGET, name);
    headers.getMessage().setHeader(DeployHeaders.TYPE, type.name());
    headers.getMessage().setHeader(DeployHeaders.CHANGE, change.toString());
    return new UntilOutage(sink.open(headers, type.profile()));
  }

  private EndpointSink start(RecordType type, RowChange change) {
    String key = keyFor(type, change);
    String uri = uris.getOrDefault(key, "");
    Endpoint endpoint = NamedEndpoint.resolve(context, setting(key), uri);
    EndpointSink sink =
        NamedEndpoint.isSql(uri)
            ? new EndpointSink(
                SqlTable.forDeployment(context, uri, row -> withAllFields(type, row)),
                SqlTable.USUAL_BATCH,
                true)
            : new EndpointSink(endpoint, null, false);
    sink.start();
    return sink;
  }

  /** The closest. A statement that is not meant for deletions would write the row once more. */
  private String keyFor(RecordType type, RowChange change) {
    String ofType = name + "." + type.name();
    String exact = ofType + "." + change;
    String ofChange =
        type.profile().types().containsKey(change.toString()) ? exact : name + "." + change;
    return Stream.of(exact, ofChange, ofType, name)
        .filter(uris::containsKey)
        .findFirst()
        .filter(
            key ->
                change != RowChange.DELETED
                    || key.equals(exact)
                    || key.equals(ofChange)
                    || !NamedEndpoint.isSql(uris.getOrDefault(key, "")))
        .orElseThrow(
            () ->
                new UsageException(
                    String.format(
                        "The target %s has no endpoint for %s rows of %s. Add %s, and deploy again.",
                        name, change, type.name(), setting(exact))));
  }

  private static String setting(String key) {
    return StagingSettings.TARGETS + "[" + key + "]";
  }

  /** A statement may name a field that a row lacks, as an extracted row does. */
  private static Map<?, ?> withAllFields(RecordType type, Map<?, ?> row) {
    Map<Object, Object> all = new LinkedHashMap<>(row);
    type.fields().forEach(field -> all.putIfAbsent(field.name(), ""));
    return all;
  }

  @Override
  public void close() {
    sinks.values().forEach(EndpointSink::stop);
  }

  /** Ends the deployment at a failure that is not the row's, where all the rest would fail too. */
  private final class UntilOutage implements RowTarget {
    private final RowTarget rows;

    UntilOutage(RowTarget rows) {
      this.rows = rows;
    }

    @Override
    public int batchSize() {
      return rows.batchSize();
    }

    @Override
    public boolean isAllOrNothing() {
      return rows.isAllOrNothing();
    }

    @Nullable
    @Override
    public Failure deliver(List<Body> bodies) {
      Failure failure;
      try {
        failure = rows.deliver(bodies);
      } catch (TargetUnavailableException | CancelBatchException e) {
        throw new TargetUnavailableException(stopped(NamedEndpoint.reason(e)), e);
      }
      if (failure != null && failure.fault().sparesRecord()) {
        throw new TargetUnavailableException(stopped(failure.errors().get(0).message()));
      }
      return failure;
    }

    private String stopped(String reason) {
      return "The target "
          + name
          + " can't take rows. Once it can, deploy again to send the rest. It said: "
          + reason.replaceAll("\\s+", " ");
    }
  }
}
