package dev.veracity.camel.ops;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.camel.file.CancelledFiles;
import dev.veracity.camel.file.SourceFile;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.request.Parameter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.support.DefaultExchange;
import org.apache.camel.support.DefaultProducer;
import org.apache.camel.support.service.ServiceHelper;

/** Runs the endpoint's operation, and makes its result the body. */
final class OperationsProducer extends DefaultProducer {
  private final OperationsEndpoint uri;
  private final VeracityComponent veracity;
  private final Operation operation;
  private final CancelledFiles cancelledFiles;
  @Nullable private final RowSink sink;
  @Nullable private volatile Profile profile;

  OperationsProducer(OperationsEndpoint uri, VeracityComponent veracity) {
    super(uri);
    this.uri = uri;
    this.veracity = veracity;
    this.operation = Operation.named(uri.getOperation());
    this.cancelledFiles = new CancelledFiles(uri.getStopAfter());
    EarlyChecks.ofOptions(operation, uri);
    this.sink =
        uri.getTarget() == null || operation.takes(Parameter.TARGET)
            ? uri.getSink()
            : new EndpointSink(
                uri.getCamelContext().getEndpoint(uri.getTarget()),
                uri.getBatchSize(),
                uri.isAllOrNothing());
  }

  /** A wrong profile, type or expression stops the route from starting. */
  @Override
  protected void doStart() throws Exception {
    super.doStart();
    profile = veracity.profile(uri.getProfileName(), uri.getProfile());
    EarlyChecks.ofValues(operation, uri, request(new DefaultExchange(uri)));
    if (uri.getReports() != null) {
      Files.createDirectories(Path.of(uri.getReports()));
    }
    ServiceHelper.startService(sink);
  }

  @Override
  protected void doStop() throws Exception {
    ServiceHelper.stopService(sink);
    super.doStop();
  }

  @Override
  public void process(Exchange exchange) {
    Request request = request(exchange);
    Bounds.check(operation, request);
    Object result = run(request);
    exchange.getMessage().setBody(result);
  }

  private Request request(Exchange exchange) {
    return new Request(uri, veracity.operations(), Objects.requireNonNull(profile), exchange);
  }

  /** The catalog does everything that takes no message in and sends none out. */
  private Object run(Request request) {
    switch (operation.toString()) {
      case "ingest":
        return uri.isStage()
            ? Loading.run(request, uri.isFull(), cancelledFiles)
            : Ingesting.run(request, sink, cancelledFiles, uri.getReports());
      case "search":
        return sink == null ? Searching.stream(request) : Searching.send(request, sink);
      case "collect":
        return sink == null ? request.run(operation) : Collecting.run(request, sink);
      case "replace":
        return replace(request);
      case "schema-page":
        return Objects.requireNonNull(((Map<?, ?>) request.run(operation)).get("html"));
      case "summary":
        return request.run(
            uri.getBy() == null && uri.getSum() == null ? operation : Operation.named("groups"));
      default:
        return request.run(operation);
    }
  }

  /** The corrected file is the body, which need not be on disk. */
  private Object replace(Request request) {
    long id = request.with(List.of(Parameter.ID)).number(Parameter.ID);
    request
        .operations()
        .originals()
        .replace(request.caller(), id, SourceFile.of(request.exchange()), uri.isFromStart());
    return request.run(Operation.named("show"));
  }
}
