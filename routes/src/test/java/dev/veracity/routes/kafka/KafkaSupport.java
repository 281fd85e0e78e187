package dev.veracity.routes.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.SECONDS;
import static org.awaitility.Awaitility.await;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.routes.VeracityTemplates;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Collectors;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.builder.LambdaRouteBuilder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.builder.TemplatedRouteBuilder;
import org.apache.camel.component.kafka.KafkaComponent;
import org.apache.camel.impl.DefaultCamelContext;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.header.Header;
import org.apache.kafka.common.header.internals.RecordHeader;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A context with the templates, the profile {@code parts} and a topic of two partitions. */
abstract class KafkaSupport {
  static final String GOOD = "{\"sku\": \"a\", \"price\": 1.50}";
  static final String BAD = "{\"sku\": \"b\",  \"price\": -1.0}";
  static final byte[] BINARY = {0, (byte) 0xff, (byte) 0xc3, 40};

  /** All that Camel's own headers would lose. */
  static final Header[] AWKWARD = {
    header("trace", "one"),
    header("none", null),
    header("trace", "två"),
    header("Trace", BINARY),
    header("CamelOwn", "x"),
    header("KAFKA.OFFSET", "0"),
    header("empty", ""),
  };

  final LocalBroker broker = LocalBroker.shared();
  final CamelContext context = new DefaultCamelContext();
  final List<Object> delivered = new CopyOnWriteArrayList<>();

  @TempDir Path folder;
  String topic;

  /** Also the id of the route that reads the topic. */
  String route;

  volatile boolean targetFails;

  @BeforeEach
  void prepare() throws Exception {
    topic = broker.newTopic(2);
    route = "read" + topic;
    veracity().setHome(folder.toString());
    veracity().setProfiles("classpath:parts.yaml");
    kafka().getConfiguration().setBrokers(broker.address);
    // A client that closes waits for its last fetch.
    kafka().getConfiguration().setFetchWaitMaxMs(50);
    context.addRoutes(new VeracityTemplates());
    routes(routes -> routes.from("direct:target").process(this::deliver));
  }

  @AfterEach
  void stop() {
    context.stop();
  }

  void deliver(Exchange exchange) {
    if (targetFails) {
      throw new IllegalStateException("The target refuses.");
    }
    delivered.add(exchange.getMessage().getBody());
  }

  VeracityComponent veracity() {
    return VeracityComponent.of(context);
  }

  KafkaComponent kafka() {
    return context.getComponent("kafka", KafkaComponent.class);
  }

  void routes(LambdaRouteBuilder routes) throws Exception {
    RouteBuilder.addRoutes(context, routes);
  }

  /** The parameters are names and values in turn. */
  void start(String template, String routeId, Object... parameters) {
    context.start();
    TemplatedRouteBuilder builder =
        TemplatedRouteBuilder.builder(context, template)
            .routeId(routeId)
            .parameter("profile", "parts");
    for (int i = 0; i < parameters.length; i += 2) {
      builder.parameter((String) parameters[i], parameters[i + 1]);
    }
    builder.add();
  }

  void consume(Object... parameters) {
    List<Object> all = new ArrayList<>(List.of("topic", topic, "target", "direct:target"));
    all.addAll(List.of(parameters));
    start(VeracityTemplates.KAFKA_CONSUME, route, all.toArray());
  }

  void send(int partition, Object key, Object value, Header... headers) throws Exception {
    broker
        .producer
        .send(new ProducerRecord<>(topic, partition, bytes(key), bytes(value), List.of(headers)))
        .get();
  }

  long committed() throws Exception {
    return broker.committed("veracity-" + route);
  }

  void awaitCommitted(long messages) {
    until(() -> committed() == messages);
  }

  Object operation(String options) {
    return context
        .createFluentProducerTemplate()
        .to("veracity-ops:parts?operation=" + options)
        .request();
  }

  /** The value of an expression for each record. */
  List<Object> stored(String field) {
    List<Object> values = new ArrayList<>();
    Records.each(veracity(), field, values::add);
    return values;
  }

  void awaitReprocessed(int records) {
    until(() -> stored("state").stream().filter("REPROCESSED"::equals).count() == records);
  }

  /** Each message's key, value and headers, in a form that can be compared. */
  List<String> contents(String name) {
    return broker.read(name).stream().map(KafkaSupport::content).collect(Collectors.toList());
  }

  static String content(ConsumerRecord<byte[], byte[]> message) {
    return Arrays.toString(message.key())
        + Arrays.toString(message.value())
        + Arrays.toString(message.headers().toArray());
  }

  static Header header(String name, Object value) {
    return new RecordHeader(name, bytes(value));
  }

  static byte[] bytes(Object value) {
    return value instanceof String ? ((String) value).getBytes(UTF_8) : (byte[]) value;
  }

  static void until(Callable<Boolean> condition) {
    await().pollInterval(20, MILLISECONDS).atMost(60, SECONDS).until(condition);
  }
}
