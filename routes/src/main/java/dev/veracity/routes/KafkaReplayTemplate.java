package dev.veracity.routes;

import java.util.List;
import org.apache.camel.model.RouteDefinition;

/** Sends released records to the topic that they came from, or to another. */
final class KafkaReplayTemplate extends Template {
  KafkaReplayTemplate() {
    super(
        VeracityTemplates.KAFKA_REPLAY,
        Topics.WRITING,
        List.of("where", "filter", "type", "period"));
  }

  @Override
  RouteDefinition route(Parameters given) {
    return from(Agents.of(given, "udr")).process(Topics.replay(given));
  }
}
