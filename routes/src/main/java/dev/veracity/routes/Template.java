package dev.veracity.routes;

import dev.veracity.camel.Veracity;
import dev.veracity.camel.handler.VeracityErrorHandlerBuilder;
import java.util.ArrayList;
import java.util.List;
import org.apache.camel.Endpoint;
import org.apache.camel.LoggingLevel;
import org.apache.camel.builder.NoErrorHandlerBuilder;
import org.apache.camel.model.ProcessorDefinition;
import org.apache.camel.model.RouteDefinition;

/** A kind of route, and the parameters that it takes besides the profile. */
abstract class Template {
  static final String REPORT = "report";

  private static final String LOG = VeracityTemplates.class.getName();

  private final String id;
  private final List<String> optional = new ArrayList<>(List.of(Parameters.PROFILE_FILE));

  @SafeVarargs
  Template(String id, List<String>... parameters) {
    this.id = id;
    for (List<String> group : parameters) {
      optional.addAll(group);
    }
  }

  abstract RouteDefinition route(Parameters given);

  String id() {
    return id;
  }

  List<String> optional() {
    return List.copyOf(optional);
  }

  /**
   * A failure goes back to the source. The application's own dead letter channel would acknowledge
   * it.
   */
  static RouteDefinition from(Endpoint source) {
    return new RouteDefinition()
        .from(source)
        .errorHandler(new NoErrorHandlerBuilder())
        .noStreamCaching();
  }

  static VeracityErrorHandlerBuilder errorHandler(Parameters given) {
    VeracityErrorHandlerBuilder handler = Veracity.errorHandler(given.required(Parameters.PROFILE));
    return given.has(Parameters.PROFILE_FILE)
        ? handler.profile(given.required(Parameters.PROFILE_FILE))
        : handler;
  }

  /** Logs the result and sends it to {@code report}. */
  static void report(ProcessorDefinition<?> after, Parameters given, String subject) {
    after.log(LoggingLevel.INFO, LOG, subject + ": ${body}");
    String report = given.text(REPORT);
    if (report != null) {
      after.process(new Report(given.context().getEndpoint(report)));
    }
  }
}
