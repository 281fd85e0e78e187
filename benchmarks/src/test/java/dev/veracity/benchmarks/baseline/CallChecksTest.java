package dev.veracity.benchmarks.baseline;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import com.univocity.parsers.csv.CsvParser;
import dev.veracity.cli.demo.CallRecords;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.expression.Scope;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.Row;
import dev.veracity.core.profile.ProfileReader;
import dev.veracity.core.validation.Validator;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CallChecksTest {
  private static final Columns COLUMNS = new Columns(CallChecks.COLUMNS, ',');
  private static final String GOOD =
      "1,+46701234567,+46707654321,2021-06-01 06:00:00,60,0.17,EUR,false,4G,100000,family,";
  private static final String EDGES =
      "| |0|1|-0|-1|+5| 7 |007|-|.|.5|5.|12.0|1.2.3|1,5|1e2|1E+4|1e-2|1e|1e12345|1000|1000.00|1000.01|-0.01"
          + "|86400|86401|2147483647|2147483648|9223372036854775807|9223372036854775808"
          + "|-9223372036854775808|-9223372036854775809|0.0000000000000000000001"
          + "|+1234567|+12345678|+123456789012345|+1234567890123456|+1234567a| +12345678"
          + "|2020-02-29 23:59:59|2021-02-29 00:00:00|2021-13-01 00:00:00|2021-06-00 00:00:00"
          + "|2021-06-01 24:00:00|2021-06-01 00:60:00|2021-06-01 00:00:60|2021-06-01T06:00:00"
          + "| 2021-06-01 06:00:00 |2021-06-01|SEK|sek| SEK|5G|6G|TRUE| Off |y|maybe|N/A"
          + "|twenty letters in it|twenty-one letters in";

  private static Validator profile;

  @BeforeAll
  static void readProfile() throws IOException {
    try (InputStream yaml = CallRecords.class.getResourceAsStream("calls.yaml")) {
      profile =
          Validator.of(ProfileReader.read(yaml, "calls.yaml", Functions.builtIn()).type("call"));
    }
  }

  @Test
  void agreeWithTheProfileOnGeneratedRows(@TempDir Path folder) throws IOException {
    Path csv = folder.resolve("calls.csv");
    CallRecords.write(csv, 5000, 0.5, 1);

    int bad = 0;
    CsvParser rows = CsvRows.open(csv.toFile());
    for (String[] row = rows.parseNext(); row != null; row = rows.parseNext()) {
      bad += agreedErrors(row).isEmpty() ? 0 : 1;
    }

    assertThat(bad).isBetween(2300, 2700);
  }

  @Test
  void agreeWithTheProfileAtTheEdgeOfEachCheck() {
    for (String value : EDGES.split("\\|")) {
      for (int column = 0; column < CallChecks.COLUMNS.size(); column++) {
        String[] row = GOOD.split(",", -1);
        row[column] = value;
        agreedErrors(row);
      }
    }
  }

  @Test
  void reportEveryErrorOfARow() {
    String[] row = "x,x,,x,-1,x,x,x,x,0,,".split(",", -1);
    row[row.length - 1] = "x".repeat(4001);

    assertThat(agreedErrors(row)).hasSize(12);
  }

  private static List<String> agreedErrors(String[] row) {
    Message message = new Message(Row.of(COLUMNS, row, null), Map.of());
    List<String> expected =
        profile.check(Scope.of(message, Instant.EPOCH)).errors().stream()
            .map(error -> error.field() + " " + error.code())
            .collect(toList());
    List<String> actual =
        CallChecks.errors(row).stream()
            .map(error -> error.field + " " + error.fault)
            .collect(toList());
    assertThat(actual).as(Arrays.toString(row)).isEqualTo(expected);
    return actual;
  }
}
