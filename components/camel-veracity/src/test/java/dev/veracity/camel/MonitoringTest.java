package dev.veracity.camel;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.veracity.core.job.JobRequest;
import dev.veracity.core.record.InputType;
import dev.veracity.store.PostgresServer;
import dev.veracity.store.TestDatabase;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import java.net.ConnectException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import org.apache.camel.health.HealthCheck;
import org.apache.camel.health.HealthCheckHelper;
import org.junit.jupiter.api.Test;

/** Health checks and meters of an application that has no console. */
class MonitoringTest extends ComponentFixture {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  @Override
  TestDatabase database() {
    return TestDatabase.POSTGRESQL;
  }

  @Test
  void checksAndMetersFollowTheStoreThroughAnOutage() throws Exception {
    MeterRegistry registry = new SimpleMeterRegistry();
    context.addService(new VeracityMetrics(context, registry, Duration.ofMillis(50)));
    start(routes -> routes.from("veracity:orders?delay=50").routeId("rating").to("mock:out"));
    template.sendBody("veracity:orders?errorCode=NO_TARIFF", "text");

    await().until(() -> backlog(registry) == 1);
    assertThat(readiness()).containsExactly("veracity-collectors UP", "veracity-store UP");

    PostgresServer.shared().stop();
    try {
      await().atMost(PATIENCE).until(() -> Double.isNaN(backlog(registry)));
      await()
          .atMost(PATIENCE)
          .until(
              () -> readiness().equals(List.of("veracity-collectors DOWN", "veracity-store DOWN")));
      assertThat(states(HealthCheckHelper.invokeLiveness(context))).isEmpty();
    } finally {
      PostgresServer.shared().start();
    }
    await().atMost(PATIENCE).until(() -> backlog(registry) == 1);
    await()
        .atMost(PATIENCE)
        .until(() -> readiness().equals(List.of("veracity-collectors UP", "veracity-store UP")));

    context.getRouteController().stopRoute("rating");
    assertThat(readiness()).contains("veracity-collectors UP");
    context.stop();
    assertThat(registry.getMeters()).isEmpty();
  }

  @Test
  void collectorIsDownWhileItBacksOff() throws Exception {
    start(
        routes ->
            routes
                .from("veracity:orders?delay=10")
                .process(
                    exchange -> {
                      if (broken) {
                        throw new ConnectException("refused");
                      }
                    }));
    template.sendBody("veracity:orders", "text");
    run(InputType.UDR, JobRequest.release(false));

    await().until(() -> readiness().contains("veracity-collectors DOWN"));
    assertThat(readiness()).contains("veracity-store UP");
    broken = false;
    await().until(() -> readiness().contains("veracity-collectors UP"));
  }

  private List<String> readiness() {
    return states(HealthCheckHelper.invokeReadiness(context));
  }

  private static List<String> states(Collection<HealthCheck.Result> results) {
    return results.stream()
        .filter(result -> "veracity".equals(result.getCheck().getGroup()))
        .map(result -> result.getCheck().getId() + " " + result.getState())
        .sorted()
        .collect(toList());
  }

  private static double backlog(MeterRegistry registry) {
    Gauge gauge = registry.find("veracity.backlog").tag("error_code", "NO_TARIFF").gauge();
    return gauge == null ? 0 : gauge.value();
  }
}
