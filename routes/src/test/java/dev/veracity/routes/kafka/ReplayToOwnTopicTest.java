package dev.veracity.routes.kafka;

import static dev.veracity.routes.VeracityTemplates.KAFKA_REPLAY;
import static org.assertj.core.api.Assertions.assertThat;

import org.apache.camel.model.RouteDefinition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A record that comes back through its topic is still that record. */
class ReplayToOwnTopicTest extends KafkaSupport {
  private static final String FATE = "concatenate(id, ' ', state, ' ', pending, ' ', attempts)";

  @Test
  void recordsThatFailAgainKeepTheirIdsAndCountEachReplayOnce() throws Exception {
    send(0, "same", GOOD, AWKWARD);
    send(0, "same", GOOD, AWKWARD);
    targetFails = true;
    consume();
    awaitCommitted(2);
    start(KAFKA_REPLAY, "replay");
    operation("reprocess&all=true&toCollectors=true");
    awaitCommitted(4);
    context.getRouteController().stopRoute("replay");
    assertThat(stored(FATE)).containsExactly("1 NEW false 1", "2 NEW false 1");
    assertThat(contents(topic)).hasSize(4).containsOnly(contents(topic).get(0));

    context.getRouteController().stopRoute(route);
    context.removeRoute(route);
    consume("groupId", "again" + topic);
    until(() -> broker.committed("again" + topic) == 4);
    assertThat(stored(FATE)).containsExactly("1 NEW false 1", "2 NEW false 1");

    send(0, "same", GOOD, AWKWARD);
    until(() -> stored("id").size() == 3);
    assertThat(operation("reconcile").toString()).contains("read=3, delivered=0,", "difference=0");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void agentThatReleasesNewRecordsItselfDoesNotLoop(boolean dynamic) throws Exception {
    send(0, "k", GOOD);
    routes(
        routes -> {
          routes.from("kafka:" + topic).routeId(route).to("veracity:parts");
          RouteDefinition replay =
              routes.from("veracity:parts?states=NEW&output=original&delay=20").routeId("replay");
          if (dynamic) {
            replay.toD("kafka:${header[kafka.TOPIC]}");
          } else {
            replay.to("kafka:" + topic);
          }
        });
    context.start();
    awaitCommitted(2);
    context.getRouteController().stopRoute("replay");

    assertThat(stored(FATE)).containsExactly("1 NEW false 1");
    assertThat(broker.read(topic)).hasSize(2);
    assertThat(operation("reconcile").toString()).contains("read=1, delivered=0,", "difference=0");
  }

  @Test
  void replayOfARecordThatIsDeletedMeanwhileIsStoredAnew() throws Exception {
    send(0, "tombstone", null);
    consume();
    awaitCommitted(1);
    context.getRouteController().stopRoute(route);
    start(KAFKA_REPLAY, "replay");
    operation("reprocess&all=true");
    awaitReprocessed(1);
    operation("delete&all=true&yes=true");

    context.getRouteController().startRoute(route);
    awaitCommitted(2);
    assertThat(stored(FATE)).containsExactly("2 NEW false 0");
  }

  @Test
  void repairedRecordIsNoDuplicateOfItself() throws Exception {
    send(0, "k", BAD);
    consume("type", "part", "profile", "unique", "profileFile", "classpath:unique.yaml");
    awaitCommitted(1);
    start(KAFKA_REPLAY, "replay", "profile", "unique");
    context
        .createFluentProducerTemplate()
        .to("veracity-ops:unique?operation=repair&all=true&reprocess=true&set=RAW(price = 3)")
        .send();
    awaitCommitted(2);
    assertThat(delivered).hasSize(1);

    send(0, "k", delivered.get(0));
    awaitCommitted(3);
    assertThat(delivered).hasSize(1);
  }
}
