package dev.veracity.routes.kafka;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import kafka.server.KafkaConfig;
import kafka.server.KafkaServer;
import org.apache.commons.io.FileUtils;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.consumer.OffsetAndMetadata;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.network.ListenerName;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.utils.Time;
import org.apache.zookeeper.server.ServerCnxnFactory;
import org.apache.zookeeper.server.ZooKeeperServer;
import scala.Option;

/** A real broker on a loopback port: one for each JVM, removed when that exits. */
final class LocalBroker {
  private static LocalBroker shared;

  final String address;
  final Producer<byte[], byte[]> producer;

  private final Admin admin;
  private final AtomicInteger topics = new AtomicInteger();

  private LocalBroker() throws IOException, InterruptedException {
    Path folder = Files.createTempDirectory("veracity-kafka");
    System.setProperty("zookeeper.forceSync", "no");
    ServerCnxnFactory zooKeeper =
        ServerCnxnFactory.createFactory(new InetSocketAddress("127.0.0.1", 0), 10);
    zooKeeper.startup(
        new ZooKeeperServer(folder.resolve("zk").toFile(), folder.resolve("zk").toFile(), 2000));

    Properties settings = new Properties();
    settings.put("zookeeper.connect", "127.0.0.1:" + zooKeeper.getLocalPort());
    settings.put("listeners", "PLAINTEXT://127.0.0.1:0");
    settings.put("log.dirs", folder.resolve("log").toString());
    settings.put("auto.create.topics.enable", "false");
    settings.put("offsets.topic.replication.factor", "1");
    settings.put("offsets.topic.num.partitions", "1");
    settings.put("group.initial.rebalance.delay.ms", "0");
    settings.put("log.cleaner.enable", "false");
    settings.put("controlled.shutdown.enable", "false");
    KafkaServer server =
        new KafkaServer(new KafkaConfig(settings), Time.SYSTEM, Option.empty(), false);
    server.startup();
    address = "127.0.0.1:" + server.boundPort(new ListenerName("PLAINTEXT"));
    admin = Admin.create(Map.of("bootstrap.servers", address));
    producer =
        new KafkaProducer<>(
            Map.of("bootstrap.servers", address, "enable.idempotence", true),
            new ByteArraySerializer(),
            new ByteArraySerializer());
    Runtime.getRuntime()
        .addShutdownHook(
            new Thread(
                () -> {
                  server.shutdown();
                  zooKeeper.shutdown();
                  FileUtils.deleteQuietly(folder.toFile());
                }));
  }

  static synchronized LocalBroker shared() {
    try {
      if (shared == null) {
        shared = new LocalBroker();
      }
      return shared;
    } catch (IOException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  String newTopic(int partitions) throws ExecutionException, InterruptedException {
    String name = "topic" + topics.incrementAndGet();
    createTopic(name, partitions);
    return name;
  }

  void createTopic(String name, int partitions) throws ExecutionException, InterruptedException {
    admin.createTopics(List.of(new NewTopic(name, partitions, (short) 1))).all().get();
  }

  /** The sum of the group's offsets, which is how many messages it is done with. */
  long committed(String group) throws ExecutionException, InterruptedException {
    return admin
        .listConsumerGroupOffsets(group)
        .partitionsToOffsetAndMetadata()
        .get()
        .values()
        .stream()
        .mapToLong(OffsetAndMetadata::offset)
        .sum();
  }

  int members(String group) throws ExecutionException, InterruptedException {
    return admin.describeConsumerGroups(List.of(group)).all().get().get(group).members().size();
  }

  /** All that the topic holds now. */
  List<ConsumerRecord<byte[], byte[]>> read(String topic) {
    try (KafkaConsumer<byte[], byte[]> client =
        new KafkaConsumer<>(
            Map.of("bootstrap.servers", address, "auto.offset.reset", "earliest"),
            new ByteArrayDeserializer(),
            new ByteArrayDeserializer())) {
      List<TopicPartition> partitions =
          client.partitionsFor(topic).stream()
              .map(partition -> new TopicPartition(topic, partition.partition()))
              .collect(Collectors.toList());
      client.assign(partitions);
      long count = client.endOffsets(partitions).values().stream().mapToLong(end -> end).sum();
      List<ConsumerRecord<byte[], byte[]>> messages = new ArrayList<>();
      while (messages.size() < count) {
        client.poll(Duration.ofMillis(100)).forEach(messages::add);
      }
      return messages;
    }
  }
}
