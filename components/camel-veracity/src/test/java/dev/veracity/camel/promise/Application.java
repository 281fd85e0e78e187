package dev.veracity.camel.promise;

import static org.awaitility.Awaitility.await;

import dev.veracity.camel.KafkaEndpoint;
import dev.veracity.camel.Veracity;
import dev.veracity.camel.VeracityComponent;
import dev.veracity.camel.delivery.Failures;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.job.Jobs;
import dev.veracity.core.work.Progress;
import dev.veracity.store.ChildJvm;
import dev.veracity.store.StoreSettings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.dataformat.csv.CsvDataFormat;
import org.apache.camel.impl.DefaultCamelContext;

/**
 * A Camel application for a {@link Trial} to kill. It repeats one kind of work for ever, and says
 * each thing once that has happened.
 */
final class Application implements AutoCloseable {
  static final int BATCH_SIZE = 100;
  static final int LAST_REPAIR = 1_000_000;

  /** The delivery of this sku never returns. */
  static final String FATAL = "fatal";

  private static final int THREADS = 8;

  private final CamelContext context = new DefaultCamelContext();
  private final Inputs inputs;
  private final Consumer<String> say;
  private final VeracityComponent veracity;
  private final ProducerTemplate template;

  /** Returns when the sources have nothing left from before. */
  Application(StoreSettings store, Inputs inputs, List<String> sentAgain, Consumer<String> say)
      throws Exception {
    this.inputs = inputs;
    this.say = say;
    veracity = Parts.install(context, store);
    context.addEndpoint("direct:orders", new KafkaEndpoint(context, "orders"));
    RouteBuilder.addRoutes(context, this::routes);
    say.accept("phase " + Phase.RESTART);
    context.start();
    template = context.createProducerTemplate();
    sentAgain.forEach(this::send);
    int last = inputs.files() - 1;
    until(() -> last < 0 || !inputs.isWaiting(last));
  }

  /**
   * Takes the store, the inputs' folder, the phase, a name for this run, and messages to resend.
   */
  public static void main(String[] arguments) throws Exception {
    Thread.setDefaultUncaughtExceptionHandler(
        (thread, failure) -> {
          failure.printStackTrace();
          Runtime.getRuntime().halt(1);
        });
    StoreSettings store = ChildJvm.settings(arguments[0]);
    Inputs inputs = new Inputs(Path.of(arguments[1]));
    List<String> sentAgain = Arrays.asList(arguments).subList(4, arguments.length);
    while (true) {
      try (Application application =
          new Application(store, inputs, sentAgain, System.out::println)) {
        application.work(Phase.valueOf(arguments[2]), arguments[3]);
      }
    }
  }

  private void routes(RouteBuilder builder) {
    String options = "?initialDelay=0&delay=10&move=done";
    builder.onCompletion().onFailureOnly().process(failed -> say.accept("refused"));
    builder.from("file:" + inputs.inbox(0) + options).routeId("read").to(PromiseSupport.INGEST);
    builder
        .from("file:" + inputs.inbox(1) + options)
        .routeId("split")
        .errorHandler(Veracity.errorHandler("parts"))
        .unmarshal(new CsvDataFormat().setUseOrderedMaps(true).setLazyLoad(true))
        .split(builder.body())
        .streaming()
        .to("veracity-validate:parts/part")
        .to("direct:good");
    builder.from("direct:good").process(row -> say.accept("good " + fieldsOf(row).get("sku")));
    builder
        .from("direct:orders")
        .routeId("orders")
        .errorHandler(Veracity.errorHandler("parts"))
        .process(this::deliver);
    builder
        .from("veracity:parts?output=original&delay=10&batchSize=" + BATCH_SIZE)
        .routeId("agent")
        .autoStartup(false)
        .process(this::deliver);
  }

  private static Map<?, ?> fieldsOf(Exchange exchange) {
    return exchange.getMessage().getBody(Map.class);
  }

