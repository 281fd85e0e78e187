package dev.veracity.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.veracity.core.expression.CustomFunction;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.component.mock.MockEndpoint;
import org.apache.camel.main.Main;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.Test;

/** Setting the component up, and routes that come and go. */
class LifecycleTest extends ComponentFixture {
  private void guarded(RouteBuilder routes) {
    routes.errorHandler(Veracity.errorHandler("orders"));
    routes.from("direct:in").routeId("late").process(this::flaky).to("mock:out");
  }

  private JdbcDataSource dataSource() {
    JdbcDataSource dataSource = new JdbcDataSource();
    dataSource.setURL("jdbc:h2:" + folder.resolve("own"));
    return dataSource;
  }

  private static List<String> agents() {
    return Thread.getAllStackTraces().keySet().stream()
        .map(Thread::getName)
        .filter(name -> name.contains("Veracity[late]"))
        .collect(Collectors.toList());
  }

  @Test
  void routeAddedRemovedAndAddedAgainGetsItsRecordOnceAndLeavesNoThread() throws Exception {
    start(routes -> {});
    RouteBuilder.addRoutes(context, this::guarded);
    template.sendBody("direct:in", "x");
    context.getRouteController().stopRoute("late");
    context.getRouteController().startRoute("late");
    assertThat(agents()).hasSize(1);
    context.getRouteController().stopRoute("late");
    context.removeRoute("late");
    assertThat(agents()).isEmpty();

    broken = false;
    RouteBuilder.addRoutes(context, this::guarded);
    replay(InputType.UDR);

    assertThat(received("mock:out")).containsExactly("x");
  }

  @Test
  void restartedContextKeepsItsStore() throws Exception {
    start(this::guarded);
    template.sendBody("direct:in", "before");

    context.stop();
    assertThat(agents()).isEmpty();
    context.start();

    assertThat(VeracityComponent.of(context).getHome()).startsWith(folder.toString());
    context.createProducerTemplate().sendBody("direct:in", "after");
    broken = false;
    replay(InputType.UDR);
    assertThat(received("mock:out")).containsExactly("before", "after");
  }

  @Test
  void routesWithoutIdsEachGetTheirOwnRecords() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes.from("direct:a").process(this::flaky).to("mock:a");
          routes.from("direct:b").process(this::flaky).to("mock:b");
        });
    template.sendBody("direct:a", "a");
    template.sendBody("direct:b", "b");

    broken = false;
    replay(InputType.UDR);

    assertThat(received("mock:a")).containsExactly("a");
    assertThat(received("mock:b")).containsExactly("b");
  }

  @Test
  void routesWithoutIdsAndWithOneSourceAreRefused() {
    assertThatThrownBy(
            () ->
                start(
                    routes -> {
                      routes.errorHandler(Veracity.errorHandler("orders"));
                      routes.from(inbox() + "&include=a.*").to("mock:a");
                      routes.from(inbox() + "&include=b.*").to("mock:b");
                    }))
        .hasStackTraceContaining("Give each a routeId");
  }

  @Test
  void dataSourceHoldsTheStore() throws Exception {
    VeracityComponent.of(context).setDataSource(dataSource());
    RouteBuilder.addRoutes(context, this::guarded);
    context.start();

    template.sendBody("direct:in", "x");
    broken = false;
    replay(InputType.UDR);

    assertThat(record().status().state()).isEqualTo(State.REPROCESSED);
    assertThat(folder.resolve("own.mv.db")).exists();
  }

  @Test
  void camelMainTakesPropertiesAndLeavesTheApplicationsDataSourceAlone() {
    Main main = new Main();
    main.bind("billing", dataSource());
    main.addProperty("camel.component.veracity.home", folder.resolve("home").toString());
    main.addProperty("camel.component.veracity.profiles", "classpath:profiles/orders.yaml");
    main.configure()
        .addRoutesBuilder(
            new RouteBuilder() {
              @Override
              public void configure() {
                from("direct:in").to("veracity-validate:orders/order");
                from("veracity:orders?states=NEW").to("mock:out");
              }
            });
    main.start();
    try {
      main.getCamelContext().createProducerTemplate().sendBody("veracity:orders", "x");

      MockEndpoint out = main.getCamelContext().getEndpoint("mock:out", MockEndpoint.class);
      await().until(() -> out.getReceivedCounter() == 1);
      assertThat(folder.resolve("home")).isNotEmptyDirectory();
      assertThat(folder.resolve("own.mv.db")).doesNotExist();
    } finally {
      main.stop();
    }
  }

  @Test
  void whereIsTakenAsWrittenAndKnowsCustomFunctions() throws Exception {
    VeracityComponent.of(context).setHome(folder.toString());
    VeracityComponent.of(context).setProfiles("classpath:profiles/orders.yaml");
    VeracityComponent.of(context).addFunction(new Reversed());
    RouteBuilder.addRoutes(
        context,
        routes ->
            routes
                .from("veracity:orders?output=original&states=NEW&where=reversed(body) = '+46%20'")
                .to("mock:out"));
    context.start();

    template.sendBody("veracity:orders", " 64 ");
    template.sendBody("veracity:orders", "02%64+");

    await().untilAsserted(() -> assertThat(received("mock:out")).containsExactly("02%64+"));
  }

  @Test
  void profilePathMayHoldAPlus() throws Exception {
    Path file =
        Files.writeString(
            folder.resolve("a+b.yaml"), "{name: plus, types: {t: {fields: [{name: id}]}}}");
    start(routes -> routes.from("direct:in").to("veracity-validate:plus?profile=" + file));

    assertThat(operations().profiles().named("plus").name()).isEqualTo("plus");
  }

  private static final class Reversed implements CustomFunction {
    @Override
    public String name() {
      return "reversed";
    }

    @Override
    public List<String> parameters() {
      return List.of("text");
    }

    @Override
    public String help() {
      return "The text from its end.";
    }

    @Override
    public Object apply(List<Object> arguments) {
      return new StringBuilder(arguments.get(0).toString()).reverse().toString();
    }
  }
}
