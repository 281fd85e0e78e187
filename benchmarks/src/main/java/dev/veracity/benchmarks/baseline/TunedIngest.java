package dev.veracity.benchmarks.baseline;

import com.univocity.parsers.csv.CsvParser;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;

/** Stock Camel at its fastest: one exchange for the file, and one for each batch of bad rows. */
public final class TunedIngest extends RouteBuilder {
  private static final int BATCH = 1000;
  private static final int BATCHES_AHEAD = 8;

  private final String inbox;
  private final Path out;
  private final Queue<Future<?>> writing = new ArrayDeque<>();

  private TunedIngest(String inbox, Path out) {
    this.inbox = inbox;
    this.out = out;
  }

  /** Takes the JDBC url, the folder to read, and the file for good rows. */
  public static void main(String[] args) throws Exception {
    try (RejectTable table = new RejectTable(args[0])) {
      CamelContext camel = new DefaultCamelContext();
      camel.addRoutes(table.create());
      camel.addRoutes(new TunedIngest(args[1], Path.of(args[2])));
      OneFile.run(camel);
    }
  }

  @Override
  public void configure() {
    from("file:" + inbox + "?initialDelay=0").process(this::ingest);
  }

  private void ingest(Exchange exchange) throws Exception {
    File file = exchange.getIn().getBody(File.class);
    String fileName = file.getName();
    CsvParser rows = CsvRows.open(file);
    RejectEncoder encoder = new RejectEncoder();
    ExecutorService writer = Executors.newSingleThreadExecutor();
    try (GoodRows good = new GoodRows(out);
        ProducerTemplate store = getContext().createProducerTemplate()) {
      store.setExecutorService(writer);
      List<Object[]> batch = new ArrayList<>(BATCH);
      long rowNumber = 0;
      for (String[] row = rows.parseNext(); row != null; row = rows.parseNext()) {
        rowNumber++;
        List<RowError> errors = CallChecks.errors(row);
        if (errors.isEmpty()) {
          good.write(row);
          continue;
        }
        batch.add(encoder.encode(fileName, rowNumber, row, errors));
        if (batch.size() == BATCH) {
          writing.add(store.asyncSendBody(RejectTable.STORE, batch));
          awaitAllBut(BATCHES_AHEAD);
          batch = new ArrayList<>(BATCH);
        }
      }
      if (!batch.isEmpty()) {
        writing.add(store.asyncSendBody(RejectTable.STORE, batch));
      }
      awaitAllBut(0);
    } finally {
      writer.shutdown();
    }
  }

  private void awaitAllBut(int batches) throws Exception {
    while (writing.size() > batches) {
      writing.remove().get();
    }
  }
}
