package dev.veracity.camel.ops;

import dev.veracity.camel.delivery.Delivery;
import dev.veracity.camel.file.CancelledFiles;
import dev.veracity.camel.file.SourceFile;
import dev.veracity.camel.message.Messages;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.ingest.CancelledFile;
import dev.veracity.core.ingest.Ingest;
import dev.veracity.core.ingest.IngestOrder;
import dev.veracity.core.ingest.IngestResult;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.InputType;
import dev.veracity.core.report.RunReport;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.work.Progress;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads an exchange's file, or the batch that a collection agent has put on it. */
final class Ingesting {
  private static final Logger LOG = LoggerFactory.getLogger(Ingesting.class);

  private Ingesting() {}

  /** With no sink, the rows go to the request's {@code out}. */
  static Map<String, Object> run(
      Request request,
      @Nullable RowSink sink,
      CancelledFiles cancelledFiles,
      @Nullable String reports) {
    Exchange exchange = request.exchange();
    exchange.getMessage().removeHeader(OperationHeaders.CANCELLED_BATCH);
    Delivery delivery = Delivery.of(exchange);
    StoredRecord batch = delivery == null ? null : batchOf(delivery, request.profile());
    IngestOrder order = order(request, batch);
    IngestResult result =
        sink == null ? toFile(request, order, batch) : toSink(request, order, batch, sink);

    result.passedOver().forEach(remark -> LOG.warn("{}", remark));
    if (reports != null) {
      write(new RunReport(order, result, request.operations().clock().instant()), reports);
    }
    if (delivery != null && batch != null && !result.cancelled().isEmpty()) {
      delivery.fail(result.cancelled().get(0).failure());
    }
    noteCancelled(exchange, result.cancelled(), cancelledFiles);
    return result.toMap();
  }

  static void noteCancelled(Exchange exchange, List<CancelledFile> files, CancelledFiles count) {
    if (files.isEmpty()) {
      count.passed();
      return;
    }
    for (CancelledFile file : files) {
      LOG.warn(
          "{} was cancelled, and is batch {}. {}",
          file.name(),
          file.batchId(),
          file.failure().errors().get(0));
    }
    exchange.getMessage().setHeader(OperationHeaders.CANCELLED_BATCH, files.get(0).batchId());
    count.cancelled(exchange);
  }

  /** The rows have left, so a failure here must not make the source send the file again. */
  private static void write(RunReport report, String folder) {
    try {
      report.writeIn(Path.of(folder));
    } catch (UsageException | UncheckedIOException e) {
      LOG.warn("Could not write a report: {}", e.getMessage());
    }
  }

  @Nullable
  private static StoredRecord batchOf(Delivery delivery, Profile profile) {
    StoredRecord record = delivery.record();
    return record != null
            && record.source().inputType() == InputType.BATCH
            && record.source().profile().equals(profile.name())
        ? record
        : null;
  }

  static IngestOrder order(Request request, @Nullable StoredRecord batch) {
    String type =
        batch != null && batch.source().udrType() != null
            ? batch.source().udrType()
            : request.type();
    return new IngestOrder(
        request.caller(),
        request.profile(),
        request.profile().typeOrOnly(type),
        request.workflow(),
        Progress.NONE);
  }

  private static IngestResult toSink(
      Request request, IngestOrder order, @Nullable StoredRecord batch, RowSink sink) {
    Ingest ingest = request.operations().ingest();
    Exchange exchange = request.exchange();
    try (RowSink.Rows rows = sink.open(exchange, request.profile())) {
      return batch != null
          ? ingest.replay(order, batch, rows)
          : ingest.toTarget(
              order, SourceFile.of(exchange), Messages.headers(exchange, request.profile()), rows);
    }
  }

  private static IngestResult toFile(
      Request request, IngestOrder order, @Nullable StoredRecord batch) {
    Ingest ingest = request.operations().ingest();
    return batch == null
        ? ingest.toFile(order, List.of(SourceFile.of(request.exchange())), request.out())
        : ingest.replay(order, batch, request.out());
  }
}
