package dev.veracity.camel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import java.util.List;
import org.apache.activemq.ActiveMQConnectionFactory;
import org.apache.activemq.broker.BrokerService;
import org.apache.activemq.command.ActiveMQQueue;
import org.apache.camel.component.jms.JmsComponent;
import org.apache.camel.model.ProcessorDefinition;
import org.apache.camel.spring.spi.SpringTransactionPolicy;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DataSourceTransactionManager;
import org.springframework.jms.connection.JmsTransactionManager;

/** Routes that read from a real broker. */
class JmsRouteTest extends ComponentFixture {
  private static final String DEAD = "ActiveMQ.DLQ";

  private final BrokerService broker = new BrokerService();
  private final JdbcDataSource ledger = new JdbcDataSource();

  private ActiveMQConnectionFactory startBroker() throws Exception {
    broker.setPersistent(false);
    broker.setUseJmx(false);
    broker.setUseShutdownHook(false);
    broker.setDataDirectoryFile(folder.resolve("broker").toFile());
    broker.start();
    ActiveMQConnectionFactory connections =
        new ActiveMQConnectionFactory(broker.getVmConnectorURI() + "?create=false");
    connections.getRedeliveryPolicy().setInitialRedeliveryDelay(0);
    connections.getRedeliveryPolicy().setRedeliveryDelay(0);
    return connections;
  }

  /** The route's transaction is the broker's, the database's, or only the consumer's session. */
  private void startIn(String transaction) throws Exception {
    ActiveMQConnectionFactory connections = startBroker();
    ledger.setURL("jdbc:h2:" + folder.resolve("ledger"));
    new JdbcTemplate(ledger).execute("create table ledger (entry varchar)");

    JmsTransactionManager ofBroker = new JmsTransactionManager(connections);
    JmsComponent jms = JmsComponent.jmsComponentTransacted(connections, ofBroker);
    jms.setReceiveTimeout(50);
    context.addComponent("jms", jms);
    context.getRegistry().bind("ledger", ledger);
    context.getRegistry().bind("broker", new SpringTransactionPolicy(ofBroker));
    context
        .getRegistry()
        .bind("database", new SpringTransactionPolicy(new DataSourceTransactionManager(ledger)));
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          ProcessorDefinition<?> route = routes.from("jms:in").routeId("in");
          (transaction.equals("session") ? route : route.transacted(transaction))
              .to("mock:entered")
              .to("sql:insert into ledger values (#)?dataSource=#ledger")
              .to("jms:out")
              .filter(routes.body().isEqualTo("bad"))
              .process(this::flaky);
        });
  }

  @AfterEach
  void stopBroker() throws Exception {
    context.stop();
    broker.stop();
  }

  private long waiting(String queue) throws Exception {
    return broker
        .getDestination(new ActiveMQQueue(queue))
        .getDestinationStatistics()
        .getMessages()
        .getCount();
  }

  private List<String> entries() {
    return new JdbcTemplate(ledger).queryForList("select entry from ledger", String.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"broker", "database", "session"})
  void routesWritesRollBackAndTheMessageIsStoredOnceAndAcknowledged(String transaction)
      throws Exception {
    startIn(transaction);

    template.sendBodyAndHeader("jms:in", "bad", "tenant", 7L);
    template.sendBody("jms:in", "good");

    await().until(() -> waiting("in") == 0);
    assertThat(payloads()).containsExactly("bad");
    assertThat(received("mock:entered")).containsExactlyInAnyOrder("bad", "good");
    assertThat(waiting("out")).isEqualTo(1);
    assertThat(waiting(DEAD)).isZero();
    if (transaction.equals("database")) {
      assertThat(entries()).containsExactly("good");
    }

    broken = false;
    replay(InputType.UDR);
    assertThat(record().status().state()).isEqualTo(State.REPROCESSED);
    assertThat(waiting("out")).isEqualTo(2);
    assertThat(
            getMockEndpoint("mock:entered").getExchanges().get(2).getMessage().getHeader("tenant"))
        .isEqualTo(7L);
  }

  @Test
  void replayThatFailsRollsBackToo() throws Exception {
    startIn("broker");
    template.sendBody("jms:in", "bad");
    await().until(() -> waiting("in") == 0);

    replay(InputType.UDR);

    assertThat(record().status().attempts()).isEqualTo(1);
    assertThat(waiting("out")).isZero();
  }

  @Test
  void brokerKeepsTheMessageWhileTheStoreIsDown() throws Exception {
    startIn("database");
    operations().close();

    template.sendBody("jms:in", "bad");

    await().until(() -> waiting(DEAD) == 1);
    assertThat(waiting("out")).isZero();
    assertThat(entries()).isEmpty();
  }

  private void startPlain(String options) throws Exception {
    JmsComponent jms = JmsComponent.jmsComponent(startBroker());
    jms.setReceiveTimeout(50);
    context.addComponent("jms", jms);
    start(
        routes -> {
          routes.from("jms:in" + options).routeId("in").to("direct:guarded");
          routes
              .from("direct:guarded")
              .errorHandler(Veracity.errorHandler("orders"))
              .process(this::flaky);
        });
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void consumerWithNoSettingsAcknowledgesOnlyWhatIsStored(boolean restarted) throws Exception {
    startPlain("");
    if (restarted) {
      context.getRouteController().stopRoute("in");
      context.getRouteController().startRoute("in");
    }
    template.sendBody("jms:in", "stored");
    await().until(() -> waiting("in") == 0);
    assertThat(payloads()).containsExactly("stored");

    operations().close();
    template.sendBody("jms:in", "not stored");

    await().until(() -> waiting(DEAD) == 1);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "acknowledgementModeName=AUTO_ACKNOWLEDGE",
        "asyncConsumer=true",
        "transferException=true"
      })
  void consumerThatWouldAcknowledgeTooSoonIsRefused(String option) {
    assertThatThrownBy(() -> startPlain("?" + option))
        .hasStackTraceContaining("would acknowledge a message that could not be stored");
  }
}
