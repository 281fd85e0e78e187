package dev.veracity.routes;

import dev.veracity.camel.ops.EndpointSink;
import dev.veracity.camel.ops.RowSink;
import dev.veracity.camel.sql.SqlTable;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;

/** Where a template's rows go: CSV files in a folder, a table, or any other endpoint. */
final class Outputs {
  static final List<String> PARAMETERS =
      List.of("out", "zip", "target", "batchSize", "allOrNothing");

  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS").withZone(ZoneOffset.UTC);

  private Outputs() {}

  /** For the rows of a file, whose name an output file takes. */
  static RowSink forFile(Parameters given) {
    return of(given, Outputs::sourceName, UnaryOperator.identity(), UnaryOperator.identity());
  }

  static RowSink forRecords(Parameters given) {
    return of(
        given, stamped(given, "reprocessed"), UnaryOperator.identity(), UnaryOperator.identity());
  }

  static RowSink forResults(Parameters given) {
    boolean forPeople = given.flag("spreadsheet", true);
    return of(
        given,
        stamped(given, "search"),
        ResultColumns::flatten,
        forPeople ? ResultColumns::inert : UnaryOperator.identity());
  }

  /** Whether rows go out several at a time. */
  static boolean takesLists(Parameters given) {
    return given.oneOf("out", "target").equals("out") || given.has("batchSize") || isSql(given);
  }

  /** The target that is neither a folder nor a table. */
  static Endpoint plainTarget(Parameters given) {
    given.refuse("with target", List.of("zip", "spreadsheet"));
    if (given.required("target").startsWith("file:")) {
      throw given.wrong(
          "can't send rows to file:, where each would replace the last. Use out=FOLDER");
    }
    return given.endpoint("target");
  }

  private static RowSink of(
      Parameters given,
      Function<Exchange, String> name,
      UnaryOperator<Map<?, ?>> columns,
      UnaryOperator<String> cells) {
    if (given.oneOf("out", "target").equals("out")) {
      given.refuse("with out", List.of("batchSize", "allOrNothing"));
      return new CsvFiles(
          Folders.writable(given, Path.of(given.required("out"))),
          given.flag("zip", false),
          name,
          columns,
          cells);
    }
    if (isSql(given)) {
      given.refuse("with a table", List.of("zip", "spreadsheet", "allOrNothing"));
      return new EndpointSink(
          SqlTable.of(given.context(), given.required("target"), columns),
          given.number("batchSize", SqlTable.USUAL_BATCH),
          true);
    }
    Integer batchSize = given.has("batchSize") ? given.number("batchSize", 1) : null;
    return new EndpointSink(plainTarget(given), batchSize, given.flag("allOrNothing", false));
  }

  private static boolean isSql(Parameters given) {
    return given.required("target").startsWith("sql:");
  }

  private static Function<Exchange, String> stamped(Parameters given, String kind) {
    String start = given.required(Parameters.PROFILE) + "-" + kind + "-";
    return exchange -> start + STAMP.format(Instant.now());
  }

  /**
   * The name may come from outside, so it gives no folders, and no dot that would hide the file.
   */
  private static String sourceName(Exchange exchange) {
    String path = exchange.getMessage().getHeader(Exchange.FILE_NAME, "", String.class);
    String name =
        Folders.stem(path.replaceAll("(?s)^.*[/\\\\:]|\\p{Cntrl}", "").replaceFirst("^\\.+", ""));
    return name.isEmpty() ? "message" : name;
  }
}
