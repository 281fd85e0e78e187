package dev.veracity.core.request;

import static dev.veracity.core.request.Operation.Effect.CHANGES;
import static dev.veracity.core.request.Operation.many;
import static dev.veracity.core.request.Operation.one;
import static dev.veracity.core.request.Parameter.LABEL;
import static dev.veracity.core.request.Parameter.NAME;
import static dev.veracity.core.request.Parameter.PASSWORD;
import static dev.veracity.core.request.Parameter.REPLACE;
import static dev.veracity.core.request.Parameter.RESET_PASSWORD;
import static dev.veracity.core.request.Parameter.ROLES;
import static dev.veracity.core.request.Parameter.UNMASKED;

import dev.veracity.core.user.UserChange;
import dev.veracity.core.user.Users;
import java.util.List;
import java.util.Map;

/** The operations on users and their API tokens. */
final class UserRequests {
  private UserRequests() {}

  static List<Operation> all() {
    return List.of(
        many(
            "users",
            "The users, with their rights and the labels of their tokens.",
            List.of(),
            (request, results) -> users(request).list(request.caller()).forEach(results)),
        one(
            "save-user",
            "Adds a user, or with replace changes one: what is not given stays.",
            CHANGES,
            List.of(NAME, ROLES, UNMASKED, PASSWORD, RESET_PASSWORD, REPLACE),
            UserRequests::save),
        one(
            "delete-user",
            "Deletes a user, and ends their sessions and tokens.",
            CHANGES,
            List.of(NAME),
            request -> {
              users(request).delete(request.caller(), request.text(NAME));
              return Map.of("name", request.text(NAME));
            }),
        one(
            "add-token",
            "Makes an API token with a user's rights. It is shown only this once.",
            CHANGES,
            List.of(NAME, LABEL),
            request ->
                Map.of(
                    "token",
                    users(request)
                        .addToken(request.caller(), request.text(NAME), request.text(LABEL)))),
        one(
            "delete-token",
            "Ends an API token.",
            CHANGES,
            List.of(NAME, LABEL),
            request -> {
              users(request).deleteToken(request.caller(), request.text(NAME), request.text(LABEL));
              return Map.of("name", request.text(NAME), "label", request.text(LABEL));
            }));
  }

  private static Map<String, Object> save(Request request) {
    UserChange change =
        new UserChange(
            request.has(ROLES) ? request.texts(ROLES) : null,
            request.has(UNMASKED) ? request.texts(UNMASKED) : null,
            request.optionalText(PASSWORD),
            request.flag(RESET_PASSWORD));
    return users(request).save(request.caller(), request.text(NAME), change, request.flag(REPLACE));
  }

  private static Users users(Request request) {
    return request.operations().users();
  }
}
