package dev.veracity.camel.promise;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.veracity.camel.Veracity;
import dev.veracity.core.error.StoreException;
import dev.veracity.store.PostgresServer;
import dev.veracity.store.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.camel.builder.NotifyBuilder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Promise 1: a source is acknowledged only after its bad data is durable. */
class AcknowledgementTest extends PromiseSupport {

  @Override
  TestDatabase database() {
    return TestDatabase.POSTGRESQL;
  }

  @ParameterizedTest(name = "own split: {0}")
  @ValueSource(booleans = {false, true})
  void fileStaysUntilItsBadRowsAreStored(boolean ownSplit) throws Exception {
    AtomicBoolean first = new AtomicBoolean(true);
    // The store goes down at the last moment: every row has been dealt with, and none is committed.
    goodRowsGoTo(
        row -> {
          if (first.getAndSet(false)) {
            PostgresServer.shared().stop();
          }
        });
    NotifyBuilder failure = new NotifyBuilder(context).fromRoute("files").whenFailed(1).create();
    readInbox(ownSplit);

    Path file = drop("parts.csv", "sku,price\nbad,-1\ngood,1\n");
    try {
      assertThat(failure.matches(60, TimeUnit.SECONDS)).isTrue();
      assertThat(file).exists();
    } finally {
      PostgresServer.shared().start();
    }

    await().atMost(Duration.ofSeconds(60)).until(() -> !Files.exists(file));
    assertThat(parts().values("payload.sku")).containsExactly("bad");
  }

  @Test
  void messageFailsWhileTheStoreIsDown() throws Exception {
    routes(
        builder ->
            builder
                .from("direct:orders")
                .routeId("orders")
                .errorHandler(Veracity.errorHandler("parts"))
                .throwException(new IllegalStateException("no stock")));

    PostgresServer.shared().stop();
    try {
      assertThatThrownBy(() -> template.sendBody("direct:orders", "order 1"))
          .hasCauseInstanceOf(StoreException.class);
    } finally {
      PostgresServer.shared().start();
    }
  }
}
