package dev.veracity.camel;

import org.apache.camel.CamelContext;
import org.apache.camel.support.LifecycleStrategySupport;

/** A context forgets its components when it stops, and would restart with the default store. */
final class Restart extends LifecycleStrategySupport {
  private final VeracityComponent component;

  private Restart(VeracityComponent component) {
    this.component = component;
  }

  /** Makes the context's {@code veracity} component outlast a stop. */
  static void keep(VeracityComponent component) {
    CamelContext context = component.getCamelContext();
    if (context.hasComponent(VeracityComponent.SCHEME) == component) {
      context.getLifecycleStrategies().removeIf(Restart.class::isInstance);
      context.addLifecycleStrategy(new Restart(component));
    }
  }

  @Override
  public void onContextStopped(CamelContext context) {
    if (context.hasComponent(VeracityComponent.SCHEME) == null) {
      context.addComponent(VeracityComponent.SCHEME, component);
    }
  }
}
