package dev.veracity.core.request;

import static dev.veracity.core.request.Operation.Effect.READS;
import static dev.veracity.core.request.Operation.many;
import static dev.veracity.core.request.Operation.one;
import static dev.veracity.core.request.Parameter.PROFILE;
import static dev.veracity.core.request.Parameter.TEXT;
import static dev.veracity.core.request.Parameter.TYPE;
import static dev.veracity.core.request.Parameter.VERSION;

import dev.veracity.core.ingest.IngestOrder;
import dev.veracity.core.ingest.Trial;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.report.SchemaPage;
import dev.veracity.core.schema.Description;
import dev.veracity.core.schema.JsonSchema;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The operations that show a profile's rules, and try them. */
final class SchemaRequests {
  private static final List<Parameter> OF_TYPE = List.of(PROFILE, VERSION, TYPE);

  private SchemaRequests() {}

  static List<Operation> all() {
    return List.of(
        one(
            "schema",
            "A profile, or one of its types, as JSON Schema.",
            READS,
            OF_TYPE,
            request -> JsonSchema.of(request.profile(), request.optionalText(TYPE))),
        one(
            "schema-page",
            "A profile's rules as an HTML page.",
            READS,
            OF_TYPE,
            request ->
                Map.of("html", SchemaPage.of(request.profile(), request.optionalText(TYPE)))),
        one(
            "describe",
            "A profile's rules in words.",
            READS,
            OF_TYPE,
            request -> Description.of(request.profile(), request.optionalText(TYPE))),
        many(
            "try",
            "Checks a few rows of CSV or JSON, and neither stores nor delivers them.",
            List.of(PROFILE, VERSION, TYPE, TEXT),
            SchemaRequests::tryRows));
  }

  private static void tryRows(Request request, Consumer<Map<String, Object>> results) {
    Profile profile = request.profile();
    IngestOrder order =
        new IngestOrder(
            request.caller(),
            profile,
            profile.typeOrOnly(request.optionalText(TYPE)),
            "try",
            request.progress());
    Trial.of(order, request.text(TEXT), request.operations().clock().instant()).forEach(results);
  }
}
