package dev.veracity.routes.kafka;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.BitSet;
import java.util.Random;
import org.apache.kafka.clients.producer.ProducerRecord;

/** A topic of parts, each with its number as its key. One in every ten is bad. */
final class Workload {
  /** A part that passes its checks, and that the target refuses. */
  static final String REFUSED = "\"sku\":\"refused\"";

  final String topic;
  final int size;
  final BitSet bad = new BitSet();

  Workload(LocalBroker broker, int size, int partitions, long seed) throws Exception {
    this.topic = broker.newTopic(partitions);
    this.size = size;
    Random random = new Random(seed);
    for (int ten = 0; ten < size; ten += 10) {
      bad.set(ten + random.nextInt(Math.min(10, size - ten)));
    }
    for (int id = 0; id < size; id++) {
      byte[] value = bad.get(id) ? badValue(id, random) : part("\"sku\":\"p" + id + "\"", "1.50");
      broker.producer.send(new ProducerRecord<>(topic, String.valueOf(id).getBytes(UTF_8), value));
    }
    broker.producer.flush();
  }

  private static byte[] badValue(int id, Random random) {
    switch (random.nextInt(10)) {
      case 0:
        return null;
      case 1:
        return "{\"sku\":\"Malmö\"}".getBytes(ISO_8859_1);
      case 2:
        return part(REFUSED, "1.50");
      default:
        return part("\"sku\":\"p" + id + "\"", "-1");
    }
  }

  private static byte[] part(String sku, String price) {
    return ("{" + sku + ",\"price\":" + price + ",\"note\":\"Leave it at the back door\"}")
        .getBytes(UTF_8);
  }
}
