package dev.veracity.routes;

import org.apache.camel.CamelContext;
import org.apache.camel.Consumer;
import org.apache.camel.Processor;
import org.apache.camel.component.timer.TimerConsumer;
import org.apache.camel.component.timer.TimerEndpoint;

/**
 * A timer that fires at once and then every period. Camel's own drops a tick that comes before its
 * start has returned, and then waits a whole period.
 */
final class PromptTimer extends TimerEndpoint {
  PromptTimer(CamelContext context, String name, long periodMillis) {
    super("timer://" + name, context.getComponent("timer"), name);
    setDelay(0);
    setPeriod(periodMillis);
  }

  @Override
  public Consumer createConsumer(Processor processor) throws Exception {
    Consumer consumer =
        new TimerConsumer(this, processor) {
          @Override
          protected boolean isTaskRunAllowed() {
            return isStarting() || isStarted();
          }
        };
    configureConsumer(consumer);
    return consumer;
  }
}
