package dev.veracity.camel.ops;

import dev.veracity.camel.delivery.Failures;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.error.Fault;
import dev.veracity.core.error.TargetUnavailableException;
import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.message.Body;
import dev.veracity.core.record.Failure;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/**
 * Delivers what is released now. Each list is finished by itself, before its records count as
 * delivered.
 */
final class Collecting implements RowTarget {
  private final Request request;
  private final RowSink sink;
  private final int batchSize;
  private final boolean allOrNothing;

  private Collecting(Request request, RowSink sink) {
    this.request = request;
    this.sink = sink;
    try (RowSink.Rows rows = open()) {
      this.batchSize = rows.batchSize();
      this.allOrNothing = rows.isAllOrNothing();
    }
  }

  static Map<String, Object> run(Request request, RowSink sink) {
    return request
        .operations()
        .collect()
        .toTarget(request.caller(), request.selection(), new Collecting(request, sink))
        .toMap();
  }

  @Override
  public int batchSize() {
    return batchSize;
  }

  @Override
  public boolean isAllOrNothing() {
    return allOrNothing;
  }

  @Nullable
  @Override
  public Failure deliver(List<Body> list) {
    try (RowSink.Rows rows = open()) {
      Failure failure = rows.deliver(list);
      if (failure == null) {
        rows.finish();
      }
      return failure;
    } catch (CancelBatchException noFileToCancel) {
      return Failures.of(noFileToCancel.getErrorCode(), Failures.messageOf(noFileToCancel));
    } catch (TargetUnavailableException closed) {
      // The collector decides, because one row may be what a table times out on.
      return Failures.of(closed.getClass().getSimpleName(), Failures.messageOf(closed))
          .dueTo(Fault.CLOSED);
    }
  }

  private RowSink.Rows open() {
    return sink.open(request.exchange(), request.profile());
  }
}
