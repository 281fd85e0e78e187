package dev.veracity.core.request;

import static dev.veracity.core.request.Operation.Effect.CHANGES;
import static dev.veracity.core.request.Operation.Effect.READS;
import static dev.veracity.core.request.Operation.many;
import static dev.veracity.core.request.Operation.one;
import static dev.veracity.core.request.Parameter.BATCHES;
import static dev.veracity.core.request.Parameter.FIELDS;
import static dev.veracity.core.request.Parameter.FILTER;
import static dev.veracity.core.request.Parameter.NAME;
import static dev.veracity.core.request.Parameter.PROFILE;
import static dev.veracity.core.request.Parameter.REPLACE;
import static dev.veracity.core.request.Parameter.RULE;
import static dev.veracity.core.request.Parameter.SORT;
import static dev.veracity.core.request.Parameter.STEPS;
import static dev.veracity.core.request.Parameter.TYPE;
import static dev.veracity.core.request.Parameter.WHERE;

import java.util.List;
import java.util.Map;

/** The operations on saved filters and repair rules. */
final class SavedRequests {
  private SavedRequests() {}

  static List<Operation> all() {
    return List.of(
        many(
            "filters",
            "The saved filters.",
            List.of(PROFILE),
            (request, results) ->
                request
                    .operations()
                    .filters()
                    .list(request.caller(), request.profile())
                    .forEach(results)),
        one(
            "filter",
            "A saved filter.",
            READS,
            List.of(PROFILE, NAME),
            request ->
                request
                    .operations()
                    .filters()
                    .get(request.caller(), request.profile(), request.text(NAME))),
        one(
            "save-filter",
            "Saves a search under a name.",
            CHANGES,
            List.of(PROFILE, NAME, WHERE, FILTER, BATCHES, TYPE, FIELDS, SORT, REPLACE),
            request ->
                request
                    .operations()
                    .filters()
                    .save(
                        request.caller(),
                        request.text(NAME),
                        request.selection(),
                        request.view(Long.MAX_VALUE),
                        request.flag(REPLACE))),
        one(
            "delete-filter",
            "Deletes a saved filter.",
            CHANGES,
            List.of(PROFILE, NAME),
            request -> {
              request
                  .operations()
                  .filters()
                  .delete(request.caller(), request.profile(), request.text(NAME));
              return Map.of("name", request.text(NAME));
            }),
        many(
            "rules",
            "The saved repair rules.",
            List.of(PROFILE),
            (request, results) ->
                request
                    .operations()
                    .rules()
                    .list(request.caller(), request.profile())
                    .forEach(results)),
        one(
            "rule",
            "A saved repair rule.",
            READS,
            List.of(PROFILE, NAME),
            request ->
                request
                    .operations()
                    .rules()
                    .get(request.caller(), request.profile(), request.text(NAME))),
        one(
            "save-rule",
            "Saves repair steps under a name.",
            CHANGES,
            List.of(PROFILE, NAME, STEPS, RULE, REPLACE),
            request ->
                request
                    .operations()
                    .rules()
                    .save(
                        request.caller(),
                        request.profile(),
                        request.text(NAME),
                        request.steps(),
                        request.flag(REPLACE))),
        one(
            "delete-rule",
            "Deletes a saved rule.",
            CHANGES,
            List.of(PROFILE, NAME),
            request -> {
              request
                  .operations()
                  .rules()
                  .delete(request.caller(), request.profile(), request.text(NAME));
              return Map.of("name", request.text(NAME));
            }));
  }
}
