package dev.veracity.cli.demo;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.SplittableRandom;

/** Makes up call records for the profile in {@code calls.yaml}, some of them faulty. */
public final class CallRecords {
  private static final String HEADER =
      "call_id,caller,callee,started,seconds,price,currency,roaming,network,cell,plan,note\n";
  private static final long FIRST_ID = 10_000_001;
  private static final LocalDateTime FIRST_CALL = LocalDateTime.of(2021, 6, 1, 6, 0);
  private static final DateTimeFormatter STARTED =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);
  private static final String[] PREFIXES = {"+4670", "+4673", "+4676", "+49151", "+35840"};
  private static final String[] CURRENCIES = {"EUR", "EUR", "EUR", "SEK", "SEK", "USD"};
  private static final String[] NETWORKS = {"2G", "3G", "4G", "4G", "4G", "5G"};
  private static final String[] PLANS = {"prepaid", "family", "business", "unlimited"};
  private static final String[] NOTES = {
    "voicemail",
    "forwarded",
    "\"dropped, redialled\"",
    "handover in Malmö",
    "\"said \"\"urgent\"\"\""
  };

  /** What is wrong with a row. A rule repairs each fault but a missing callee. */
  private enum Fault {
    NONE,
    PRICE_WITH_CURRENCY,
    NATIONAL_CALLER,
    CELL_NOT_AVAILABLE,
    LOWER_CASE_CURRENCY,
    MISSING_CALLEE
  }

  private final SplittableRandom random;
  private final double badShare;

  private CallRecords(double badShare, long seed) {
    this.random = new SplittableRandom(seed);
    this.badShare = badShare;
  }

  /**
   * Writes a UTF-8 file with a header. The same arguments give the same bytes.
   *
   * @param badShare the chance, from 0 to 1, that a row has one fault: a price such as {@code 1.20
   *     EUR} (40% of the faults), a Swedish caller such as {@code 0701234567} (25%), the cell
   *     {@code N/A} (20%), a currency in lower case (10%) or no callee (5%)
   */
  public static void write(Path csv, int rows, double badShare, long seed) throws IOException {
    CallRecords records = new CallRecords(badShare, seed);
    StringBuilder row = new StringBuilder();
    try (Writer out = Files.newBufferedWriter(csv)) {
      out.write(HEADER);
      for (int index = 0; index < rows; index++) {
        row.setLength(0);
        records.append(row, index);
        out.append(row);
      }
    }
  }

  private void append(StringBuilder row, int index) {
    Fault fault = nextFault();
    int seconds = 1 + (int) (-180 * Math.log(1 - random.nextDouble()));
    boolean roaming = random.nextInt(8) == 0;
    int cents = 5 + seconds * (roaming ? 45 : 12) / 60;
    String currency = oneOf(CURRENCIES);

    row.append(FIRST_ID + index).append(',');
    row.append(fault == Fault.NATIONAL_CALLER ? "070" : "+4670").append(subscriber()).append(',');
    if (fault != Fault.MISSING_CALLEE) {
      row.append(oneOf(PREFIXES)).append(subscriber());
    }
    STARTED.formatTo(FIRST_CALL.plusSeconds(2L * index + random.nextInt(2)), row.append(','));
    row.append(',').append(seconds).append(',');
    row.append(cents / 100).append('.').append(cents / 10 % 10).append(cents % 10);
    if (fault == Fault.PRICE_WITH_CURRENCY) {
      row.append(' ').append(currency);
    }
    row.append(',');
    row.append(fault == Fault.LOWER_CASE_CURRENCY ? currency.toLowerCase(Locale.ROOT) : currency);
    row.append(',').append(roaming).append(',').append(oneOf(NETWORKS)).append(',');
    if (fault == Fault.CELL_NOT_AVAILABLE) {
      row.append("N/A");
    } else {
      row.append(random.nextInt(100_000, 1_000_000));
    }
    row.append(',').append(oneOf(PLANS)).append(',');
    row.append(random.nextInt(5) == 0 ? oneOf(NOTES) : "").append('\n');
  }

  private Fault nextFault() {
    if (random.nextDouble() >= badShare) {
      return Fault.NONE;
    }
    int percent = random.nextInt(100);
    if (percent < 40) {
      return Fault.PRICE_WITH_CURRENCY;
    }
    if (percent < 65) {
      return Fault.NATIONAL_CALLER;
    }
    if (percent < 85) {
      return Fault.CELL_NOT_AVAILABLE;
    }
    return percent < 95 ? Fault.LOWER_CASE_CURRENCY : Fault.MISSING_CALLEE;
  }

  private int subscriber() {
    return random.nextInt(1_000_000, 10_000_000);
  }

  private String oneOf(String[] values) {
    return values[random.nextInt(values.length)];
  }
}
