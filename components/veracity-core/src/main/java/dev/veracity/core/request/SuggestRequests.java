package dev.veracity.core.request;

import static dev.veracity.core.request.Operation.Effect.CHANGES;
import static dev.veracity.core.request.Operation.many;
import static dev.veracity.core.request.Operation.one;
import static dev.veracity.core.request.Operation.selection;

import java.util.List;

/** The operations that suggest repairs, and run them. */
final class SuggestRequests {
  private SuggestRequests() {}

  static List<Operation> all() {
    return List.of(
        many(
            "suggest",
            "Rules that would put failing values right, the most useful first.",
            selection(),
            (request, results) ->
                request
                    .operations()
                    .suggest()
                    .list(request.caller(), request.selection(), request.progress())
                    .forEach(suggestion -> results.accept(suggestion.toMap()))),
        one(
            "apply-suggestions",
            "Runs every rule that suggest lists, as one repair for each record type.",
            CHANGES,
            selection(Parameter.PREVIEW),
            request ->
                request
                    .operations()
                    .suggest()
                    .apply(
                        request.caller(),
                        request.explicitSelection(),
                        request.flag(Parameter.PREVIEW),
                        request.progress())));
  }
}
