package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SuggestTest extends CommandTest {
  @BeforeEach
  void fillStore() throws IOException {
    write("parts.csv", "sku,price,note\na,1.50 EUR,\nb,€2,\nc,free,\n");
    ingest();
  }

  @Test
  void rulesAreShownWithSamplesAndChangeNothing() {
    assertThat(run("suggest", "parts").exits(0).lines())
        .contains("price: Remove \"€\" from numbers (2 records)", "\"€2\" → \"2\"");
    assertThat(run("suggest", "parts", "--preview").exits(0).out).contains("Preview: repair");
    assertThat(run("suggest", "parts", "--id", "3").exits(0).err).contains("Nothing to suggest");
    assertThat(column("state")).containsOnly("NEW");
  }

  @Test
  void applyRunsTheRulesOnTheSelectionAsAJob() {
    assertThat(json("suggest", "parts", "--where", "payload.sku != 'b'", "--apply"))
        .singleElement()
        .asString()
        .contains("\"kind\":\"unit\"", "\"outcome\":{\"job\":1,", "\"changed\":1");
    assertThat(column("payload.price")).containsExactly("1.50", "€2", "free");

    run("undo", "1").exits(0);
    assertThat(column("payload.price")).containsExactly("1.50 EUR", "€2", "free");
  }

  @Test
  void batchesHaveNoSuggestions() {
    run("suggest", "parts", "--batches").failsWith(2, "whole file");
  }
}
