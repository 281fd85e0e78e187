package dev.veracity.camel.kafka;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.camel.capture.Deferral.Outcome;
import org.junit.jupiter.api.Test;

class PatienceTest {
  private final Patience patience = new Patience();

  @Test
  void outageGetsMoreTriesAlsoWithInvalidMessagesInBetween() {
    assertThat(triesUntilStored()).isEqualTo(8);
    patience.finished(Outcome.STORED);
    assertThat(triesUntilStored()).isEqualTo(18);
    assertThat(triesUntilStored()).isEqualTo(18);
  }

  @Test
  void messagesThatOnlyLookLikeAnOutageGetFewTriesUntilARetryHelps() {
    triesUntilStored();
    patience.finished(Outcome.NOT_STORED);
    assertThat(triesUntilStored()).isEqualTo(3);

    patience.heldBack();
    patience.finished(Outcome.NOT_STORED);
    assertThat(triesUntilStored()).isEqualTo(8);
  }

  private int triesUntilStored() {
    int tries = 1;
    for (; patience.allowsRetry(); tries++) {
      patience.heldBack();
    }
    patience.finished(Outcome.GIVEN_UP);
    return tries;
  }
}
