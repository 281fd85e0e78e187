package dev.veracity.core.request;

import static dev.veracity.core.request.Operation.Effect.CHANGES;
import static dev.veracity.core.request.Operation.many;
import static dev.veracity.core.request.Operation.one;
import static dev.veracity.core.request.Parameter.ALL;
import static dev.veracity.core.request.Parameter.ATTEMPTS;
import static dev.veracity.core.request.Parameter.BACKLOG;
import static dev.veracity.core.request.Parameter.BATCHES;
import static dev.veracity.core.request.Parameter.DELAY;
import static dev.veracity.core.request.Parameter.FILTER;
import static dev.veracity.core.request.Parameter.NAME;
import static dev.veracity.core.request.Parameter.PROFILE;
import static dev.veracity.core.request.Parameter.RETRY;
import static dev.veracity.core.request.Parameter.TYPE;
import static dev.veracity.core.request.Parameter.WHERE;

import dev.veracity.core.automation.Attempts;
import java.util.List;
import java.util.Map;

/** The operations on automatic rules. */
final class AutomationRequests {
  private AutomationRequests() {}

  static List<Operation> all() {
    return List.of(
        many(
            "automations",
            "The automatic rules, and why any has stopped.",
            List.of(PROFILE),
            (request, results) ->
                request
                    .operations()
                    .automations()
                    .list(request.caller(), request.profile())
                    .forEach(results)),
        one(
            "save-automation",
            "Makes a saved rule repair and release records as they arrive, or adds a retry.",
            CHANGES,
            List.of(
                PROFILE, NAME, WHERE, FILTER, ALL, BATCHES, TYPE, RETRY, ATTEMPTS, DELAY, BACKLOG),
            AutomationRequests::save),
        one(
            "delete-automation",
            "Switches an automatic rule off. The saved rule stays.",
            CHANGES,
            List.of(PROFILE, NAME),
            request -> {
              request
                  .operations()
                  .automations()
                  .delete(request.caller(), request.profile(), request.text(NAME));
              return Map.of("name", request.text(NAME));
            }));
  }

  private static Map<String, Object> save(Request request) {
    Attempts attempts =
        new Attempts(
            request.flag(RETRY), request.optionalNumber(ATTEMPTS), request.optionalText(DELAY));
    return request
        .operations()
        .automations()
        .save(
            request.caller(),
            request.text(NAME),
            request.explicitSelection(),
            attempts,
            request.flag(BACKLOG));
  }
}
