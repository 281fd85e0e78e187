package dev.veracity.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.Operations;
import dev.veracity.core.expression.CustomFunction;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.message.Body;
import dev.veracity.core.record.Failure;
import dev.veracity.core.store.RowCounts;
import dev.veracity.store.TestDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Things change between the reading that checks a file and the one that delivers it. */
class SecondReadingTest {
  private final List<String> received = new ArrayList<>();
  private final Map<String, String> prices = new HashMap<>(Map.of("a", "1", "b", "2", "c", "3"));
  private Desk desk;

  @BeforeEach
  void openDesk(@TempDir Path folder) {
    desk = new Desk(TestDatabase.H2, folder);
  }

  @AfterEach
  void closeDesk() {
    desk.close();
  }

  @Test
  void rowThatNoLongerPassesIsQuarantinedAndLeavesNoKey() {
    desk.operations =
        Operations.open(desk.store, Functions.builtIn().with(new PriceOf()), Clock.systemUTC());
    desk.use(
        Desk.PARTS
            + "    transform: [{set: price, to: 'priceOf(payload.sku)'}]\n"
            + "    duplicates: {by: keyAcrossRuns, action: remove}\n");

    assertThat(deliver(desk.file("sku,price\na,0\nb,0\nc,0\n"), () -> prices.put("b", "-2")))
        .isEqualTo(new RowCounts(2, 1, 0));
    assertThat(received).containsExactly("a,1", "c,3");
    assertThat(desk.values("error_code")).containsExactly("RANGE");

    prices.put("b", "2");
    assertThat(desk.ingest("sku,price\nb,0\n").rows()).isEqualTo(new RowCounts(1, 0, 0));
  }

  @Test
  void rowsThatAreWrittenOverTheCheckedOnesAreNotDelivered() {
    InputFile file = desk.file("sku,price\n" + "a,1\n".repeat(100_000));
    Runnable overwrite =
        () -> {
          try {
            Files.writeString(file.path(), "sku,price\n" + "a,-\n".repeat(100_001));
          } catch (IOException e) {
            throw new UncheckedIOException(e);
          }
        };

    assertThatThrownBy(() -> deliver(file, overwrite)).hasMessageContaining("changed while");
    assertThat(received).containsOnly("a,1");
  }

  private RowCounts deliver(InputFile file, Runnable atFirstRow) {
    RowTarget target =
        new RowTarget() {
          @Override
          public int batchSize() {
            return 1;
          }

          @Override
          public Failure deliver(List<Body> rows) {
            if (received.isEmpty()) {
              atFirstRow.run();
            }
            received.add(rows.get(0).text());
            return null;
          }
        };
    return desk.operations.ingest().toTarget(desk.order(), file, Map.of(), target).rows();
  }

  private final class PriceOf implements CustomFunction {
    @Override
    public String name() {
      return "priceOf";
    }

    @Override
    public List<String> parameters() {
      return List.of("sku");
    }

    @Override
    public String help() {
      return "Today's price.";
    }

    @Override
    public Object apply(List<Object> arguments) {
      return prices.get(arguments.get(0).toString());
    }
  }
}
