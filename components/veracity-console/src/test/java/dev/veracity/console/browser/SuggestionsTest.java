package dev.veracity.console.browser;

import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SuggestionsTest extends InBrowser {
  @Test
  void suggestionsAloneTakeTheOverviewToAnEmptyBacklog(@TempDir Path folder) {
    String fields = console.operations().profiles().named(profile).source();
    console.register(fields.replace(profile, profile + "-june"));
    profile += "-june";
    console.ingest(
        profile,
        "june.csv",
        HEADER
            + "1,+46700000001,1.20 EUR,EUR,2021-06-01 10:00:00,a\n"
            + "2,+46700000002,€3.40,eur,2021-06-02 10:00:00,a\n"
            + "3,+46700000003,2.25,USSD,\"June 3, 2021 10:00\",b\n"
            + "4,+46700000004,2.25 SEK,,2021-06-04 10:00:00,b\n");

    Browser browser =
        open("overview")
            .sees("main", "4 records are waiting")
            .click("Suggested repairs for VALUE currency");
    browser.sees(".suggestions", "eur→EUR", "USSD→USD", "the list lacks");
    browser
        .click("Preview and edit: Correct case and spaces")
        .sees(".preview", "Would change 1")
        .click("Cancel");
    storeHas(0, "state = 'UPDATED'");
    browser.click("Apply all…").click("Repair (2 records)").sees(".toast", "2 records changed");
    browser.click("Suggested repairs").sees(".suggestions", "€3.40→3.40", "2021-06-03 10:00:00");
    browser
        .click("Apply all…")
        .click("Repair (4 records)")
        .sees(".notice.good", "4 repaired records");
    storeHas(1, "payload.price = '2.25' and payload.currency = 'SEK'");
    browser.click("Release").click("Release (4 records)");
    storeHas(4, "pending");
    run("collect", Map.of("out", folder.resolve("out.csv").toString()));
    browser.sees("main", "Nothing is waiting", "All clear");
  }
}
