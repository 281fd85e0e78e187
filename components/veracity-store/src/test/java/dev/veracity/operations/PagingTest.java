package dev.veracity.operations;

import static dev.veracity.operations.Desk.OPERATOR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.job.JobRequest;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import dev.veracity.core.search.Pager;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PagingTest extends AtDesk {
  private static final List<String> AWKWARD =
      List.of(
          "",
          " ",
          "0",
          "-0.0",
          "1e-400",
          "-1e-400",
          "1e400",
          "0.1",
          "0.10",
          "123456789012345678",
          "123456789012345679",
          "2021-01-31",
          "2021-01-31T00:00:00.000000001Z",
          "1969-12-31T23:59:59.5Z",
          "a",
          "ab",
          "abcdefg",
          "abcdefgh",
          "abcdefgi",
          "ÿ",
          "þz",
          "Āa",
          "āA",
          "Z");

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "-id",
        "state",
        "-state,id",
        "state,-id",
        "payload.mixed",
        "-payload.mixed",
        "payload.price",
        "-payload.few",
        "payload.few,-payload.price"
      })
  void pagesAreTheSortedSearchAlsoAfterChanges(String sort) {
    Random random = new Random(11);
    StringBuilder text = new StringBuilder("sku,price,mixed,few\n");
    for (int n = 0; n < 2300; n++) {
      text.append(
              String.join(
                  ",",
                  "p" + n,
                  "-" + (1 + random.nextInt(900)) + ".5",
                  AWKWARD.get(random.nextInt(AWKWARD.size())),
                  "" + (char) ('a' + random.nextInt(3))))
          .append('\n');
    }
    desk.ingest(text.toString());
    Selection selection = desk.where("payload.price > -800");

    for (String change : List.of("id between 900 and 1100", "id < 50")) {
      List<String> paged = new ArrayList<>();
      for (int offset = 0; offset < 2400; offset += 170) {
        Map<String, Object> page =
            desk.operations
                .pager()
                .page(OPERATOR, selection, new View(List.of(), View.split(sort), 170), offset);
        ((List<?>) page.get("records"))
            .forEach(record -> paged.add(((Map<?, ?>) record).get("id").toString()));
        assertThat(page).containsEntry("total", desk.count("payload.price > -800"));
      }
      assertThat(paged)
          .isEqualTo(desk.values(selection, "id", View.split(sort).toArray(new String[0])));
      desk.repair(desk.where(change), "price=payload.price * 2", "few='d'");
    }
  }

  @Test
  void trendCountsArrivalsAndClearancesAndOutlivesADeletion() {
    desk.quarantine(5);
    desk.run(desk.where("id < 3"), JobRequest.setState(State.REPROCESSED));
    desk.run(desk.where("id in (1, 5)"), JobRequest.delete());

    List<Map<String, Object>> trend =
        desk.operations.summary().trend(OPERATOR, "parts", InputType.UDR, 24);

    assertThat(trend).hasSize(24);
    assertThat(trend.stream().mapToLong(point -> (Long) point.get("arrived")).sum()).isEqualTo(5);
    assertThat(trend.stream().mapToLong(point -> (Long) point.get("cleared")).sum()).isEqualTo(3);
    assertThat(trend.get(23)).containsEntry("waiting", 2L);
  }

  @Test
  void searchOfMoreBlocksThanItCanRememberGivesTheSamePages() {
    for (int file = 0; file < 5; file++) {
      desk.ingest("sku,price\na" + file + ",-" + (9 - file) + "\nb" + file + ",-3\n");
    }
    Pager forgetful =
        new Pager(
            desk.store.blocks(),
            desk.operations.search(),
            desk.operations.functions(),
            Clock.systemUTC(),
            2);

    for (String sort : List.of("id", "-payload.price")) {
      View view = new View(List.of(), List.of(sort), 3);
      for (long offset : List.of(0L, 4L, 9L, Long.MAX_VALUE)) {
        assertThat(forgetful.page(Desk.OPERATOR, desk.all(), view, offset))
            .isEqualTo(desk.operations.pager().page(Desk.OPERATOR, desk.all(), view, offset));
      }
    }
  }
}
