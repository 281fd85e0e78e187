package dev.veracity.core.validation;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.re2j.Pattern;
import com.google.re2j.PatternSyntaxException;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PatternAutomatonTest {
  private static final String[] PIECES =
      ("a a b b 1 . é - \\d \\W \\. \\+ \\b \\Qa\\E \\p{L} [ab] [^a] []a] [^]b] [a-] [[:alpha:]] [\\]1]"
              + " ( ( ) ) (a|b1) (a*) (a|) (?:ab) (?i) | | * + ? *? {2} {0} {0,2} {1,3} {2,} {0,}"
              + " {,2} {01} { } ] ^ $")
          .split(" ");

  @Test
  void agreesWithRe2jOnRandomPatterns() {
    Random random = new Random(1);
    int matched = 0;
    for (int i = 0; i < 8000; i++) {
      StringBuilder source = new StringBuilder();
      for (int n = 1 + random.nextInt(6); n > 0; n--) {
        source.append(PIECES[random.nextInt(PIECES.length)]);
      }
      Pattern pattern;
      try {
        pattern = Pattern.compile(source.toString());
      } catch (PatternSyntaxException notAPattern) {
        continue;
      }
      PatternAutomaton automaton = PatternAutomaton.of(pattern);
      for (int j = 0; automaton != null && j < 100; j++) {
        StringBuilder chars = new StringBuilder();
        random
            .ints(random.nextInt(6), 0, 14)
            .forEach(c -> chars.append("aaaabbb11.]é\nA".charAt(c)));
        String text = chars.toString();
        boolean expected = pattern.matches(text);
        assertThat(automaton.matches(text)).as("%s on %s", source, text).isEqualTo(expected);
        matched += expected ? 1 : 0;
      }
    }
    assertThat(matched).isGreaterThan(5000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"\\+[0-9]{8,15}", "^[A-Z]{2}$", "[^@ ]+@\\w+(\\.\\w+)+", "a{63}"})
  void takesEverydayPatterns(String pattern) {
    assertThat(PatternAutomaton.of(Pattern.compile(pattern))).isNotNull();
  }

  @Test
  void largePatternIsLeftToRe2j() {
    assertThat(PatternAutomaton.matcher(Pattern.compile("a{64}")))
        .accepts("a".repeat(64))
        .rejects("a".repeat(63), "a".repeat(65));
  }
}
