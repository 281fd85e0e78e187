package dev.veracity.core.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PlainNumberTest {
  @Test
  void agreesWithBigDecimal() {
    Random random = new Random(1);
    for (int i = 0; i < 30_000; i++) {
      String alphabet = i % 2 == 0 ? "019.-+e," : "01234567899999999999.";
      StringBuilder chars = new StringBuilder();
      random
          .ints(random.nextInt(i % 2 == 0 ? 7 : 24), 0, alphabet.length())
          .forEach(c -> chars.append(alphabet.charAt(c)));
      String text = chars.toString();
      assertThat((Object) PlainNumber.read(text, false)).as(text).isEqualTo(library(text));
    }
  }

  private static BigDecimal library(String text) {
    try {
      return new BigDecimal(text);
    } catch (NumberFormatException e) {
      return null;
    }
  }
}
