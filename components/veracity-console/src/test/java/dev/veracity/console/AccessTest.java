package dev.veracity.console;

import static dev.veracity.console.TestConsole.HEADER;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import dev.veracity.core.access.Caller;
import dev.veracity.core.request.Catalog;
import dev.veracity.core.request.Operation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Tries every route as everybody, with a call that succeeds for those who may make it. */
class AccessTest extends ServedTest {
  private static final List<String> USERS =
      List.of("outsider", "viewer", "operator", "approver", "admin");

  /** The least user who may call it, the route, its query and its body. */
  private static final List<String> TABLE =
      List.of(
          "anyone   | POST /session | | {'name': 'viewer', 'password': '<password>'}",
          "anyone   | GET /local",
          "anyone   | GET /health",
          "outsider | GET /metrics",
          "nobody   | POST /local/{operation}",
          "outsider | GET /session",
          "outsider | DELETE /session",
          "outsider | POST /session/password | | {'password': '<password>', 'newPassword': '<password>'}",
          "outsider | GET /profiles",
          "outsider | GET /jobs",
          "outsider | GET /log",
          "outsider | GET /functions",
          "outsider | GET /repair-operations",
          "outsider | GET /outline | text=pending",
          "viewer   | GET /profiles/{profile}",
          "viewer   | GET /profiles/{profile}/page",
          "viewer   | GET /profiles/{profile}/search",
          "viewer   | GET /profiles/{profile}/count",
          "viewer   | GET /profiles/{profile}/fields",
          "viewer   | GET /profiles/{profile}/summary",
          "viewer   | GET /profiles/{profile}/groups | by=state&sum=payload.price",
          "viewer   | GET /profiles/{profile}/trend",
          "viewer   | GET /profiles/{profile}/suggest",
          "viewer   | GET /profiles/{profile}/reconcile",
          "viewer   | GET /profiles/{profile}/schema",
          "viewer   | GET /profiles/{profile}/schema-page",
          "viewer   | GET /profiles/{profile}/describe",
          "viewer   | POST /profiles/{profile}/try | | {'text': '1,+4670000001,-1,EUR,a'}",
          "viewer   | GET /profiles/{profile}/export | name=calls",
          "viewer   | GET /profiles/{profile}/filters",
          "viewer   | GET /profiles/{profile}/rules",
          "viewer   | GET /profiles/{profile}/staging",
          "viewer   | GET /records/{id}",
          "viewer   | GET /records/{id}/original",
          "viewer   | GET /jobs/{job}",
          "viewer   | GET /jobs/{job}/remarks",
          "operator | POST /profiles/{profile}/repair | | {'all': true, 'steps': ['price=1']}",
          "operator | POST /profiles/{profile}/apply-suggestions | | {'all': true}",
          "operator | POST /profiles/{profile}/reprocess | | {'all': true}",
          "operator | POST /profiles/{profile}/recall | | {'all': true}",
          "operator | POST /profiles/{profile}/mark-delete | | {'all': true}",
          "operator | POST /profiles/{profile}/set-state | | {'all': true, 'to': 'NEW'}",
          "operator | POST /profiles/{profile}/tag | | {'all': true, 'tags': ['late']}",
          "operator | POST /profiles/{profile}/untag | | {'all': true, 'tags': ['late']}",
          "operator | POST /profiles/{profile}/note | | {'all': true, 'text': 'Seen'}",
          "operator | POST /profiles/{profile}/purge",
          "operator | POST /profiles/{profile}/validate | | {'all': true}",
          "operator | POST /profiles/{profile}/extract",
          "operator | POST /profiles/{profile}/filters | | {'name': '<new>', 'where': 'pending'}",
          "operator | DELETE /profiles/{profile}/filters | name=<filter>",
          "operator | POST /profiles/{profile}/rules | | {'name': '<new>', 'steps': ['price=1']}",
          "operator | DELETE /profiles/{profile}/rules | name=<rule>",
          "operator | POST /profiles/{profile}/ingest | name=a.csv | <file>",
          "operator | POST /profiles/{profile}/collect",
          "operator | GET /profiles/{profile}/outputs",
          "operator | GET /profiles/{profile}/outputs/{name}",
          "operator | DELETE /profiles/{profile}/outputs/{name}",
          "viewer   | GET /profiles/{profile}/automations",
          "operator | POST /profiles/{profile}/automations | | {'name': '<new>', 'where': 'id < 0', 'retry': true}",
          "operator | DELETE /profiles/{profile}/automations | name=<automation>",
          "operator | POST /jobs/{job}/pause",
          "operator | POST /jobs/{job}/resume",
          "operator | POST /jobs/{job}/cancel",
          "operator | POST /jobs/{job}/undo",
          "drafter  | POST /jobs/{job}/confirm",
          "drafter  | POST /jobs/{job}/discard",
          "approver | POST /profiles/{profile}/approve-delete | | {'all': true}",
          "approver | POST /profiles/{profile}/reject-delete | | {'all': true}",
          "approver | POST /profiles/{profile}/unapprove | | {'all': true}",
          "approver | POST /profiles/{profile}/approve | | {'all': true}",
          "approver | POST /profiles/{profile}/deploy | | {'target': 'test', 'dryRun': true}",
          "approver | POST /profiles/{profile}/deploy-file | | {'target': '<new>'}",
          "approver | POST /profiles/{profile}/waive | | {'ids': [999999], 'checks': ['RANGE'], 'reason': 'Agreed'}",
          // A new file could change the restricted field.
          "admin    | PUT /records/{id}/original | | <file>",
          "admin    | POST /profiles/{profile}/delete | | {'ids': [999999], 'yes': true}",
          "admin    | GET /users",
          "admin    | POST /users | | {'name': '<new>', 'roles': ['calls=viewer']}",
          "admin    | DELETE /users/{name}",
          "admin    | POST /users/{name}/tokens | | {'label': '<new>'}",
          "admin    | DELETE /users/{name}/tokens | label=<token>");

