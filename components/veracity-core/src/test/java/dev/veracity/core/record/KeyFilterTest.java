package dev.veracity.core.record;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.message.FieldPath;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.ValueBody;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class KeyFilterTest {
  private final byte[] filter =
      KeyFilter.of(
          List.of(FieldPath.parse("id")),
          IntStream.range(0, 1000)
              .mapToObj(n -> new Message(new ValueBody(Map.of("id", n)), Map.of()))
              .collect(Collectors.toList()));

  private boolean mayHold(int id) {
    return KeyFilter.mayMatch(filter, Map.of("payload.id", List.of(Integer.toString(id))));
  }

  @Test
  void missesNoValueThatItHolds() {
    assertThat(IntStream.range(0, 1000).filter(this::mayHold)).hasSize(1000);
  }

  @Test
  void passesOverNearlyAllOthers() {
    assertThat(IntStream.range(1000, 101_000).filter(this::mayHold).count()).isLessThan(200);
  }

  @Test
  void saysNothingAboutAFieldThatItDoesNotCover() {
    assertThat(KeyFilter.mayMatch(filter, Map.of("payload.name", List.of("x")))).isTrue();
  }
}
