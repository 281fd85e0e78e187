package dev.veracity.routes.kafka;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static java.util.concurrent.TimeUnit.MINUTES;
import static org.awaitility.Awaitility.await;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.store.ChildJvm;
import dev.veracity.store.PostgresServer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.camel.CamelContext;
import org.apache.commons.io.FileUtils;

/** Nodes read a workload while they are killed and PostgreSQL crashes, and nothing may be lost. */
final class CrashTrial {
  private static final String GROUP = "crash";

  private final LocalBroker broker = LocalBroker.shared();
  private final PostgresServer postgres = PostgresServer.shared();
  private final String url = postgres.freshSchema().url();
  private final Path folder = Files.createTempDirectory("veracity-kafka-trial");
  private final List<ChildJvm> nodes = new CopyOnWriteArrayList<>();
  private final List<Path> deliveries = new ArrayList<>();
  private final Workload workload;
  private final Random random;

  CrashTrial(Workload workload, long seed) throws IOException {
    this.workload = workload;
    this.random = new Random(seed);
  }

  /** Whether every message is accounted for. */
  boolean run(int nodeCount, int kills, int restarts) throws Exception {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> nodes.forEach(ChildJvm::kill)));
    List<Boolean> faults = new ArrayList<>(Collections.nCopies(kills, true));
    faults.addAll(Collections.nCopies(restarts, false));
    Collections.shuffle(faults, random);
    System.out.println("The nodes' logs are in " + folder);
    for (int i = 0; i < nodeCount; i++) {
      nodes.add(startNode());
    }
    for (int i = 0; i < faults.size(); i++) {
      // Each fault has its own stretch of the topic, whatever the machine's speed.
      long due = (long) (workload.size * (i + random.nextDouble()) / (faults.size() + 1));
      awaitCommitted(due + 1);
      if (faults.get(i)) {
        killNode(random.nextInt(nodeCount));
      } else {
        crashStore(500 + random.nextInt(3000));
      }
    }
    awaitCommitted(workload.size);
    nodes.forEach(ChildJvm::kill);
    boolean accounted = account();
    if (accounted) {
      FileUtils.deleteQuietly(folder.toFile());
    }
    return accounted;
  }

  private ChildJvm startNode() throws IOException {
    Path out = Files.createTempFile(folder, "delivered", ".txt");
    deliveries.add(out);
    return ChildJvm.start(
        folder, Node.class, url, broker.address, workload.topic, GROUP, out.toString());
  }

  private void killNode(int node) throws Exception {
    nodes.get(node).kill();
    System.out.printf("%,11d committed: killed node %d%n", broker.committed(GROUP), node + 1);
    nodes.set(node, startNode());
  }

  private void crashStore(int millis) throws Exception {
    // A node refuses to start without its store.
    nodes.forEach(node -> node.awaitLines(Node.READY, 1));
    postgres.stop();
    System.out.printf("%,11d committed: crashed PostgreSQL%n", broker.committed(GROUP));
    Thread.sleep(millis);
    postgres.start();
  }

  /** Fails if the group stands still for minutes. */
  private void awaitCommitted(long target) throws Exception {
    for (long now; (now = broker.committed(GROUP)) < target; ) {
      long before = now;
      await()
          .pollInterval(10, MILLISECONDS)
          .atMost(5, MINUTES)
          .until(() -> broker.committed(GROUP) > before);
    }
  }

  private boolean account() throws IOException {
    int[] delivered = new int[workload.size];
    int[] stored = new int[workload.size];
    for (Path file : deliveries) {
      String keys = Files.readString(file);
      // A kill can cut the last line short.
      keys.substring(0, keys.lastIndexOf('\n') + 1)
          .lines()
          .forEach(key -> delivered[Integer.parseInt(key)]++);
    }
    CamelContext context = Node.onStore(url);
    context.start();
    try {
      Records.each(
          VeracityComponent.of(context),
          "@{header.kafka.KEY}",
          key -> stored[Integer.parseInt((String) key)]++);
    } finally {
      context.stop();
    }

    count("messages", id -> true);
    count("bad", workload.bad::get);
    count("delivered", id -> delivered[id] > 0);
    count("delivered more than once", id -> delivered[id] > 1);
    count("stored", id -> stored[id] > 0);
    return count("lost", id -> delivered[id] + stored[id] == 0)
            + count("stored twice", id -> stored[id] > 1)
            + count("good but stored", id -> !workload.bad.get(id) && stored[id] > 0)
            + count("bad but delivered", id -> workload.bad.get(id) && delivered[id] > 0)
        == 0;
  }

  private long count(String name, IntPredicate which) {
    long count = IntStream.range(0, workload.size).filter(which).count();
    System.out.printf("%,11d %s%n", count, name);
    return count;
  }
}
