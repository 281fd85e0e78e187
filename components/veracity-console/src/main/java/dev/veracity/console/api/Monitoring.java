package dev.veracity.console.api;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.monitor.Meters;
import dev.veracity.core.monitor.Monitor;
import io.micrometer.prometheus.PrometheusConfig;
import io.micrometer.prometheus.PrometheusMeterRegistry;
import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.eclipse.jetty.http.HttpStatus;
import org.slf4j.LoggerFactory;

/** The routes that a monitoring system calls. */
final class Monitoring {
  private static final String PROMETHEUS = "text/plain;version=0.0.4;charset=utf-8";

  private Monitoring() {}

  /** Anyone may ask, so the cause is only in the log. */
  static void health(Call call) {
    String status = "UP";
    try {
      call.operations().monitor().checkStore();
    } catch (StoreException e) {
      LoggerFactory.getLogger(Monitoring.class).warn("Health is DOWN: {}", e.getMessage());
      call.http().status(HttpStatus.SERVICE_UNAVAILABLE_503);
      status = "DOWN";
    }
    call.answer(Map.of("status", status));
  }

  /** Each scrape has a registry of its own, because callers see different profiles. */
  static void metrics(Call call) throws IOException {
    Monitor monitor = call.operations().monitor();
    PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    Meters meters = new Meters(registry);
    try {
      meters.show(monitor.read(call.request().caller()));
      byte[] text = registry.scrape().getBytes(StandardCharsets.UTF_8);
      call.http().contentType(PROMETHEUS).res.getOutputStream().write(text);
    } finally {
      Reference.reachabilityFence(meters);
      registry.close();
    }
  }
}
