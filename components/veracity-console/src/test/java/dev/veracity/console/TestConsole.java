package dev.veracity.console;

import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.request.Catalog;
import dev.veracity.core.request.Request;
import dev.veracity.core.work.Progress;
import dev.veracity.store.JdbcStore;
import dev.veracity.store.StoreSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/**
 * A real console on a new H2 store, with the profiles {@code calls} and {@code parts}.
 *
 * <p>The users {@code viewer}, {@code operator}, {@code approver} and {@code admin} have that role
 * in every profile and see masked fields. {@code masked} is an operator who doesn't see them, and
 * {@code outsider} is an admin of {@code parts} alone. All have {@link #PASSWORD}.
 */
public final class TestConsole implements AutoCloseable {
  public static final String PASSWORD = "a password for tests";
  public static final String HEADER = "call_id,caller,price,currency,account\n";

  /** A migration, for the tests that register it. */
  public static final String CRM =
      String.join(
          "\n",
          "name: crm",
          "lists:",
          "  countryNames: {Sverige: SE, 'Nor*': 'NO'}",
          "types:",
          "  order:",
          "    fields:",
          "      - {name: number, type: integer, key: true}",
          "      - {name: customer, type: integer, reference: customer.id}",
          "      - {name: total, type: decimal, min: 0}",
          "  customer:",
          "    fields:",
          "      - {name: id, type: integer, key: true}",
          "      - {name: name}",
          "      - {name: email, pattern: '.+@.+', masked: true}",
          "      - {name: country, reference: country.code, extract: true}",
          "    transform:",
          "      - {set: country, to: \"lookup('countryNames', payload.country, payload.country)\"}",
          "  country:",
          "    fields:",
          "      - {name: code, key: true, pattern: '[A-Z]{2}'}",
          "      - {name: name, allowEmpty: true}");

  private static final String CALLS =
      String.join(
          "\n",
          "name: calls",
          "mims:",
          "  Source Filename: header.CamelFileName",
          "types:",
          "  call:",
          "    fields:",
          "      - {name: call_id, type: bigInteger, key: true}",
          "      - {name: caller, pattern: '\\+[0-9]{8,15}', masked: true}",
          "      - {name: price, type: decimal, min: 0}",
          "      - {name: currency, values: [EUR, USD, SEK]}",
          "      - {name: account, restricted: true}");

  private final Path folder;
  private final Operations operations;
  private final Console console;

  public TestConsole(Path folder) {
    this(folder, Clock.systemUTC());
  }

  public TestConsole(Path folder, Clock clock) {
    this.folder = folder;
    operations =
        Operations.open(
            JdbcStore.open(StoreSettings.home(home()), clock), Functions.builtIn(), clock);
    register(CALLS);
    register("name: parts");
    for (String role : List.of("viewer", "operator", "approver", "admin")) {
      addUser(role, "*=" + role, "*");
    }
    addUser("masked", "*=operator");
    addUser("outsider", "parts=admin", "parts");
    console =
        Console.start(
            operations, new ConsoleSettings(ConsoleSettings.DEFAULT_HOST, 0, home()), clock);
  }

  public String url() {
    return console.url();
  }

  public Path home() {
    return folder.resolve("home");
  }

  public Operations operations() {
    return operations;
  }

  public void register(String yaml) {
    operations.profiles().register(yaml, "test.yaml");
  }

  public void addUser(String name, String role, String... unmasked) {
    run(
        "save-user",
        Map.of("name", name, "roles", role, "unmasked", List.of(unmasked), "password", PASSWORD));
  }

  /** Runs an operation of the catalog as a local command would. */
  public List<Map<String, Object>> run(String operation, Map<String, ?> parameters) {
    List<Map<String, Object>> results = new ArrayList<>();
    Catalog.named(operation)
        .run(
            new Request(operations, Caller.trusted("test"), parameters, Progress.NONE),
            results::add);
    return results;
  }

  public Map<String, Object> ingest(String profile, String fileName, String text) {
    try {
      String file = Files.writeString(Files.createTempFile(folder, "in", null), text).toString();
      return run(
              "ingest",
              Map.of("profile", profile, "name", fileName, "files", file, "out", file + ".csv"))
          .get(0);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A client with a new API token of this user. */
  public Client as(String user) {
    String token =
        operations.users().addToken(Caller.trusted("test"), user, UUID.randomUUID().toString());
    return anonymous().with("Authorization", "Bearer " + token);
  }

  public Client anonymous() {
    return new Client(url());
  }

  @Override
  public void close() {
    console.close();
    operations.close();
  }
}
