package dev.veracity.examples.orders;

import static java.util.concurrent.TimeUnit.MINUTES;
import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.veracity.camel.VeracityComponent;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.apache.camel.CamelContext;
import org.apache.camel.ProducerTemplate;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OrdersExampleTest {
  @TempDir Path folder;

  @Test
  void scriptShipsTheGoodOrdersAndThenTheRepairedOnes() throws Exception {
    ProcessBuilder script =
        new ProcessBuilder("./run").redirectErrorStream(true).redirectOutput(output().toFile());
    script.environment().put("EXAMPLE_CLASSPATH", System.getProperty("java.class.path"));
    script.environment().put("FIRST_PORT", String.valueOf(threeFreePorts()));
    Process running = script.start();
    try (CamelContext context = new DefaultCamelContext()) {
      awaitShipped(running, "1", "2", "4", "7", "9", "10");
      await().atMost(1, MINUTES).until(() -> !printed("VERACITY_URL='(.*)'").isEmpty());
      VeracityComponent.of(context).setUrl(printed("VERACITY_URL='(.*)'").iterator().next());
      context.start();
      ProducerTemplate operations = context.createProducerTemplate();
      await()
          .atMost(1, MINUTES)
          .until(
              () -> operations.requestBody("veracity-ops:orders?operation=count", ""),
              Map.of("count", 4L)::equals);

      operations.sendBody(
          "veracity-ops:orders?operation=repair&reprocess=true"
              + "&where=RAW{hasError('VALUE', 'currency')}"
              + "&set=RAW{currency=upperCase(payload.currency)}",
          "");
      awaitShipped(running, "1", "2", "3", "4", "6", "7", "9", "10");
    } finally {
      running.destroy();
      running.waitFor();
    }
    assertThat(Path.of(printed("Kafka in (.*)\\.\\.\\.").iterator().next())).doesNotExist();
  }

  private void awaitShipped(Process running, String... ids) throws IOException {
    String shipped = "Shipped \\{\"id\": (\\d+)";
    await()
        .atMost(3, MINUTES)
        .until(() -> !running.isAlive() || printed(shipped).size() >= ids.length);
    assertThat(printed(shipped)).as("%s", Files.readString(output())).containsOnly(ids);
  }

  private Set<String> printed(String pattern) throws IOException {
    return Pattern.compile(pattern)
        .matcher(Files.readString(output()))
        .results()
        .map(found -> found.group(1))
        .collect(toSet());
  }

  private Path output() {
    return folder.resolve("output");
  }

  /** Below the range from which the system gives ports to clients. */
  private static int threeFreePorts() {
    int first = 20_000;
    while (!(isFree(first) && isFree(first + 1) && isFree(first + 2))) {
      first += 3;
    }
    return first;
  }

  private static boolean isFree(int port) {
    try (ServerSocket socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return socket.isBound();
    } catch (IOException taken) {
      return false;
    }
  }
}
