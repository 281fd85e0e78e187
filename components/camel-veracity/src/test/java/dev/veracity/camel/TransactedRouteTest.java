package dev.veracity.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.apache.camel.Exchange;
import org.apache.camel.builder.LambdaRouteBuilder;
import org.apache.camel.builder.NotifyBuilder;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.spring.spi.SpringTransactionPolicy;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;

class TransactedRouteTest extends ComponentFixture {
  private static final String INSERT = "sql:insert into ledger values (#)?dataSource=#ledger";

  private final JdbcDataSource ledger = new JdbcDataSource();

  private void createLedger() {
    ledger.setURL("jdbc:h2:" + folder.resolve("ledger"));
    new JdbcTemplate(ledger).execute("create table ledger (entry varchar)");
    context.getRegistry().bind("ledger", ledger);
    context
        .getRegistry()
        .bind("required", new SpringTransactionPolicy(new DataSourceTransactionManager(ledger)));
  }

  private void startWithLedger(LambdaRouteBuilder own) throws Exception {
    createLedger();
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          own.accept(routes);
        });
  }

  private List<String> entries() {
    return new JdbcTemplate(ledger).queryForList("select entry from ledger", String.class);
  }

  private void failAtB(Exchange exchange) {
    if ("b".equals(exchange.getMessage().getBody())) {
      flaky(exchange);
    }
  }

  @Test
  void workIsRolledBackSoThatTheReplayDoesItOnce() throws Exception {
    startWithLedger(
        routes -> {
          routes.from("direct:in").transacted().to(INSERT).to("direct:called");
          routes.from("direct:called").process(this::flaky).id("flaky");
        });

    template.sendBody("direct:in", "a");

    assertThat(entries()).isEmpty();
    assertThat(record().origin().facts()).containsEntry("node", "flaky");
    broken = false;
    replay(InputType.UDR);
    assertThat(entries()).containsExactly("a");
  }

  @Test
  void failureInAQueueThatIsWaitedForRollsItsSenderBack() throws Exception {
    startWithLedger(
        routes -> {
          routes.from("direct:in").transacted().to(INSERT).to("seda:called");
          routes.from("seda:called?pollTimeout=20").process(this::flaky);
        });

    template.requestBody("direct:in", "a");

    assertThat(entries()).isEmpty();
    assertThat(payloads()).containsExactly("a");
  }

  @Test
  void splitInsideATransactionIsKeptWhole() throws Exception {
    startWithLedger(
        routes ->
            routes
                .from(inbox())
                .transacted()
                .split(routes.body().tokenize(","), (old, part) -> part)
                .to(INSERT)
                .process(this::failAtB));

    assertThat(read("a.txt", "a,b,c")).isTrue();

    assertThat(entries()).isEmpty();
    broken = false;
    replay(InputType.UDR);
    assertThat(entries()).containsExactly("a", "b", "c");
  }

  @Test
  void branchThatFailsRollsBackTheOthers() throws Exception {
    startWithLedger(
        routes ->
            routes
                .from("direct:in")
                .transacted()
                .multicast((old, branch) -> branch)
                .process(this::flaky)
                .to(INSERT));

    template.sendBody("direct:in", "a");

    assertThat(entries()).isEmpty();
    assertThat(payloads()).containsExactly("a");
  }

  @Test
  void partWithATransactionOfItsOwnIsKeptAlone() throws Exception {
    startWithLedger(
        routes -> {
          routes.from(inbox()).split().tokenize(",").to("direct:part");
          routes.from("direct:part").transacted().to(INSERT).process(this::failAtB);
        });

    assertThat(read("a.txt", "a,b,c")).isTrue();

    assertThat(entries()).containsExactly("a", "c");
    assertThat(payloads()).containsExactly("b");
  }

  @ParameterizedTest
  @ValueSource(strings = {"direct:whole", "direct:marked", "direct:parts"})
  void clauseThatHandlesTheFailureCommitsNothing(String route) throws Exception {
    startWithLedger(
        routes -> {
          routes.onException(IllegalStateException.class).handled(true).setBody().constant("no");
          routes
              .onException(IOException.class)
              .handled(true)
              .setBody(routes.constant("no"))
              .markRollbackOnly();
          routes.from("direct:whole").transacted().to(INSERT).process(this::flaky);
          routes.from("direct:marked").transacted().to(INSERT).throwException(new IOException());
          routes.from("direct:parts").transacted().split().body().to(INSERT).process(this::flaky);
        });

    // A part's body is no reply.
    assertThat(template.requestBody(route, "a", String.class))
        .startsWith(route.endsWith("parts") ? "{\"kept\":true" : "no");

    assertThat(entries()).isEmpty();
    assertThat(payloads()).containsExactly("a");
  }

  @Test
  void rowOfASqlConsumerIsMarkedOnlyOnceItIsStored() throws Exception {
    startWithLedger(
        routes ->
            routes
                .from(
                    "sql:select * from inbox?dataSource=#ledger&onConsume=delete from inbox where id = :#id&initialDelay=0&delay=20")
                .routeId("inbox")
                .autoStartup(false)
                .transacted()
                .setBody(routes.simple("${body[id]}"))
                .to(INSERT)
                .process(this::flaky));
    JdbcTemplate sql = new JdbcTemplate(ledger);
    sql.execute("create table inbox as select 'a' as id");
    context.getRouteController().startRoute("inbox");

    await().until(() -> sql.queryForList("select * from inbox").isEmpty());
    assertThat(entries()).isEmpty();
    assertThat(payloads()).containsExactly(Map.of("ID", "a"));
    broken = false;
    replay(InputType.UDR);
    assertThat(record().status().state()).isEqualTo(State.REPROCESSED);
    assertThat(entries()).containsExactly("a");

    broken = true;
    operations().close();
    sql.execute("insert into inbox values ('b')");
    assertThat(new NotifyBuilder(context).whenFailed(2).create().matchesWaitTime()).isTrue();
    assertThat(sql.queryForList("select id from inbox", String.class)).containsExactly("b");
  }

  @Test
  void storeOnTheRoutesOwnDataSourceCommitsApart() throws Exception {
    createLedger();
    VeracityComponent.of(context).setDataSource(ledger);
    RouteBuilder.addRoutes(
        context,
        routes ->
            routes
                .from("direct:in")
                .transacted()
                .to(INSERT)
                .to("veracity:orders")
                .markRollbackOnly());
    context.start();

    template.sendBody("direct:in", "a");

    assertThat(entries()).isEmpty();
    assertThat(payloads()).containsExactly("a");
  }
}
