package dev.veracity.camel.kafka;

import dev.veracity.core.error.UsageException;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.function.Supplier;
import org.apache.camel.component.kafka.KafkaConfiguration;
import org.apache.camel.component.kafka.KafkaEndpoint;
import org.apache.camel.support.service.ServiceHelper;
import org.apache.kafka.clients.CommonClientConfigs;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.ConsumerConfig;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerConfig;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/** Makes clients from an endpoint's options, but for those that would lose or alter a message. */
final class Clients {
  private final KafkaEndpoint endpoint;
  private final KafkaConfiguration options;

  Clients(KafkaEndpoint endpoint) {
    this.endpoint = endpoint;
    this.options = endpoint.getConfiguration();
  }

  void refuseOwnCommits() {
    refuse(options.isAllowManualCommit(), "allowManualCommit");
    refuse(options.getOffsetRepository() != null, "offsetRepository");
    refuse(options.getSeekTo() != null, "seekTo");
  }

  private void refuse(boolean given, String option) {
    if (given) {
      throw new UsageException(
          String.format(
              "Veracity commits the offsets of kafka:%s itself, once each message is delivered or stored. Remove the option %s.",
              options.getTopic(), option));
    }
  }

  String group(String byDefault) {
    Object added = options.getAdditionalProperties().get(ConsumerConfig.GROUP_ID_CONFIG);
    return Objects.toString(options.getGroupId(), Objects.toString(added, byDefault));
  }

  /** The number tells the clients of one route apart, from 0. */
  @SuppressWarnings("unchecked")
  Consumer<byte[], byte[]> consumer(String group, int number) {
    Properties settings = completed(options.createConsumerProperties());
    settings.put(ConsumerConfig.GROUP_ID_CONFIG, group);
    if (options.getGroupInstanceId() != null) {
      String suffix = number == 0 ? "" : "-" + number;
      settings.put(ConsumerConfig.GROUP_INSTANCE_ID_CONFIG, options.getGroupInstanceId() + suffix);
    }
    settings.put(ConsumerConfig.ENABLE_AUTO_COMMIT_CONFIG, false);
    settings.put(ConsumerConfig.KEY_DESERIALIZER_CLASS_CONFIG, ByteArrayDeserializer.class);
    settings.put(ConsumerConfig.VALUE_DESERIALIZER_CLASS_CONFIG, ByteArrayDeserializer.class);
    settings.putIfAbsent(ConsumerConfig.ISOLATION_LEVEL_CONFIG, "read_committed");
    // "latest" is camel-kafka's default, so only the address can tell that somebody asked for it.
    if ("latest".equals(options.getAutoOffsetReset())
        && !endpoint.getEndpointUri().contains("autoOffsetReset=")) {
      settings.put(ConsumerConfig.AUTO_OFFSET_RESET_CONFIG, "earliest");
    }
    return withKafkasLoader(() -> endpoint.getKafkaClientFactory().getConsumer(settings));
  }

  @SuppressWarnings("unchecked")
  Producer<byte[], byte[]> producer() {
    Properties settings = completed(options.createProducerProperties());
    settings.put(ProducerConfig.ACKS_CONFIG, "all");
    settings.put(ProducerConfig.ENABLE_IDEMPOTENCE_CONFIG, true);
    settings.put(ProducerConfig.RETRIES_CONFIG, Integer.MAX_VALUE);
    settings.put(ProducerConfig.KEY_SERIALIZER_CLASS_CONFIG, ByteArraySerializer.class);
    settings.put(ProducerConfig.VALUE_SERIALIZER_CLASS_CONFIG, ByteArraySerializer.class);
    return withKafkasLoader(() -> endpoint.getKafkaClientFactory().getProducer(settings));
  }

  Map<String, Object> deserializerSettings() {
    return asMap(options.createConsumerProperties());
  }

  Map<String, Object> serializerSettings() {
    return asMap(options.createProducerProperties());
  }

  private static Map<String, Object> asMap(Properties settings) {
    Map<String, Object> map = new HashMap<>();
    settings.forEach((name, value) -> map.put(name.toString(), value));
    return map;
  }

  private Properties completed(Properties settings) {
    ServiceHelper.buildService(endpoint);
    endpoint.updateClassProperties(settings);
    String brokers = endpoint.getKafkaClientFactory().getBrokers(options);
    if (brokers != null) {
      settings.put(CommonClientConfigs.BOOTSTRAP_SERVERS_CONFIG, brokers);
    }
    return settings;
  }

  /** A client finds its login modules through the thread's class loader. */
  private static <T> T withKafkasLoader(Supplier<T> creation) {
    Thread thread = Thread.currentThread();
    ClassLoader own = thread.getContextClassLoader();
    thread.setContextClassLoader(Consumer.class.getClassLoader());
    try {
      return creation.get();
    } finally {
      thread.setContextClassLoader(own);
    }
  }
}