  private void deliver(Exchange exchange) {
    Map<?, ?> part = fieldsOf(exchange);
    if (part.get("price").equals(Inputs.BAD_PRICE)) {
      throw new IllegalArgumentException("no price");
    }
    if (part.get("sku").equals(FATAL)) {
      say.accept("fatal");
      hang();
    }
    Object id = exchange.getMessage().getHeader(Veracity.ID);
    say.accept("delivered " + id + " " + part.get("sku") + " " + part.get("price"));
  }

  private void work(Phase phase, String run) throws Exception {
    switch (phase) {
      case INGEST:
        ingest();
        break;
      case CAPTURE:
        capture(run);
        break;
      case REPAIR:
        repeat(phase, this::repair);
        break;
      case UNDO:
        if (jobs().list(Parts.OPERATOR, "parts", 1).isEmpty()) {
          repair();
        }
        repeat(phase, this::undo);
        break;
      case COLLECTION:
        collect();
        hang();
        break;
      default:
        break;
    }
  }

  private void ingest() throws Exception {
    for (int next = inputs.files(); ; next++) {
      int file = next;
      inputs.drop(file);
      say.accept("phase " + Phase.INGEST);
      until(() -> !inputs.isWaiting(file));
      say.accept("done file " + file);
    }
  }

  private void capture(String topic) {
    say.accept("phase " + Phase.CAPTURE);
    for (int thread = 0; thread < THREADS; thread++) {
      int partition = thread;
      new Thread(
              () -> {
                for (long offset = 0; ; offset++) {
                  String message = Inputs.message(topic, partition, offset);
                  unlessRefused(() -> send(message));
                }
              })
          .start();
    }
    hang();
  }

  private void send(String sku) {
    say.accept("sending " + sku);
    template.sendBodyAndHeaders(
        "direct:orders",
        new HashMap<>(Map.of("sku", sku, "price", Inputs.BAD_PRICE)),
        Inputs.positionOf(sku));
    say.accept("done message " + sku);
  }

  private void repeat(Phase phase, Runnable job) {
    while (true) {
      say.accept("phase " + phase);
      unlessRefused(job);
    }
  }

  private void repair() {
    add(1, false);
  }

  /** From the second time on it undoes an undo. */
  private void undo() {
    long last = jobs().list(Parts.OPERATOR, "parts", 1).get(0).job().id();
    done(jobs().undo(Parts.OPERATOR, last, Progress.NONE));
  }

  /** Makes every record good and releases it, unless that has been done, and delivers them all. */
  void collect() throws Exception {
    if (parts().count("pending or state = 'REPROCESSED'") == 0) {
      add(LAST_REPAIR, true);
    }
    say.accept("phase " + Phase.COLLECTION);
    context.getRouteController().startRoute("agent");
    await().atMost(Duration.ofMinutes(2)).until(() -> parts().count("pending") == 0);
    say.accept("phase " + Phase.IDLE);
  }

  private void add(int amount, boolean thenRelease) {
    JobRequest repair = JobRequest.repair(List.of("price=payload.price + " + amount), thenRelease);
    done(parts().run(parts().records("true"), repair));
  }

  private void done(JobReport job) {
    say.accept("done job " + job.job().id());
  }

  private void unlessRefused(Runnable work) {
    try {
      work.run();
    } catch (RuntimeException e) {
      if (Failures.find(e, StoreException.class) == null) {
        throw e;
      }
      say.accept("refused " + Failures.find(e, StoreException.class).getMessage());
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(10));
    }
  }

  Parts parts() {
    return new Parts(veracity.operations());
  }

  Jobs jobs() {
    return veracity.operations().jobs();
  }

  private static void until(Callable<Boolean> condition) {
    await().pollInterval(Duration.ofMillis(5)).atMost(Duration.ofMinutes(2)).until(condition);
  }

  private static void hang() {
    new CompletableFuture<Void>().join();
  }

  @Override
  public void close() {
    context.stop();
  }
}