  private final ObjectMapper mapper = new ObjectMapper();
  private JsonNode openApi;
  private int names;

  @BeforeAll
  void fill() throws IOException {
    String calls = console.operations().profiles().named("calls").source();
    console.register(calls + "\nretention: {reprocessed: 30d}");
    console.ingest("calls", "bad.csv", HEADER + "1,+4670000001,-1,EUR,a\n");
    console.ingest("calls", "broken.csv", "other,columns\n1,2\n");
    console.register(TestConsole.CRM);
    console
        .as("operator")
        .send(
            "POST",
            "profiles/crm/ingest?stage=true&type=country&name=a.csv",
            "code,name\nSE,Sweden\n")
        .ok();
    fillIn("filter", "");
    fillIn("rule", "");
    openApi = mapper.readTree(console.anonymous().get("/api/openapi.json").ok().bytes());
  }

  @Test
  void theTableAndTheOpenApiDocumentHaveTheSameRoutes() {
    List<String> described = new ArrayList<>();
    openApi
        .get("paths")
        .fields()
        .forEachRemaining(
            path ->
                path.getValue()
                    .fieldNames()
                    .forEachRemaining(
                        verb ->
                            described.add(verb.toUpperCase(Locale.ROOT) + " " + path.getKey())));

    assertThat(described)
        .containsExactlyInAnyOrderElementsOf(
            TABLE.stream().map(row -> cell(row, 1)).collect(toList()));
  }

  @Test
  void everyOperationHasARouteButTheLocalOnesAndTwoThatListsCover() {
    assertThat(Catalog.all().stream().map(Operation::name))
        .filteredOn(name -> !openApi.findValuesAsText("operationId").contains(name))
        .containsExactlyInAnyOrder("register", "backup", "notify", "filter", "rule");
  }

  @Test
  void theOpenApiDocumentOffersNoPathsAndHasNoLooseReference() {
    assertThat(openApi.findValuesAsText("$ref"))
        .allMatch(reference -> openApi.at(reference.substring(1)).isObject());
    assertThat(openApi.get("paths").toString())
        .doesNotContain("\"out\"", "\"files\"", "\"report\"");
  }

  @TestFactory
  Stream<DynamicTest> everyRouteAdmitsOnlyItsRoles() {
    return TABLE.stream().map(row -> DynamicTest.dynamicTest(cell(row, 1), () -> tryAll(row)));
  }

  private void tryAll(String row) throws IOException {
    String least = cell(row, 0);
    Function<Client, Answer> call = prepare(row);
    if (least.equals("anyone")) {
      requireAsDescribed(row, call.apply(console.anonymous()).ok());
      return;
    }
    call.apply(console.anonymous()).refused(401);
    call.apply(console.anonymous().with("Authorization", "Bearer unknown")).refused(401);
    for (String user : USERS) {
      Answer answer = asUser(user, call);
      if (least.equals("nobody")) {
        answer.refused(401);
      } else if (least.equals("drafter") && !user.equals("operator")) {
        answer.refused(404);
      } else if (USERS.indexOf(user) < USERS.indexOf(least)) {
        answer.refused(403);
      } else {
        requireAsDescribed(row, answer.ok());
        call = user.equals("admin") ? call : prepare(row);
      }
    }
  }

