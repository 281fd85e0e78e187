package dev.veracity.routes.kafka;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.veracity.store.PostgresServer;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.Statement;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.camel.CamelContext;
import org.apache.camel.Exchange;
import org.apache.camel.Message;
import org.apache.camel.Processor;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.kafka.KafkaConstants;
import org.apache.camel.component.kafka.KafkaManualCommit;
import org.apache.camel.impl.DefaultCamelContext;

/** Times the template against plain Camel with an insert for each failure, both on PostgreSQL. */
final class SpeedTrial {
  private final LocalBroker broker = LocalBroker.shared();
  private final ObjectMapper json = new ObjectMapper();
  private final Workload workload;
  private final AtomicLong delivered = new AtomicLong();
  private long startNanos;

  SpeedTrial(Workload workload) {
    this.workload = workload;
  }

  /** The first round also warms the JVM up. */
  void run(int rounds) throws Exception {
    System.out.println("round  plain Camel/s  template/s");
    for (int round = 1; round <= rounds; round++) {
      long plain;
      try (Connection database = DriverManager.getConnection(freshSchema())) {
        plain = rate(plainCamel(database, "plain" + round), "plain" + round);
      }
      String group = "template" + round;
      long template =
          rate(
              Node.start(freshSchema(), broker.address, workload.topic, group, this::deliver),
              group);
      System.out.printf("%5d  %,13d  %,10d%n", round, plain, template);
    }
  }

  private static String freshSchema() {
    return PostgresServer.shared().freshSchema().url();
  }

  private void deliver(Exchange exchange) {
    if (delivered.get() == 0) {
      startNanos = System.nanoTime();
    }
    delivered.incrementAndGet();
  }

  /** Messages a second, from the first delivery to the last commit. */
  private long rate(CamelContext started, String group) {
    long good = workload.size - workload.bad.cardinality();
    try {
      await()
          .pollInterval(10, MILLISECONDS)
          .atMost(30, MINUTES)
          .until(() -> delivered.get() >= good);
      await()
          .pollInterval(10, MILLISECONDS)
          .atMost(1, MINUTES)
          .until(() -> broker.committed(group) == workload.size);
      return (long) (workload.size * 1e9 / (System.nanoTime() - startNanos));
    } finally {
      started.stop();
      assertThat(delivered.getAndSet(0)).as("deliveries").isEqualTo(good);
    }
  }

  private CamelContext plainCamel(Connection database, String group) throws Exception {
    try (Statement statement = database.createStatement()) {
      statement.execute(
          "CREATE TABLE reject (part INT, pos BIGINT, name TEXT, body BYTEA, error TEXT, PRIMARY KEY (part, pos))");
    }
    PreparedStatement insert =
        database.prepareStatement(
            "INSERT INTO reject VALUES (?, ?, ?, ?, ?) ON CONFLICT DO NOTHING");
    Processor target = Node.picky(this::deliver);
    Processor route =
        exchange -> {
          Message message = exchange.getMessage();
          try {
            check(message.getBody(byte[].class));
            target.process(exchange);
          } catch (Exception e) {
            insert.setObject(1, message.getHeader(KafkaConstants.PARTITION));
            insert.setObject(2, message.getHeader(KafkaConstants.OFFSET));
            insert.setObject(3, message.getHeader(KafkaConstants.KEY));
            insert.setBytes(4, message.getBody(byte[].class));
            insert.setString(5, e.toString());
            insert.executeUpdate();
          }
          if (message.getHeader(KafkaConstants.LAST_RECORD_BEFORE_COMMIT, Boolean.class)) {
            message.getHeader(KafkaConstants.MANUAL_COMMIT, KafkaManualCommit.class).commitSync();
          }
        };
    String source =
        String.format(
            "kafka:%s?brokers=%s&groupId=%s&autoOffsetReset=earliest&autoCommitEnable=false"
                + "&allowManualCommit=true&breakOnFirstError=true"
                + "&valueDeserializer=org.apache.kafka.common.serialization.ByteArrayDeserializer",
            workload.topic, broker.address, group);
    CamelContext context = new DefaultCamelContext();
    RouteBuilder.addRoutes(context, routes -> routes.from(source).process(route));
    context.start();
    return context;
  }

  private void check(byte[] body) throws Exception {
    JsonNode part = json.readTree(body);
    if (part.path("sku").asText().isEmpty() || part.path("price").asDouble(-1) < 0) {
      throw new IllegalArgumentException("The part has no sku, or a wrong price.");
    }
  }
}
