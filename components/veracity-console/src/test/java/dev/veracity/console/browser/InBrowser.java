package dev.veracity.console.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.veracity.console.TestConsole;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Gives each test a profile of its own with five bad calls, and fails it on a script error. */
abstract class InBrowser {
  static final String CALL_IDS = ".results td:nth-child(5)";
  static final String HEADER = "call_id,caller,price,currency,started,account\n";
  static final String GOOD_ROW = "9,+46700000009,1.00,EUR,2021-06-09 10:00:00,a\n";

  private static final String PROFILE =
      String.join(
          "\n",
          "retention: {deleteApproved: 1s}",
          "mims:",
          "  Source Filename: header.CamelFileName",
          "types:",
          "  call:",
          "    fields:",
          "      - {name: call_id, type: bigInteger, key: true}",
          "      - {name: caller, pattern: '\\+[0-9]{8,15}', masked: true}",
          "      - {name: price, type: decimal, min: 0}",
          "      - {name: currency, values: [EUR, USD, SEK]}",
          "      - {name: started, type: dateTime, format: 'yyyy-MM-dd HH:mm:ss', timeZone: assumeUtc}",
          "      - {name: account, restricted: true}");
  private static final String CALLS =
      HEADER
          + "1,+46700000001,1.20 EUR,EUR,2021-06-01 10:00:00,a\n"
          + "2,+46700000002,3.40 EUR,EUR,2021-06-02 10:00:00,a\n"
          + "3,+46700000003,free,SEK,2021-06-03 10:00:00,b\n"
          + "4,+46700000004,2.25,usd,2021-06-04 10:00:00,b\n"
          + "5,+46700000005,10.25,usd,2021-06-05 10:00:00,b\n"
          + GOOD_ROW;

  Stage stage;
  TestConsole console;
  String profile;

  @RegisterExtension
  final BeforeEachCallback setUp =
      context -> {
        assumeTrue(
            Browser.isInstalled() || "true".equals(System.getenv("CI")),
            "The browser tests need chromium and chromedriver on the PATH.");
        stage = Stage.of(context);
        console = stage.console;
        profile = stage.newProfileName();
        console.register("name: " + profile + "\n" + PROFILE);
        console.ingest(profile, "june.csv", CALLS);
      };

  @AfterEach
  void noScriptFailedAndNoPolicyWasBroken() {
    if (stage != null) {
      assertThat(stage.browser.errors()).isEmpty();
    }
  }

  Browser open(String page) {
    return openAs("admin", page);
  }

  Browser openAs(String user, String page) {
    return stage.open(user, page + (page.contains("?") ? "&" : "?") + "profile=" + profile);
  }

  List<Map<String, Object>> run(String operation, Map<String, ?> parameters) {
    Map<String, Object> all = new HashMap<>(parameters);
    all.put("profile", profile);
    return console.run(operation, all);
  }

  long idOfCall(int call) {
    return (Long) run("search", Map.of("where", "payload.call_id = " + call)).get(0).get("id");
  }

  /** Waits until the store has this many records that match. */
  void storeHas(long count, String where) {
    Browser.eventually(
        () ->
            assertThat(run("count", Map.of("where", where)).get(0)).containsEntry("count", count));
  }

  void tableHasCalls(String... calls) {
    Browser.eventually(() -> assertThat(stage.browser.texts(CALL_IDS)).containsExactly(calls));
  }
}