  private Answer asUser(String user, Function<Client, Answer> call) {
    Caller test = Caller.trusted("test");
    String token = console.operations().users().addToken(test, user, "table");
    Answer answer = call.apply(console.anonymous().with("Authorization", "Bearer " + token));
    console.operations().users().deleteToken(test, user, "table");
    return answer;
  }

  private void requireAsDescribed(String row, Answer answer) throws IOException {
    String[] route = cell(row, 1).split(" ");
    JsonNode content =
        openApi
            .get("paths")
            .get(route[1])
            .get(route[0].toLowerCase(Locale.ROOT))
            .at("/responses/200/content");
    String type = answer.header("Content-Type");
    assertThat(content.fieldNames()).toIterable().containsExactly(type);
    if (type.equals("application/json")) {
      ObjectNode schema = content.get(type).get("schema").deepCopy();
      schema.set("components", openApi.get("components"));
      assertThat(
              JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V4)
                  .getSchema(schema)
                  .validate(mapper.readTree(answer.bytes())))
          .isEmpty();
    }
  }

  /** Makes what the row's call needs, such as the filter that it deletes. */
  private Function<Client, Answer> prepare(String row) {
    String route = cell(row, 1);
    Function<MatchResult, String> value = blank -> fillIn(blank.group(1), route);
    Pattern blanks = Pattern.compile("[{<](\\w+)[}>]");
    String[] line = blanks.matcher(route + "?" + cell(row, 2)).replaceAll(value).split(" /");
    String body = blanks.matcher(cell(row, 3).replace('\'', '"')).replaceAll(value);
    boolean atRoot = openApi.get("paths").get(route.split(" ")[1]).findValue("servers") != null;
    return client -> client.send(line[0], (atRoot ? "/" : "") + line[1], body);
  }

  private String fillIn(String blank, String route) {
    String name = "name-" + ++names;
    String file = HEADER + names + ",+4670000001,1,EUR,a\n";
    Map<String, ?> note =
        Map.of("all", true, "text", name, "draft", route.matches(".*/(confirm|discard)"));
    switch (blank) {
      case "profile":
        return route.matches(".*/(staging|validate|extract|(un)?approve|deploy.*)")
            ? "crm"
            : "calls";
      case "operation":
        return "profiles";
      case "password":
        return TestConsole.PASSWORD;
      case "file":
        return file;
      case "id":
        return route.startsWith("PUT") ? idFrom("broken.csv", true) : idFrom("bad.csv", false);
      case "automation":
        console.run(
            "save-automation",
            Map.of("profile", "calls", "name", name, "where", "id < 0", "retry", true));
        return name;
      case "job":
        if (route.matches(".*/(pause|resume)")) {
          return releaseOnTrial(name);
        }
        return console.as("operator").post("profiles/calls/note", note).ok().text("job");
      case "filter":
        console.run("save-filter", Map.of("profile", "calls", "name", name));
        return name;
      case "rule":
        console.run("save-rule", Map.of("profile", "calls", "name", name, "steps", "price=1"));
        return name;
      case "token":
        console.run("add-token", Map.of("name", "masked", "label", name));
        return name;
      case "name":
        if (route.contains("outputs")) {
          Client uploader = console.as("masked");
          return uploader.send("POST", "profiles/calls/ingest?name=a.csv", file).text("output");
        }
        if (route.contains("tokens")) {
          return "masked";
        }
        console.addUser(name, "calls=viewer");
        return name;
      default:
        return name;
    }
  }

  private String releaseOnTrial(String name) {
    String rows = names + "1,+4670000001,-1,EUR,a\n" + names + "2,+4670000001,-1,EUR,a\n";
    console.ingest("calls", name + ".csv", HEADER + rows);
    String where = "payload.call_id in (" + names + "1, " + names + "2)";
    return console
        .run("reprocess", Map.of("profile", "calls", "where", where, "trial", 1))
        .get(0)
        .get("job")
        .toString();
  }

  private static String cell(String row, int index) {
    String[] cells = row.split("\\|");
    return index < cells.length ? cells[index].strip() : "";
  }
}
