package dev.veracity.core.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.expression.Functions;
import dev.veracity.core.message.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SorterTest {

  @ParameterizedTest(name = "limit {0}, runs of {1} characters")
  @CsvSource({"5000, 9999999", "5000, 20000", "7, 9999999", "7, 1000", "300, 50000"})
  void givesTheFirstResultsWhetherOrNotItSpills(long limit, long runChars) {
    List<Integer> numbers =
        new Random(7).ints(2000, -500, 500).boxed().collect(Collectors.toList());
    List<Object> sorted = new ArrayList<>();

    try (Sorter sorter =
        new Sorter(new SortOrder(List.of("-payload.n"), Functions.builtIn()), limit, runChars)) {
      for (int id = 0; id < numbers.size(); id++) {
        int number = numbers.get(id);
        sorter.add(List.of(Integer.toString(number), id), () -> Map.of("text", "é\n" + number));
      }
      sorter.results().forEachRemaining(result -> sorted.add(result.get("text")));
    }

    assertThat(sorted)
        .isEqualTo(
            numbers.stream()
                .sorted(Comparator.reverseOrder())
                .limit(limit)
                .map(number -> "é\n" + number)
                .collect(Collectors.toList()));
  }

  @Test
  void deepestBodyIsSortedOnDisk() throws IOException {
    Object deepest = Json.parse("[".repeat(Json.MAX_DEPTH) + "1" + "]".repeat(Json.MAX_DEPTH));
    try (Sorter sorter = new Sorter(new SortOrder(List.of("payload"), Functions.builtIn()), 9, 1)) {
      sorter.add(List.of(deepest, 1), () -> Map.of("errorUDR", deepest));

      assertThat(sorter.results().next()).containsEntry("errorUDR", deepest);
    }
  }

  @Test
  void listOfExpressionsIsCutOnlyAtItsOwnCommas() {
    assertThat(View.split("id, round(payload.a, 2),@{mim.a,b},'x,''y'"))
        .containsExactly("id", "round(payload.a, 2)", "@{mim.a,b}", "'x,''y'");
  }
}
