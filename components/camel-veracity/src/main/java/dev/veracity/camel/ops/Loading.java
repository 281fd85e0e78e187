package dev.veracity.camel.ops;

import dev.veracity.camel.file.CancelledFiles;
import dev.veracity.camel.file.SourceFile;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.ingest.IngestOrder;
import dev.veracity.core.staging.LoadResult;
import java.io.File;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.apache.camel.Exchange;

/** Stages an exchange's file, or its list of files, as one load. */
final class Loading {
  private Loading() {}

  static Map<String, Object> run(Request request, boolean full, CancelledFiles cancelledFiles) {
    Exchange exchange = request.exchange();
    exchange.getMessage().removeHeader(OperationHeaders.CANCELLED_BATCH);
    IngestOrder order = Ingesting.order(request, null);
    LoadResult result = request.operations().staging().load(order, filesOf(exchange), full);
    Ingesting.noteCancelled(exchange, result.cancelled(), cancelledFiles);
    return result.toMap();
  }

  private static List<InputFile> filesOf(Exchange exchange) {
    Object body = exchange.getMessage().getBody();
    if (!(body instanceof Collection)) {
      return List.of(SourceFile.of(exchange));
    }
    List<InputFile> files = new ArrayList<>();
    for (Object each : (Collection<?>) body) {
      String name = each instanceof File ? ((File) each).getName() : SourceFile.nameOf(exchange);
      files.add(SourceFile.of(exchange, each, name));
    }
    return files;
  }
}
