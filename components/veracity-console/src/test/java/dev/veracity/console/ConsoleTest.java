package dev.veracity.console;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.Store;
import dev.veracity.store.JdbcStore;
import dev.veracity.store.StoreSettings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ConsoleTest {
  @TempDir Path home;
  private final AtomicInteger readsLeft = new AtomicInteger(Integer.MAX_VALUE);
  private Operations operations;

  @BeforeEach
  void openAStoreThatCanFail() {
    Store store = JdbcStore.open(StoreSettings.home(home), Clock.systemUTC());
    BlockStore blocks =
        proxy(
            BlockStore.class,
            (self, method, arguments) -> {
              if (readsLeft.decrementAndGet() < 0) {
                throw new StoreException("The disk /data is gone.");
              }
              return method.invoke(store.blocks(), arguments);
            });
    operations =
        Operations.open(
            proxy(
                Store.class,
                (self, method, arguments) ->
                    method.getName().equals("blocks") ? blocks : method.invoke(store, arguments)),
            Functions.builtIn(),
            Clock.systemUTC());
  }

  @AfterEach
  void close() {
    operations.close();
  }

  @Test
  void onlyTheFirstStartGivesAPasswordAndSessionsOutliveIt() {
    Answer login;
    try (Console console = start(0)) {
      assertThat(console.url()).matches("http://127\\.0\\.0\\.1:\\d+");
      login = new Client(console.url()).logIn("admin", console.firstPassword().orElseThrow());
      assertThat(login.ok().json()).containsEntry("admin", true);
    }
    assertThat(home.resolve("console.json")).doesNotExist();

    try (Console console = start(0)) {
      assertThat(console.firstPassword()).isEmpty();
      assertThat(new Client(console.url()).inSession(login).get("users").list())
          .extracting("unmasked")
          .containsExactly(List.of("*"));
    }
  }

  @Test
  void twoConsolesThatStartAtOnceMakeOneAdmin() {
    CompletableFuture<Console> other = CompletableFuture.supplyAsync(() -> start(0));
    try (Console first = start(0);
        Console second = other.join()) {
      List<String> passwords =
          Stream.of(first, second).flatMap(each -> each.firstPassword().stream()).collect(toList());

      assertThat(passwords).hasSize(1);
      new Client(first.url()).logIn("admin", passwords.get(0)).ok();
    }
  }

  @Test
  void aPortInUseIsOneMessageAndKeepsTheFirstPassword() throws IOException {
    try (ServerSocket taken = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      assertThatThrownBy(() -> start(taken.getLocalPort()))
          .isInstanceOf(UsageException.class)
          .hasMessageContainingAll("port " + taken.getLocalPort(), "Choose another port");
    }
    try (Console console = start(0)) {
      assertThat(console.firstPassword()).isPresent();
    }
  }

  @Test
  void aFailureOfTheStoreNeverLooksLikeAWholeAnswer() {
    operations
        .profiles()
        .register("name: p\ntypes: {t: {fields: [{name: n, type: boolean}]}}", "p");
    try (Console console = start(0)) {
      String token = operations.users().addToken(Caller.trusted("test"), "admin", "test");
      Client admin = new Client(console.url()).with("Authorization", "Bearer " + token);
      String rows = IntStream.range(2, 100_000).mapToObj(n -> n + "\n").collect(joining());
      admin.send("POST", "profiles/p/ingest?name=a.csv", "n\n" + rows).ok();

      for (String path : List.of("search", "export?name=a&fields=id&fields=payload.n")) {
        readsLeft.set(Integer.MAX_VALUE);
        admin.get("profiles/p/" + path).ok();
        readsLeft.set(Integer.MAX_VALUE - readsLeft.get() - 1);
        assertThatThrownBy(() -> admin.get("profiles/p/" + path))
            .isInstanceOf(UncheckedIOException.class);
        assertThat(admin.get("profiles/p/" + path).refused(503)).doesNotContain("/data");
      }
    }
  }

  private Console start(int port) {
    return Console.start(operations, new ConsoleSettings(ConsoleSettings.DEFAULT_HOST, port, home));
  }

  private static <T> T proxy(Class<T> type, InvocationHandler handler) {
    return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, handler));
  }
}
