package dev.veracity.core.request;

import static dev.veracity.core.request.Operation.Effect.READS;
import static dev.veracity.core.request.Operation.many;
import static dev.veracity.core.request.Operation.one;
import static dev.veracity.core.request.Operation.selection;
import static dev.veracity.core.request.Parameter.BATCHES;
import static dev.veracity.core.request.Parameter.BY;
import static dev.veracity.core.request.Parameter.FIELDS;
import static dev.veracity.core.request.Parameter.HOURS;
import static dev.veracity.core.request.Parameter.ID;
import static dev.veracity.core.request.Parameter.LIMIT;
import static dev.veracity.core.request.Parameter.OFFSET;
import static dev.veracity.core.request.Parameter.PROFILE;
import static dev.veracity.core.request.Parameter.SORT;
import static dev.veracity.core.request.Parameter.SOURCE;
import static dev.veracity.core.request.Parameter.SUM;

import dev.veracity.core.Operations;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.record.InputType;
import dev.veracity.core.search.Results;
import dev.veracity.core.search.Summary;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The operations that read records. */
final class SearchRequests {
  private static final int PAGE = 50;
  private static final int FIELD_SAMPLE = 5000;

  private SearchRequests() {}

  static List<Operation> all() {
    return List.of(
        many(
            "search",
            "Every match, whole or as its display fields.",
            selection(FIELDS, SORT, LIMIT, OFFSET),
            SearchRequests::search),
        one(
            "page",
            "One page of matches, with their total.",
            READS,
            selection(FIELDS, SORT, LIMIT, OFFSET),
            request ->
                request
                    .operations()
                    .pager()
                    .page(
                        request.caller(),
                        request.selection(),
                        request.view(PAGE),
                        request.number(OFFSET, 0))),
        one(
            "count",
            "The number of matches.",
            READS,
            selection(),
            request ->
                Map.of(
                    "count",
                    request.operations().search().count(request.caller(), request.selection()))),
        one(
            "fields",
            "The names that the first matches have, to choose display fields from.",
            READS,
            selection(),
            request ->
                Map.of(
                    "fields",
                    request
                        .operations()
                        .search()
                        .fieldsOf(request.caller(), request.selection(), FIELD_SAMPLE))),
        one(
            "summary",
            "Totals by state, and the backlog by error, field, cause and workflow.",
            READS,
            selection(),
            SearchRequests::summary),
        many(
            "groups",
            "Counts, and perhaps a sum, for each value of some expressions, the largest first.",
            selection(BY, SUM),
            SearchRequests::groups),
        many(
            "trend",
            "Arrivals, clearances and what is waiting, by the hour or the day.",
            List.of(PROFILE, BATCHES, HOURS),
            SearchRequests::trend),
        many(
            "reconcile",
            "For each file or topic, the rows read and what became of them.",
            List.of(PROFILE, SOURCE, LIMIT),
            (request, results) ->
                request
                    .operations()
                    .reconciliation()
                    .of(
                        request.caller(),
                        request.profile().name(),
                        request.optionalText(SOURCE),
                        request.newest())
                    .forEach(results)),
        one(
            "show",
            "All that is known of one record or batch, with its history.",
            READS,
            List.of(ID),
            request -> request.operations().search().show(request.caller(), request.number(ID))));
  }

  private static void search(Request request, Consumer<Map<String, Object>> results) {
    long offset = request.number(OFFSET, 0);
    if (offset < 0) {
      throw new UsageException("The offset must be 0 or more.");
    }
    Selection selection = request.selection();
    View view = request.view(Long.MAX_VALUE);
    long end = offset + Math.min(view.limit(), Long.MAX_VALUE - offset);
    View upToEnd = new View(view.fields(), view.sort(), end);
    try (Results found = request.operations().search().open(request.caller(), selection, upToEnd)) {
      for (long skipped = 0; skipped < offset && found.hasNext(); skipped++) {
        found.next();
      }
      found.forEachRemaining(results);
    }
  }

  /** A selection is of records or of batches. With none, both are given. */
  private static Map<String, Object> summary(Request request) {
    Selection selection = request.selection();
    Summary summary = request.operations().summary();
    boolean records = selection.inputType() == InputType.UDR;
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("profile", selection.profile().name());
    result.put(records ? "records" : "batches", summary.overview(request.caller(), selection));
    if (records && !request.narrows()) {
      result.put(
          "batches",
          summary.overview(
              request.caller(),
              Selection.all(selection.profile(), InputType.BATCH).ofType(selection.udrType())));
    }
    return result;
  }

  private static void groups(Request request, Consumer<Map<String, Object>> results) {
    Operations operations = request.operations();
    List<Expression> by =
        request.texts(BY).stream().map(operations::expression).collect(Collectors.toList());
    Expression sum = request.has(SUM) ? operations.expression(request.text(SUM)) : null;
    operations.summary().groups(request.caller(), request.selection(), by, sum).forEach(results);
  }

  private static void trend(Request request, Consumer<Map<String, Object>> results) {
    InputType inputType = request.flag(BATCHES) ? InputType.BATCH : InputType.UDR;
    request
        .operations()
        .summary()
        .trend(request.caller(), request.profile().name(), inputType, request.number(HOURS, 24))
        .forEach(results);
  }
}
