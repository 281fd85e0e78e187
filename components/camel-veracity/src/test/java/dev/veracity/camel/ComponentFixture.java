package dev.veracity.camel;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.record.InputType;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.work.Progress;
import dev.veracity.store.StoreSettings;
import dev.veracity.store.TestDatabase;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.camel.Exchange;
import org.apache.camel.builder.LambdaRouteBuilder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.test.junit5.CamelTestSupport;
import org.junit.jupiter.api.io.TempDir;

/** A context with a store of its own, the profile {@code orders}, and a folder for files. */
abstract class ComponentFixture extends CamelTestSupport {
  static final Caller TESTER = Caller.trusted("tester");

  @TempDir Path folder;

  /** While set, {@link #flaky} fails. */
  volatile boolean broken = true;

  @Override
  public boolean isUseRouteBuilder() {
    return false;
  }

  /** Leaves the context to {@link #start}. */
  @Override
  public boolean isUseAdviceWith() {
    return true;
  }

  TestDatabase database() {
    return TestDatabase.H2;
  }

  void start(LambdaRouteBuilder routes) throws Exception {
    StoreSettings settings = database().fresh(folder);
    VeracityComponent component = new VeracityComponent();
    component.setHome(Objects.toString(settings.home(), null));
    component.setUrl(settings.url());
    component.setUser(settings.user());
    component.setPassword(settings.password());
    component.setProfiles("classpath:profiles/orders.yaml");
    context.addComponent("veracity", component);
    RouteBuilder.addRoutes(context, routes);
    context.start();
  }

  void flaky(Exchange exchange) {
    if (broken) {
      throw new IllegalStateException("out of order");
    }
  }

  Operations operations() {
    return VeracityComponent.of(context).operations();
  }

  Selection all(InputType inputType) {
    return Selection.all(operations().profiles().named("orders"), inputType);
  }

  List<StoredRecord> stored(InputType inputType) {
    List<Long> ids = new ArrayList<>();
    operations()
        .search()
        .find(TESTER, all(inputType), View.ALL, found -> ids.add((Long) found.get("id")));
    return ids.stream()
        .map(id -> operations().search().get(TESTER, id))
        .collect(Collectors.toList());
  }

  List<StoredRecord> records() {
    return stored(InputType.UDR);
  }

  List<Object> payloads() {
    return records().stream()
        .map(record -> record.message().body().payload())
        .collect(Collectors.toList());
  }

  StoredRecord only(InputType inputType) {
    List<StoredRecord> stored = stored(inputType);
    assertThat(stored).hasSize(1);
    return stored.get(0);
  }

  StoredRecord record() {
    return only(InputType.UDR);
  }

  void run(InputType inputType, JobRequest request) {
    operations()
        .jobs()
        .run(
            TESTER,
            all(inputType)
                .where(operations().expression("udr_type is null or udr_type is not null")),
            request,
            Progress.NONE);
  }

  /** Releases all, and waits until the agents have dealt with them. */
  void replay(InputType inputType) {
    run(inputType, JobRequest.release(false));
    await()
        .until(() -> stored(inputType).stream().noneMatch(record -> record.status().isPending()));
  }

  List<Object> received(String mock) {
    return getMockEndpoint(mock).getReceivedExchanges().stream()
        .map(exchange -> exchange.getMessage().getBody())
        .collect(Collectors.toList());
  }

  String inbox() {
    return "file:"
        + folder.resolve("in")
        + "?initialDelay=0&delay=10&move=done&moveFailed=failed&sortBy=file:name";
  }

  void drop(String name, byte[] bytes) throws IOException {
    Files.move(
        Files.write(folder.resolve(name), bytes),
        Files.createDirectories(folder.resolve("in")).resolve(name));
  }

  /** Gives whether the route acknowledged the file. */
  boolean read(String name, byte[] bytes) throws IOException {
    Path done = folder.resolve("in/done/" + name);
    Files.deleteIfExists(done);
    drop(name, bytes);
    await()
        .pollInterval(Duration.ofMillis(10))
        .atMost(Duration.ofSeconds(30))
        .until(() -> Files.exists(done) || Files.exists(folder.resolve("in/failed/" + name)));
    return Files.exists(done);
  }

  boolean read(String name, String text) throws IOException {
    return read(name, text.getBytes(UTF_8));
  }

  static byte[] zip(String... entries) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (int i = 0; i < entries.length; i++) {
        zip.putNextEntry(new ZipEntry(i + ".csv"));
        zip.write(entries[i].getBytes(UTF_8));
      }
    }
    return bytes.toByteArray();
  }
}
