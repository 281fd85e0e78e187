package dev.veracity.routes.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.routes.VeracityTemplates;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.util.concurrent.CountDownLatch;
import org.apache.camel.CamelContext;
import org.apache.camel.Processor;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.builder.TemplatedRouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;

/** An application that reads a workload with the template, and no tuning. */
final class Node {
  static final String READY = "ready";

  private Node() {}

  /** Takes the store, broker, topic and group, and a file for the key of each good message. */
  public static void main(String[] arguments) throws Exception {
    // The tests' logging is off unless it is asked for.
    System.setProperty("log", "WARN");
    // Unbuffered: what the system has been given survives the process.
    try (OutputStream out = new FileOutputStream(arguments[4])) {
      start(
          arguments[0],
          arguments[1],
          arguments[2],
          arguments[3],
          exchange ->
              out.write((exchange.getMessage().getHeader("kafka.KEY") + "\n").getBytes(UTF_8)));
      System.out.println(READY);
      new CountDownLatch(1).await();
    }
  }

  static CamelContext start(
      String url, String brokers, String topic, String group, Processor target) throws Exception {
    CamelContext context = onStore(url);
    context.addRoutes(new VeracityTemplates());
    RouteBuilder.addRoutes(context, routes -> routes.from("direct:target").process(picky(target)));
    TemplatedRouteBuilder.builder(context, VeracityTemplates.KAFKA_CONSUME)
        .routeId("parts")
        .parameter("profile", "parts")
        .parameter("type", "part")
        .parameter("brokers", brokers)
        .parameter("topic", topic)
        .parameter("groupId", group)
        .parameter("target", "direct:target")
        .add();
    context.start();
    return context;
  }

  static CamelContext onStore(String url) {
    CamelContext context = new DefaultCamelContext();
    VeracityComponent.of(context).setUrl(url);
    VeracityComponent.of(context).setProfiles("classpath:parts.yaml");
    return context;
  }

  static Processor picky(Processor target) {
    return exchange -> {
      if (exchange.getMessage().getBody(String.class).contains(Workload.REFUSED)) {
        throw new IllegalArgumentException("No such part.");
      }
      target.process(exchange);
    };
  }
}
