package dev.veracity.routes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Timer;
import java.util.TimerTask;
import org.apache.camel.CamelContext;
import org.apache.camel.Consumer;
import org.apache.camel.Exchange;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.Test;

class PromptTimerTest {
  @Test
  void tickThatComesWhileTheRouteStartsIsNotLost() throws Exception {
    Timer eager =
        new Timer(true) {
          @Override
          public void schedule(TimerTask task, long delay, long period) {
            task.run();
          }
        };
    try (CamelContext context = new DefaultCamelContext()) {
      context.start();
      PromptTimer timer = new PromptTimer(context, "hourly", 3_600_000);
      timer.setTimer(eager);
      List<Exchange> ticks = new ArrayList<>();

      try (Consumer consumer = timer.createConsumer(ticks::add)) {
        consumer.start();
      }

      assertThat(ticks).hasSize(1);
    } finally {
      eager.cancel();
    }
  }
}
