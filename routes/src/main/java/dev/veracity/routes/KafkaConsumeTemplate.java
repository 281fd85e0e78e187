package dev.veracity.routes;

import dev.veracity.camel.capture.Keeper;
import dev.veracity.camel.message.Messages;
import dev.veracity.camel.sql.SqlTable;
import dev.veracity.camel.trail.HandOff;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.apache.camel.Exchange;
import org.apache.camel.model.RouteDefinition;

/** Reads a topic: good messages go to the target, and all others to the store. */
final class KafkaConsumeTemplate extends Template {
  KafkaConsumeTemplate() {
    super(VeracityTemplates.KAFKA_CONSUME, Topics.READING, List.of("type", "target", "tombstones"));
  }

  @Override
  RouteDefinition route(Parameters given) {
    RouteDefinition route = from(Topics.source(given, Map.of())).errorHandler(errorHandler(given));
    boolean passesTombstones = passesTombstones(given);
    if (given.has("type") && passesTombstones) {
      route.filter(exchange -> !isTombstone(exchange)).to(given.validation());
    } else if (given.has("type")) {
      route.to(given.validation());
    } else if (!passesTombstones) {
      route
          .filter(KafkaConsumeTemplate::isTombstone)
          .to(given.agent("udr", Map.of("errorCode", Keeper.TOMBSTONE), List.of()))
          .stop();
    }

    if (Topics.isTarget(given)) {
      return route.process(Topics.target(given));
    }
    if (given.required("target").startsWith("sql:")) {
      return route
          .process(KafkaConsumeTemplate::makeRow)
          .to(SqlTable.of(given.context(), given.required("target"), UnaryOperator.identity()));
    }
    return route.process(HandOff::waitForQueues).to(given.endpoint("target"));
  }

  private static boolean passesTombstones(Parameters given) {
    String tombstones = given.has("tombstones") ? given.required("tombstones") : "keep";
    if (!List.of("keep", "pass").contains(tombstones)) {
      throw given.wrong("needs keep or pass for tombstones, not '" + tombstones + "'");
    }
    return tombstones.equals("pass");
  }

  private static boolean isTombstone(Exchange exchange) {
    return exchange.getMessage().getBody() == null;
  }

  private static void makeRow(Exchange exchange) {
    exchange.getMessage().setBody(Collections.singletonList(Messages.body(exchange).payload()));
  }
}
