package dev.veracity.camel.health;

import dev.veracity.core.Operations;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.UsageException;
import java.util.Map;
import java.util.function.Supplier;
import org.apache.camel.health.HealthCheckResultBuilder;

/** Up while the store answers a query. */
public final class StoreCheck extends ReadinessCheck {
  private final Supplier<Operations> operations;

  public StoreCheck(Supplier<Operations> operations) {
    super("veracity-store");
    this.operations = operations;
  }

  @Override
  protected void doCall(HealthCheckResultBuilder result, Map<String, Object> options) {
    try {
      operations.get().monitor().checkStore();
      result.up();
    } catch (StoreException | UsageException e) {
      result.down().message(e.getMessage());
    }
  }
}
