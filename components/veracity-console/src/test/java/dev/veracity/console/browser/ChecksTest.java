package dev.veracity.console.browser;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ChecksTest extends InBrowser {
  private static final String TRIAL = "[aria-label='Try a row']";

  @Test
  void aViewerReadsTheRulesAndTriesRowsThatAreNotStored() {
    Browser browser = openAs("viewer", "overview").click("Checks");
    browser.sees("[aria-label=Fields]", "caller masked", "one of EUR, USD, SEK");

    browser.type("Rows to try", GOOD_ROW).sees(TRIAL, "Passes the checks");
    browser.type("Rows to try", HEADER + GOOD_ROW.replace("1.00", "-1"));
    browser.sees(TRIAL, "RANGE price must be at least 0", "Quarantined");
    browser.type("Rows to try", "call_id,price\n1,2").sees("[role=alert]", "lacks 'caller'");

    storeHas(5, "true");
    assertThat(browser.click("HTML page").downloaded(profile + ".html")).isNotEmptyFile();
  }

  @Test
  void eachTypeHasItsOwnRulesAndShowsWhatItsTransformsChange() {
    profile = stage.newProfileName();
    console.register(
        "name: "
            + profile
            + "\ntypes: {order: {fields: [{name: sku}]}, refund: {fields: [{name: <b>why</b>},"
            + " {name: unit}], transform: [{set: unit, to: upperCase(payload.unit)}]}}");

    Browser browser = open("checks").click("refund").sees("[aria-label=Fields]", "<b>why</b>");

    browser.type("Rows to try", "late;eur").sees(".differences", "unit", "eur", "EUR");
  }
}
