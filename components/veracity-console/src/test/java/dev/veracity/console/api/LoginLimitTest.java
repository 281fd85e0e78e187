package dev.veracity.console.api;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.console.TestClock;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LoginLimitTest {
  private final TestClock clock = new TestClock();
  private final LoginLimit limit = new LoginLimit(clock);

  @Test
  void guessesFromOneAddressDoNotShutOutAnother() {
    IntStream.range(0, 5).forEach(i -> limit.attempt("there", "admin"));

    requireRefused("there", "admin");
    assertThatCode(() -> limit.attempt("here", "admin")).doesNotThrowAnyException();
  }

  @Test
  void guessesAtManyNamesStopAnAddressButForThoseWhoHaveLoggedInFromIt() {
    limit.attempt("proxy", "regular");
    limit.succeeded("proxy", "regular");
    IntStream.range(0, 30).forEach(i -> limit.attempt("proxy", "guess-" + i));

    requireRefused("proxy", "new");
    limit.attempt("proxy", "regular");
    limit.succeeded("proxy", "regular");
    requireRefused("proxy", "new");
    clock.pass(Duration.ofMinutes(5));
    assertThatCode(() -> limit.attempt("proxy", "new")).doesNotThrowAnyException();
  }

  private void requireRefused(String address, String name) {
    assertThatThrownBy(() -> limit.attempt(address, name)).hasMessageContaining("Too many");
  }
}
