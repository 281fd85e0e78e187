package dev.veracity.benchmarks.baseline;

import com.univocity.parsers.csv.CsvParser;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;

/** Stock Camel as usual: a split, an exception for a bad row, and a durable insert for each. */
public final class DeadLetterIngest extends RouteBuilder {
  private final String inbox;
  private final GoodRows good;
  private final RejectEncoder encoder = new RejectEncoder();

  private DeadLetterIngest(String inbox, GoodRows good) throws IOException {
    this.inbox = inbox;
    this.good = good;
  }

  /** Takes the JDBC url, the folder to read, and the file for good rows. */
  public static void main(String[] args) throws Exception {
    try (RejectTable table = new RejectTable(args[0])) {
      CamelContext camel = new DefaultCamelContext();
      camel.addRoutes(table.create());
      camel.addRoutes(new DeadLetterIngest(args[1], new GoodRows(Path.of(args[2]))));
      OneFile.run(camel);
    }
  }

  @Override
  public void configure() {
    // By default a failed insert is only logged, and its row lost.
    errorHandler(deadLetterChannel("direct:dead").deadLetterHandleNewException(false));

    from("file:" + inbox + "?initialDelay=0")
        .setBody(DeadLetterIngest::rows)
        .split(body())
        .streaming()
        .process(this::deliver)
        .end()
        .process(exchange -> good.close());
    from("direct:dead").errorHandler(noErrorHandler()).process(this::encode).to(RejectTable.STORE);
  }

  private static Iterator<String[]> rows(Exchange exchange) {
    CsvParser parser = CsvRows.open(exchange.getIn().getBody(File.class));
    return Stream.generate(parser::parseNext).takeWhile(Objects::nonNull).iterator();
  }

  private void deliver(Exchange exchange) throws IOException, BadRowException {
    String[] row = exchange.getIn().getBody(String[].class);
    List<RowError> errors = CallChecks.errors(row);
    if (!errors.isEmpty()) {
      throw new BadRowException(errors);
    }
    good.write(row);
  }

  private void encode(Exchange exchange) throws IOException {
    Object[] reject =
        encoder.encode(
            exchange.getIn().getHeader(Exchange.FILE_NAME, String.class),
            exchange.getProperty(Exchange.SPLIT_INDEX, Integer.class) + 1L,
            exchange.getIn().getBody(String[].class),
            exchange.getProperty(Exchange.EXCEPTION_CAUGHT, BadRowException.class).errors);
    exchange.getIn().setBody(Collections.singletonList(reject));
  }

  private static final class BadRowException extends Exception {
    private static final long serialVersionUID = 1;

    final transient List<RowError> errors;

    BadRowException(List<RowError> errors) {
      this.errors = errors;
    }
  }
}
