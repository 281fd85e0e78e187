package dev.veracity.camel.promise;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.camel.Veracity;
import dev.veracity.camel.VeracityComponent;
import dev.veracity.core.job.Draft;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.store.JobCounts;
import dev.veracity.core.work.Progress;
import java.io.ByteArrayInputStream;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Promises 2 and 5 to 8: what becomes of a record once it is in the store. */
class RecordPromisesTest extends PromiseSupport {
  private final AtomicBoolean broken = new AtomicBoolean(true);
  private final List<byte[]> accepted = new CopyOnWriteArrayList<>();
  private final AtomicInteger tries = new AtomicInteger();
  private volatile Runnable whileDelivering = () -> {};

  @BeforeEach
  void startOrders() throws Exception {
    routes(
        builder ->
            builder
                .from("direct:orders")
                .routeId("orders")
                .errorHandler(Veracity.errorHandler("parts"))
                .process(
                    exchange -> {
                      byte[] body = exchange.getMessage().getBody(byte[].class);
                      exchange.getMessage().setBody("changed by the route");
                      tries.incrementAndGet();
                      whileDelivering.run();
                      if (broken.get()) {
                        throw new IllegalStateException("try " + tries);
                      }
                      accepted.add(body);
                    }));
  }

  @Test
  void replayIsTheCaptureByteForByteButForRepairs() {
    byte[] binary = {0, (byte) 0xff, (byte) 0xc3, '\r', '\n'};
    String json =
        "{ \"n\" : 1.50,\r\n\t\"s\":\"\\u00e9\", \"big\":12345678901234567890, \"sku\":\"%s\" }";
    template.sendBody("direct:orders", new ByteArrayInputStream(binary));
    template.sendBody("direct:orders", String.format(json, "old").getBytes(UTF_8));
    broken.set(false);

    parts().release("id = 1");
    parts().release("id = 2", "sku='new'");
    parts().awaitNoneReleased();

    assertThat(accepted).containsExactly(binary, String.format(json, "new").getBytes(UTF_8));
  }

  @Test
  void recordIsReprocessedOnlyAfterItsTargetAcceptedIt() {
    template.sendBody("direct:orders", "order");
    broken.set(false);
    whileDelivering = () -> delivered.addAll(parts().values("concatenate(state, ' ', pending)"));

    parts().release("true");
    parts().awaitNoneReleased();

    assertThat(delivered).containsExactly("NEW true");
    assertThat(parts().values("state")).containsExactly("REPROCESSED");
  }

  @Test
  void recordThatFailsAgainIsTheSameRecordAndWaits() {
    template.sendBody("direct:orders", "first");
    template.sendBody("direct:orders", "second");
    parts().release("id = 1");
    parts().awaitNoneReleased();
    assertThat(parts().values("concatenate(id, state, attempts, errors[0].message)"))
        .containsExactly("1NEW1try 3", "2NEW0try 2");

    // The agent goes oldest first, so a loop would bring the first record before this one.
    broken.set(false);
    parts().release("id = 2");
    parts().awaitNoneReleased();

    assertThat(accepted).containsExactly("second".getBytes(UTF_8));
  }

  @Test
  void jobActsOnWhatMatchedAndSkipsWhatHasChangedSince() {
    template.sendBody("direct:orders", "stays as it is");
    template.sendBody("direct:orders", "gets repaired");

    try (Draft draft =
        operations()
            .jobs()
            .prepare(
                Parts.OPERATOR, parts().records("true"), JobRequest.markDelete(), Progress.NONE)) {
      template.sendBody("direct:orders", "comes late");
      template.sendBody("veracity-ops:parts?operation=repair&id=2&set=body=upperCase(body)", null);

      assertThat(draft.confirm(Progress.NONE).job().counts()).isEqualTo(new JobCounts(1, 1, 0, 0));
    }
    assertThat(parts().values("state")).containsExactly("PRE_DELETE", "UPDATED", "NEW");
  }

  @Test
  void nothingIsDeletedUntilAPersonSaysSo() throws Exception {
    IntStream.range(0, 3).forEach(n -> template.sendBody("direct:orders", "order " + n));
    broken.set(false);
    parts().release("id = 1");
    parts().awaitNoneReleased();
    parts().run(parts().records("id = 2"), JobRequest.markDelete());
    parts().run(parts().records("true"), JobRequest.approveDelete());

    context.getRouteController().stopRoute("orders");
    VeracityComponent veracity = VeracityComponent.of(context);
    veracity.stop();
    veracity.setClock(Clock.offset(Clock.systemUTC(), Duration.ofDays(3650)));
    veracity.start();
    assertThat(parts().values("concatenate(state, ' ', body)"))
        .containsExactly("REPROCESSED order 0", "DELETE_APPROVED order 1", "NEW order 2");

    parts().run(parts().records("id = 2"), JobRequest.delete());
    assertThat(parts().values("id")).containsExactly("1", "3");
  }
}
