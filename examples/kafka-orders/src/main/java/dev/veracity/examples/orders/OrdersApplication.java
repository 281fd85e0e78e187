package dev.veracity.examples.orders;

import org.apache.camel.LoggingLevel;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.main.Main;

/** One node. Its other routes are in application.properties. */
public final class OrdersApplication extends RouteBuilder {
  public static void main(String[] arguments) throws Exception {
    Main main = new Main();
    main.configure().addRoutesBuilder(new OrdersApplication());
    main.run(arguments);
  }

  @Override
  public void configure() {
    from("direct:ship")
        .routeId("ship")
        .log(LoggingLevel.INFO, getClass().getName(), "Shipped ${body}");
  }
}
