package dev.veracity.camel;

import dev.veracity.core.access.Caller;
import dev.veracity.core.monitor.Meters;
import io.micrometer.core.instrument.MeterRegistry;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import javax.annotation.Nullable;
import org.apache.camel.CamelContext;
import org.apache.camel.support.service.ServiceSupport;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Keeps the meters of every profile in an application's Micrometer registry, while Camel runs. Add
 * it with {@code context.addService}. Only an application that does so needs Micrometer.
 */
public final class VeracityMetrics extends ServiceSupport {
  private static final Logger LOG = LoggerFactory.getLogger(VeracityMetrics.class);

  private final CamelContext context;
  private final Meters meters;
  private final Duration period;
  @Nullable private ScheduledExecutorService timer;
  private boolean failing;

  /** Reads the store every 15 seconds. */
  public VeracityMetrics(CamelContext context, MeterRegistry registry) {
    this(context, registry, Duration.ofSeconds(15));
  }

  public VeracityMetrics(CamelContext context, MeterRegistry registry, Duration period) {
    this.context = context;
    this.meters = new Meters(registry);
    this.period = period;
  }

  @Override
  protected void doStart() {
    timer =
        context
            .getExecutorServiceManager()
            .newSingleThreadScheduledExecutor(this, "VeracityMetrics");
    timer.scheduleWithFixedDelay(this::refresh, 0, period.toMillis(), TimeUnit.MILLISECONDS);
  }

  private void refresh() {
    // Until then the component may lack its settings, and would open the default store.
    if (!context.isStarted()) {
      return;
    }
    try {
      meters.show(
          VeracityComponent.of(context).operations().monitor().read(Caller.trusted("metrics")));
      failing = false;
    } catch (RuntimeException e) {
      meters.markStale();
      if (!failing) {
        LOG.warn("Can't read Veracity's metrics, and keeps trying: {}", e.getMessage());
      }
      failing = true;
    }
  }

  @Override
  protected void doStop() {
    if (timer != null) {
      context.getExecutorServiceManager().shutdownGraceful(timer);
      timer = null;
    }
    meters.show(Map.of());
  }
}
