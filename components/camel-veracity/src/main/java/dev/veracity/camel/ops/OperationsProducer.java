package dev.veracity.camel.ops;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.camel.file.CancelledFiles;
import dev.veracity.core.Operations;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.job.Jobs;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import dev.veracity.core.search.Summary;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.work.Progress;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.support.DefaultExchange;
import org.apache.camel.support.DefaultProducer;
import org.apache.camel.support.service.ServiceHelper;

/** Runs the endpoint's operation, and makes its result the body. */
final class OperationsProducer extends DefaultProducer {
  private static final int PREVIEW_SAMPLES = 10;
  private static final int NEWEST = 50;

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
    checkOptions();
    this.sink =
        uri.getTarget() == null
            ? uri.getSink()
            : new EndpointSink(
                uri.getCamelContext().getEndpoint(uri.getTarget()),
                uri.getBatchSize(),
                uri.isAllOrNothing());
  }

  private void checkOptions() {
    long outputs =
        Stream.of(uri.getOut(), uri.getTarget(), uri.getSink()).filter(Objects::nonNull).count();
    if (outputs > 1 || (outputs == 0 && operation.options().contains("out"))) {
      throw new UsageException(
          operation + " needs one place for its rows: target=URI or out=FILE.");
    }
    if (uri.getTarget() == null && (uri.getBatchSize() != null || uri.isAllOrNothing())) {
      throw new UsageException("batchSize and allOrNothing go with target.");
    }
    if (operation == Operation.DELETE && !uri.isYes() && !uri.isPreview()) {
      throw new UsageException(
          "A delete has no undo. Confirm it with yes=true, or use mark-delete.");
    }
  }

  /** A wrong profile, type or expression stops the route from starting. */
  @Override
  protected void doStart() throws Exception {
    super.doStart();
    profile = veracity.profile(uri.getName(), uri.getProfile());
    Request bare = request(new DefaultExchange(uri));
    bare.selection();
    View view = bare.view();
    Operations operations = bare.operations();
    view.fields().forEach(operations::expression);
    view.sort().forEach(key -> operations.expression(key.startsWith("-") ? key.substring(1) : key));
    if (uri.getSet() != null || uri.getTo() != null) {
      operations.jobs().permit(bare.caller(), bare.profile(), action(bare));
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
    if (operation.hasEffect() && !operation.isAction() && request.isPreview()) {
      throw new UsageException(
          operation + " has no preview. Remove the header " + OperationHeaders.PREVIEW + ".");
    }
    Object result = run(request);
    exchange.getMessage().setBody(result);
  }

  private Request request(Exchange exchange) {
    return new Request(uri, veracity.operations(), Objects.requireNonNull(profile), exchange);
  }

  private Object run(Request request) {
    Operations operations = request.operations();
    switch (operation) {
      case INGEST:
        return Ingesting.run(request, sink, cancelledFiles);
      case SEARCH:
        return sink == null ? Searching.stream(request) : Searching.send(request, sink);
      case COLLECT:
        return Collecting.run(request, sink);
      case COUNT:
        return Map.of("count", operations.search().count(request.caller(), request.selection()));
      case SUMMARY:
        return summary(request);
      case SHOW:
        return show(request);
      case UNDO:
        return undo(request);
      case JOBS:
        return operations.jobs().list(request.caller(), uri.getName(), newest(request)).stream()
            .map(JobReport::describe)
            .collect(Collectors.toList());
      case LOG:
        return operations.log().list(request.caller(), uri.getName(), newest(request));
      default:
        return act(request);
    }
  }

  private static int newest(Request request) {
    long limit = request.limit(NEWEST);
    if (limit < 1) {
      throw new UsageException("The limit must be at least 1.");
    }
    return (int) Math.min(limit, Integer.MAX_VALUE);
  }

  private Object summary(Request request) {
    Operations operations = request.operations();
    if (uri.getBy() == null && uri.getSum() == null) {
      return overview(request);
    }
    return operations
        .summary()
        .groups(
            request.caller(),
            request.selection(),
            View.split(uri.getBy()).stream()
                .map(operations::expression)
                .collect(Collectors.toList()),
            uri.getSum() == null ? null : operations.expression(uri.getSum()));
  }

  /** A selection is of records or of batches. With none, both are counted. */
  private Map<String, Object> overview(Request request) {
    Summary summary = request.operations().summary();
    Selection selection = request.selection();
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("profile", uri.getName());
    result.put(
        uri.isBatches() ? "batches" : "records", summary.overview(request.caller(), selection));
    if (!uri.isBatches() && !request.narrows()) {
      Selection batches =
          Selection.all(request.profile(), InputType.BATCH).ofType(selection.udrType());
      result.put("batches", summary.overview(request.caller(), batches));
    }
    return result;
  }

  /** Ids are store-wide, and one from a header must not reach past the URI's selection. */
  private Object show(Request request) {
    long id = request.oneId();
    StoredRecord record = request.operations().search().get(request.caller(), id);
    Selection selection = request.selection();
    if (!record.source().profile().equals(uri.getName())
        || (selection.udrType() != null && !selection.udrType().equals(record.source().udrType()))
        || !selection.matches(record)) {
      throw new UsageException(
          "There is no record " + id + " in this selection of " + uri.getName() + ".");
    }
    return request.operations().search().show(request.caller(), id);
  }

  private Object undo(Request request) {
    Jobs jobs = request.operations().jobs();
    long job = request.job();
    if (!jobs.report(request.caller(), job).job().order().profile().equals(uri.getName())) {
      throw new UsageException("There is no job " + job + " in the profile " + uri.getName() + ".");
    }
    return jobs.undo(request.caller(), job, Progress.NONE).toMap();
  }

  private Object act(Request request) {
    Jobs jobs = request.operations().jobs();
    Selection selection = request.explicitSelection();
    JobReport report =
        request.isPreview()
            ? jobs.preview(
                request.caller(), selection, action(request), PREVIEW_SAMPLES, Progress.NONE)
            : jobs.run(request.caller(), selection, action(request), Progress.NONE);
    return report.toMap();
  }

  private JobRequest action(Request request) {
    switch (operation) {
      case REPAIR:
        return JobRequest.repair(request.assignments(), uri.isReprocess());
      case REPROCESS:
        return JobRequest.release(uri.isToCollectors());
      case RECALL:
        return JobRequest.recall();
      case MARK_DELETE:
        return JobRequest.markDelete();
      case APPROVE_DELETE:
        return JobRequest.approveDelete();
      case DELETE:
        return JobRequest.delete();
      case SET_STATE:
        return JobRequest.setState(State.parse(request.state()));
      default:
        throw new IllegalStateException(operation + " is not an action");
    }
  }
}
