package dev.veracity.camel.promise;

import dev.veracity.camel.UDRType;
import dev.veracity.camel.Veracity;
import dev.veracity.camel.VeracityComponent;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.selection.Selection;
import dev.veracity.store.ChildJvm;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.apache.camel.CamelContext;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;

/**
 * A Camel application for {@link KillTest} to kill. It prints each thing once that has happened.
 */
final class Application {
  private Application() {}

  /** Takes the store, the work to do, and its argument. */
  public static void main(String[] arguments) throws Exception {
    CamelContext context = new DefaultCamelContext();
    VeracityComponent veracity = Parts.install(context, ChildJvm.settings(arguments[0]));
    String work = arguments[1];
    RouteBuilder.addRoutes(
        context,
        builder -> {
          builder
              .from("direct:orders")
              .routeId("orders")
              .errorHandler(Veracity.errorHandler("parts"))
              .throwException(new IllegalStateException("no stock"));
          builder.from("direct:good").process(row -> hang("checked"));
          if (work.equals("collect")) {
            builder
                .from("veracity:parts?delay=20")
                .process(
                    exchange -> {
                      long id = exchange.getMessage().getBody(UDRType.class).getId();
                      if (id == Long.parseLong(arguments[2])) {
                        hang("fatal");
                      }
                      System.out.println("delivered " + id);
                    });
          }
        });
    context.start();
    ProducerTemplate template = context.createProducerTemplate();

    if (work.equals("capture")) {
      AtomicLong orders = new AtomicLong();
      IntStream.range(0, 4)
          .forEach(
              n ->
                  new Thread(
                          () -> {
                            while (true) {
                              String order = "order " + orders.incrementAndGet();
                              template.sendBody("direct:orders", order);
                              System.out.println(order);
                            }
                          })
                      .start());
    } else if (work.equals("ingest")) {
      template.sendBody(PromiseSupport.INGEST, Path.of(arguments[2]).toFile());
    } else if (work.equals("repair")) {
      Selection rows = new Parts(veracity.operations()).records("udr_type = 'part'");
      JobRequest repair = JobRequest.repair(List.of("price=payload.price + 100"), false);
      veracity
          .operations()
          .jobs()
          .run(
              Parts.OPERATOR,
              rows,
              repair,
              (step, done, total) -> {
                if (total > 0 && done > total / 2) {
                  hang("halfway");
                }
              });
    }
    hang("idle");
  }

  private static void hang(String at) {
    System.out.println(at);
    new CompletableFuture<Void>().join();
  }
}
