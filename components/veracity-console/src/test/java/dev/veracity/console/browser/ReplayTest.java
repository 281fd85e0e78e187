package dev.veracity.console.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class ReplayTest extends InBrowser {
  @Test
  void releaseOnTrialIsPausedResumedAndCancelled() {
    Browser browser =
        open("records").click("Repair all").type("New value", "0").click("Release afterwards");
    browser
        .click("Repair…")
        .click("Release a trial first")
        .type("Records in the trial", "2")
        .click("Limit the rate");
    browser
        .click("Repair and release (5 records)")
        .sees(".toast", "No collector is running for 2")
        .click("Details");
    browser.sees("[aria-label=Delivery]", "Waiting 2", "Not released yet 3", "No collector");

    browser.click("Pause").sees("h1", "Paused").click("Resume").sees("h1", "Running");
    browser.click("Cancel job").sees("[aria-label=Delivery]", "Waiting 0", "Recalled or deleted 2");
    storeHas(0, "pending");
  }

  @Test
  void automatedRuleRepairsWhatArrivesUnderItsOwnersName() {
    run("save-rule", Map.of("name", "Capitals", "steps", "currency=upperCase(payload.currency)"));
    Browser browser =
        open("rules").click("Automate").type("Records that match", "hasError('VALUE')");
    browser
        .click("Switch on")
        .sees("[aria-label='Automatic rules'] tbody", "Capitals", "On", "admin");
    browser
        .click("New retry")
        .type("Name", "Later")
        .type("Records that match", "error_code = 'BUSY'");
    browser.type("First delay", "soon").click("Switch on").sees("[role=alert]", "'soon'");
    browser
        .type("First delay", "30s")
        .click("Switch on")
        .sees("[aria-label='Automatic rules'] tbody", "Up to 5, first delay 30s");

    console.ingest(profile, "july.csv", HEADER + "6,+46700000006,1,sek,2021-07-01 10:00:00,b\n");
    storeHas(1, "pending and payload.currency = 'SEK' and update_user = 'admin'");

    browser
        .click("Switch Later off")
        .click("Switch Capitals off")
        .sees("main", "Nothing runs by itself");
    assertThat(run("automations", Map.of())).isEmpty();
  }
}
