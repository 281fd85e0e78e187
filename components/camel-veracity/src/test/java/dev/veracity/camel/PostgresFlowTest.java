package dev.veracity.camel;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.job.JobRequest;
import dev.veracity.core.record.InputType;
import dev.veracity.store.TestDatabase;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PostgresFlowTest extends ComponentFixture {
  @Override
  TestDatabase database() {
    return TestDatabase.POSTGRESQL;
  }

  @Test
  void badRowIsStoredRepairedAndCollected() throws Exception {
    start(
        routes -> {
          routes
              .from(inbox())
              .unmarshal()
              .csv()
              .split(routes.body())
              .to("veracity-validate:orders/order");
          routes.from("veracity:orders?output=original").to("mock:out");
        });
    read("a.csv", "1,2\n2,-3\n");
    run(InputType.UDR, JobRequest.repair(List.of("price=abs(payload.price)"), false));
    replay(InputType.UDR);
    assertThat(received("mock:out")).containsExactly(Map.of("id", "2", "price", "3"));
    assertThat(record().status().delivered()).isTrue();
  }
}
