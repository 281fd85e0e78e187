package dev.veracity.camel.ops;

import dev.veracity.core.message.Body;
import dev.veracity.core.message.ValueBody;
import dev.veracity.core.record.Failure;
import dev.veracity.core.search.Results;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.ExtendedExchange;
import org.apache.camel.RuntimeCamelException;
import org.apache.camel.support.SynchronizationAdapter;

/** Passes on the results of a search without holding them all. */
final class Searching {
  private Searching() {}

  /** An iterator for the rest of the route. */
  static Results stream(Request request) {
    Results results = open(request);
    request
        .exchange()
        .adapt(ExtendedExchange.class)
        .addOnCompletion(
            new SynchronizationAdapter() {
              @Override
              public void onDone(Exchange exchange) {
                results.close();
              }
            });
    return results;
  }

  /** Gives the sink every result, and counts them. */
  static Map<String, Object> send(Request request, RowSink sink) {
    long count = 0;
    try (Results results = open(request);
        RowSink.Rows rows = sink.open(request.exchange(), request.profile())) {
      while (results.hasNext()) {
        List<Body> list = new ArrayList<>();
        while (list.size() < rows.batchSize() && results.hasNext()) {
          list.add(new ValueBody(results.next()));
        }
        Failure failure = rows.deliver(list);
        if (failure != null) {
          throw new RuntimeCamelException(
              "The target failed after " + count + " results. " + failure.errors().get(0));
        }
        count += list.size();
      }
      rows.finish();
    }
    return Map.of("count", count);
  }

  private static Results open(Request request) {
    return request
        .operations()
        .search()
        .open(request.caller(), request.selection(), request.view());
  }
}
