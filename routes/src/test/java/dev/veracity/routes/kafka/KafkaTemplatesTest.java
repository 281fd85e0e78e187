package dev.veracity.routes.kafka;

import static dev.veracity.routes.VeracityTemplates.KAFKA_CONSUME;
import static dev.veracity.routes.VeracityTemplates.KAFKA_IMPORT;
import static dev.veracity.routes.VeracityTemplates.KAFKA_REPLAY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.routes.VeracityTemplates;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Map;
import org.apache.camel.main.Main;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.h2.jdbcx.JdbcDataSource;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class KafkaTemplatesTest extends KafkaSupport {
  @Test
  void everyMessageIsDeliveredOrStoredWithItsReason() throws Exception {
    send(0, "good", GOOD);
    send(0, "invalid", BAD, header("source", "web"));
    send(0, "binary", BINARY);
    send(0, "tombstone", null);
    send(0, "empty", "");
    consume("type", "part");
    awaitCommitted(5);
    targetFails = true;
    send(1, "refused", GOOD);
    awaitCommitted(6);

    assertThat(delivered).containsExactly(GOOD);
    assertThat(stored("concatenate(@{header.kafka.KEY}, ' ', error_code)"))
        .containsExactlyInAnyOrder(
            "invalid RANGE",
            "binary SerializationException",
            "tombstone TOMBSTONE",
            "empty MALFORMED",
            "refused IllegalStateException");
    assertThat(stored("header.source")).containsOnlyOnce("web");

    targetFails = false;
    operation("reprocess&where=RAW(error_code = 'IllegalStateException')");
    awaitReprocessed(1);
    assertThat(delivered).containsExactly(GOOD, GOOD);
  }

  @Test
  void replayToAnotherTopicHasTheSameKeyBytesAndHeaders() throws Exception {
    send(0, BINARY, BINARY, AWKWARD);
    send(0, "tombstone", null, AWKWARD);
    send(0, null, "");
    send(0, "", "\uFEFFé\uFFFD\0", AWKWARD);
    targetFails = true;
    consume();
    awaitCommitted(4);

    String other = broker.newTopic(1);
    start(KAFKA_REPLAY, "replay", "topic", other);
    operation("reprocess&all=true&toCollectors=true");
    awaitReprocessed(4);
    assertThat(contents(other)).containsExactlyInAnyOrderElementsOf(contents(topic));
  }

  @Test
  void replayToTheOriginalTopicKeepsThePartitionAndIsTransformedOnce() throws Exception {
    send(1, "k", BAD, header("to", "a"), header("x", "1"), header("to", "b"));
    consume("type", "part", "profile", "doubled", "profileFile", "classpath:doubled.yaml");
    awaitCommitted(1);

    start(KAFKA_REPLAY, "replay", "profile", "doubled", "idHeader", "record");
    context
        .createFluentProducerTemplate()
        .to(
            "veracity-ops:doubled?operation=repair&all=true&reprocess=true&set=RAW(price = 3, header.to = 'c', header.fixed = 'yes')")
        .send();
    awaitCommitted(2);

    assertThat(delivered).containsExactly("{\"sku\": \"b\",  \"price\": 6}");
    ConsumerRecord<byte[], byte[]> replayed = broker.read(topic).get(1);
    assertThat(replayed.partition()).isEqualTo(1);
    assertThat(replayed.value()).isEqualTo(bytes("{\"sku\": \"b\",  \"price\": 3}"));
    assertThat(replayed.headers())
        .containsExactly(
            header("to", "a"),
            header("x", "1"),
            header("to", "c"),
            header("fixed", "yes"),
            header("record", "1"));
  }

  @Test
  void targetTopicGetsGoodMessagesAndPassedTombstonesUnchanged() throws Exception {
    send(0, BINARY, GOOD, AWKWARD);
    send(0, "gone", null, header("Authorization", "Basic abc"));
    send(0, "bad", BAD, header("Authorization", "Basic abc"), header("plain", "1"));
    String valid = broker.newTopic(1);
    consume("type", "part", "tombstones", "pass", "target", "kafka:" + valid);
    awaitCommitted(3);

    assertThat(contents(valid)).isEqualTo(contents(topic).subList(0, 2));
    assertThat(operation("show&id=1").toString())
        .contains("kafka.HEADERS=[[plain, 1]]")
        .doesNotContain("Authorization", "Basic");
  }

  @Test
  void tableGetsTheFieldsOfEachMessage() throws Exception {
    JdbcDataSource database = new JdbcDataSource();
    database.setURL("jdbc:h2:" + folder.resolve("shop"));
    JdbcTemplate sql = new JdbcTemplate(database);
    sql.execute("create table parts (sku varchar primary key, price decimal(5, 2))");
    context.getRegistry().bind("shop", database);
    send(0, "first", GOOD);
    send(0, "second", GOOD);
    consume("target", "sql:insert into parts values (:#sku, :#price)?dataSource=#shop");
    awaitCommitted(2);

    assertThat(sql.queryForList("select sku || price from parts", String.class))
        .containsExactly("a1.50");
    assertThat(stored("@{header.kafka.KEY}")).containsExactly("second");
  }

  @Test
  void deadLettersBecomeRecordsAndGoBackWithoutTheirDiagnosis() throws Exception {
    String origin = broker.newTopic(2);
    send(
        0,
        "connect",
        BINARY,
        header("own", "1"),
        header("__connect.errors.topic", origin),
        header("__connect.errors.partition", "1"),
        header("__connect.errors.offset", "41"),
        header("__connect.errors.connector.name", "sink"),
        header("__connect.errors.stage", "VALUE_CONVERTER"),
        header(
            "__connect.errors.exception.class.name",
            "org.apache.kafka.connect.errors.DataException"),
        header("__connect.errors.exception.message", "No schema at registry://a?token=hunter2"),
        header(
            "__connect.errors.exception.stacktrace", "registry://me:hunter2@a\nat Converter.read"));
    send(
        0,
        "spring",
        null,
        header("kafka_dlt-original-topic", origin),
        header("kafka_dlt-original-partition", ByteBuffer.allocate(4).putInt(1).array()),
        header("kafka_dlt-original-offset", ByteBuffer.allocate(8).putLong(7).array()),
        header("kafka_dlt-exception-fqcn", "com.example.Earlier"),
        header("kafka_dlt-original-topic", "orders-retry"),
        header("kafka_dlt-exception-fqcn", "com.example.Orders$NoStock"),
        header("kafka_dlt-exception-message", "None left"),
        header("own", null));
    send(0, "plain", GOOD);
    start(KAFKA_IMPORT, route, "topic", topic);
    awaitCommitted(3);

    assertThat(stored("error_code")).containsExactly("DataException", "NoStock", "DEAD_LETTER");
    assertThat(stored("@{mim.Original Offset}"))
        .extracting(String::valueOf)
        .containsExactly("41", "7", "null");
    assertThat(stored("@{mim.Original Topic}")).containsExactly(origin, origin, null);
    assertThat(operation("show&id=1").toString())
        .contains("No schema", "Connector=sink", "Stage=VALUE_CONVERTER", "at Converter.read")
        .doesNotContain("hunter2");

    start(KAFKA_REPLAY, "replay");
    operation("reprocess&all=true");
    awaitReprocessed(2);
    List<ConsumerRecord<byte[], byte[]>> back = broker.read(origin);
    assertThat(back).extracting(ConsumerRecord::partition).containsExactly(1, 1);
    assertThat(back.get(0).value()).isEqualTo(BINARY);
    assertThat(back.get(0).headers()).containsExactly(header("own", "1"));
    assertThat(back.get(1).value()).isNull();
    assertThat(back.get(1).headers()).containsExactly(header("own", null));
    until(() -> operation("show&id=3").toString().contains("which topic it came from"));
    assertThat(broker.read(topic)).hasSize(3);
  }

  @Test
  void templateRunsFromPropertiesAlone() throws Exception {
    send(0, "good", GOOD);
    send(1, "bad", BAD);
    String valid = broker.newTopic(1);
    Main main = new Main();
    main.addInitialProperty("camel.main.routes-builder-classes", VeracityTemplates.class.getName());
    main.addInitialProperty("camel.component.veracity.home", folder.resolve("main").toString());
    Map.of(
            "template-id", KAFKA_CONSUME,
            "profile", "parts",
            "profile-file", "classpath:parts.yaml",
            "type", "part",
            "brokers", broker.address,
            "topic", topic,
            "groupId", "shop",
            "options", "consumersCount=2&fetchWaitMaxMs=50&heartbeatIntervalMs=100",
            "target", "kafka:" + valid)
        .forEach(
            (name, value) -> main.addInitialProperty("camel.route-template[in]." + name, value));
    main.start();
    try {
      until(() -> broker.committed("shop") == 2 && broker.members("shop") == 2);
      assertThat(broker.read(valid)).extracting(ConsumerRecord::key).containsOnly(bytes("good"));
      assertThat(main.getCamelTemplate().requestBody("veracity-ops:parts?operation=count", ""))
          .isEqualTo(Map.of("count", 1L));
    } finally {
      main.stop();
    }
    assertThat(broker.members("shop")).isZero();
  }

  @Test
  void wrongParametersAreNamed() {
    assertThatThrownBy(() -> consume("tombstones", "drop"))
        .hasStackTraceContaining("needs keep or pass for tombstones");
    assertThatThrownBy(() -> consume("options", "valueDeserializer=com.example.Missing"))
        .hasStackTraceContaining("com.example.Missing is not a Deserializer");
  }
}
