package dev.veracity.console.api;

import static dev.veracity.console.api.Route.own;
import static dev.veracity.console.api.Route.to;

import dev.veracity.console.api.Route.Access;
import dev.veracity.core.request.Parameter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Every route of the API. Rights are checked by the operations that they lead to. */
final class Routes {
  private static final String IN_PROFILE = "/profiles/{profile}/";
  private static final Input PROFILE = Input.of(Parameter.PROFILE);
  private static final Input OUTPUT = Input.text("name", "The name of a kept file.");
  private static final Input PASSWORD = Input.text("password", "The user's present password.");
  private static final Input FORMAT =
      Input.text("format", "csv or jsonl. Default: jsonl for an upload of JSON, or else csv.");

  private Routes() {}

  static List<Route> all(Logins logins, FileRoutes files, LocalChannel local) {
    List<Route> routes = new ArrayList<>();
    Collections.addAll(
        routes,
        own(
                "POST /session",
                "log-in",
                "Logs in, and sets the session's cookie.",
                logins::logIn,
                Input.text("name", "The user's name."),
                PASSWORD)
            .openTo(Access.ANYONE),
        own("GET /session", "session", "Who is logged in.", logins::whoAmI),
        own("DELETE /session", "log-out", "Ends the session.", logins::logOut),
        own(
            "POST /session/password",
            "change-password",
            "Changes one's own password, and ends one's other sessions.",
            logins::changePassword,
            PASSWORD,
            Input.text("newPassword", Parameter.PASSWORD.help())),
        to("GET /profiles", "profiles"),
        to("GET /profiles/{profile}", "profile"));
    byName(routes, "GET " + IN_PROFILE, "page search count fields summary groups trend");
    byName(routes, "POST " + IN_PROFILE, "repair reprocess recall set-state tag untag note");
    byName(routes, "POST " + IN_PROFILE, "mark-delete approve-delete reject-delete delete purge");
    byName(routes, "GET " + IN_PROFILE, "schema describe");
    byName(routes, "GET " + IN_PROFILE, "suggest");
    byName(routes, "POST " + IN_PROFILE, "apply-suggestions");
    byName(routes, "POST " + IN_PROFILE, "try");
    byName(routes, "GET " + IN_PROFILE, "staging");
    byName(routes, "POST " + IN_PROFILE, "validate approve unapprove extract deploy");
    byName(routes, "POST " + IN_PROFILE, "waive");
    byName(routes, "GET " + IN_PROFILE, "reconcile");
    byName(routes, "POST /jobs/{job}/", "confirm discard cancel pause resume undo");
    byName(routes, "GET /", "jobs log functions repair-operations outline users");
    Collections.addAll(
        routes,
        to("GET /profiles/{profile}/filters", "filters"),
        to("POST /profiles/{profile}/filters", "save-filter"),
        to("DELETE /profiles/{profile}/filters", "delete-filter"),
        to("GET /profiles/{profile}/rules", "rules"),
        to("POST /profiles/{profile}/rules", "save-rule"),
        to("DELETE /profiles/{profile}/rules", "delete-rule"),
        to("GET /profiles/{profile}/automations", "automations"),
        to("POST /profiles/{profile}/automations", "save-automation"),
        to("DELETE /profiles/{profile}/automations", "delete-automation"),
        to("GET /profiles/{profile}/schema-page", "schema-page", files::schemaPage),
        to("GET /profiles/{profile}/export", "export", files::export),
        to("POST /profiles/{profile}/ingest", "ingest", files::ingest, FORMAT).withFileAsBody(),
        to("POST /profiles/{profile}/collect", "collect", files::collect, FORMAT),
        to("POST /profiles/{profile}/deploy-file", "deploy-file", files::deploy, FORMAT),
        own(
            "GET /profiles/{profile}/outputs",
            "outputs",
            "The kept files of uploaded, collected and deployed rows, newest first.",
            files::outputs,
            PROFILE),
        own(
            "GET /profiles/{profile}/outputs/{name}",
            "output",
            "Downloads a kept file.",
            files::output,
            PROFILE,
            OUTPUT),
        own(
            "DELETE /profiles/{profile}/outputs/{name}",
            "delete-output",
            "Deletes a kept file.",
            files::deleteOutput,
            PROFILE,
            OUTPUT),
        to("GET /records/{id}", "show"),
        own(
            "GET /records/{id}/original",
            "download",
            "Downloads a batch's file, or a record's body as it was captured.",
            files::original,
            Input.of(Parameter.ID),
            new Input("limit", Parameter.Kind.NUMBER, "Gives only this many bytes.")),
        to("PUT /records/{id}/original", "replace", files::replace).withFileAsBody(),
        to("GET /jobs/{job}", "job"),
        to("GET /jobs/{job}/remarks", "remarks"),
        to("POST /users", "save-user"),
        to("DELETE /users/{name}", "delete-user"),
        to("POST /users/{name}/tokens", "add-token"),
        to("DELETE /users/{name}/tokens", "delete-token"),
        own(
                "GET /health",
                "health",
                "UP, or DOWN with status 503 if the store does not answer.",
                Monitoring::health)
            .openTo(Access.ANYONE),
        own(
            "GET /metrics",
            "metrics",
            "The metrics of one's profiles, for Prometheus.",
            Monitoring::metrics),
        own("GET /local", "local-id", "Which console this is. Loopback only.", local::identify)
            .openTo(Access.ANYONE),
        own(
                "POST /local/{operation}",
                "local",
                "Runs any operation for the command line. Loopback only.",
                local::run,
                Input.text("operation", "The name of an operation."))
            .openTo(Access.LOCAL));
    return routes;
  }

  /** Routes whose path ends in their operation's name. */
  private static void byName(List<Route> routes, String start, String operations) {
    for (String operation : operations.split(" ", -1)) {
      routes.add(to(start + operation, operation));
    }
  }
}
