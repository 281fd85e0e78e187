package dev.veracity.routes;

import dev.veracity.camel.kafka.DeadLetters;
import java.util.List;
import java.util.Map;
import org.apache.camel.model.RouteDefinition;

/** Makes a record of each message in a dead-letter topic. */
final class KafkaImportTemplate extends Template {
  private static final String BYTES = "org.apache.kafka.common.serialization.ByteArrayDeserializer";

  KafkaImportTemplate() {
    super(VeracityTemplates.KAFKA_IMPORT, Topics.READING, List.of("type"));
  }

  @Override
  RouteDefinition route(Parameters given) {
    return from(Topics.source(given, Map.of("valueDeserializer", BYTES)))
        .process(
            DeadLetters.into(
                given.context(),
                given.required(Parameters.PROFILE),
                given.text(Parameters.PROFILE_FILE),
                given.text("type")));
  }
}
