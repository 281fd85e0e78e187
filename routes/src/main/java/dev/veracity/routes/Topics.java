package dev.veracity.routes;

import dev.veracity.camel.kafka.KafkaSender;
import dev.veracity.camel.kafka.KafkaWatch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import org.apache.camel.Component;
import org.apache.camel.Endpoint;
import org.apache.camel.Processor;
import org.apache.camel.RuntimeCamelException;

/** The Kafka endpoints of the templates. Kafka's classes load only when a template asks for one. */
final class Topics {
  static final List<String> READING = List.of("topic", "brokers", "groupId", "options");
  static final List<String> WRITING = List.of("topic", "brokers", "options", "idHeader");

  private static final String SCHEME = "kafka:";

  private Topics() {}

  /** The options in {@code defaults} yield to the user's. */
  static Endpoint source(Parameters given, Map<String, Object> defaults) {
    Map<String, Object> options = new HashMap<>(defaults);
    options.put("headerDeserializer", "#class:dev.veracity.camel.kafka.TextHeaders");
    if (given.has("groupId")) {
      options.put("groupId", given.required("groupId"));
    }
    Endpoint source = endpoint(given, address(given, given.required("topic")), options);
    KafkaWatch.takeOver(source);
    return source;
  }

  /** Sends to {@code topic}, or with none to the topic that each message came from. */
  static Processor replay(Parameters given) {
    boolean toOrigin = !given.has("topic");
    String address = address(given, toOrigin ? "origin" : given.required("topic"));
    return sender(given, address, toOrigin, given.text("idHeader"));
  }

  static boolean isTarget(Parameters given) {
    return given.required("target").startsWith(SCHEME);
  }

  static Processor target(Parameters given) {
    return sender(given, given.required("target"), false, null);
  }

  private static Processor sender(
      Parameters given, String address, boolean toOrigin, @Nullable String idHeader) {
    return KafkaSender.of(endpoint(given, address, Map.of()), toOrigin, idHeader);
  }

  private static String address(Parameters given, String topic) {
    return SCHEME + topic + (given.has("options") ? "?" + given.required("options") : "");
  }

  private static Endpoint endpoint(Parameters given, String address, Map<String, Object> defaults) {
    Component kafka = given.context().getComponent("kafka");
    if (kafka == null) {
      throw given.wrong("needs Kafka's client. Add the dependency org.apache.camel:camel-kafka");
    }
    Map<String, Object> options = new HashMap<>(defaults);
    if (given.has("brokers")) {
      options.put("brokers", given.required("brokers"));
    }
    options.keySet().removeIf(name -> address.matches("(?s).*[?&]" + name + "=.*"));
    try {
      return kafka.createEndpoint(
          address + (address.contains("?") ? "&" : "?") + given.distinction(), options);
    } catch (Exception e) {
      throw RuntimeCamelException.wrapRuntimeException(e);
    }
  }
}
