package dev.veracity.console.browser;

import static dev.veracity.console.browser.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.access.Caller;
import dev.veracity.core.job.Draft;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class ActingTest extends InBrowser {
  @Test
  void repairIsPreviewedCountedRunAndUndone() {
    Browser browser = open("overview").click("Repair TYPE price");
    browser.sees(".preview", "3 of 3 records", "free price must be").click("Operation");
    browser.choose("Operation", "Remove some text").type("Text", " EUR");
    browser.sees(".preview", "Selected 3", "Would pass 2", "1.20 EUR→1.20");
    storeHas(0, "state = 'UPDATED'");

    browser.click("Repair…").click("Repair (3 records)").sees(".toast", "2 now valid");
    storeHas(1, "payload.price = '3.40'");
    browser.sees(".notice.good", "2 repaired records").click("Undo").click("Undo (2 records)");
    storeHas(1, "payload.price = '3.40 EUR'");
  }

  @Test
  void stepsWithConditionsAddAFieldAndRelease() {
    Browser browser = open("records").click("Repair all").type("New value", "0");
    browser.click("Condition").type("Only when", "payload.price = 'free'").click("Add a step");
    browser.choose("Field to change", "Add a field…").type("Field to change", "unit");
    browser.click("Guide").sees(".guide", "floor(3.8) = 3").click("lowerCase").click("currency");
    browser.holds("Expression", "lowerCase(payload.currency)").click("Release afterwards");
    browser.click("Repair…").click("Repair and release (5 records)");

    storeHas(1, "payload.price = 0 and payload.unit = 'sek' and pending");
    storeHas(2, "payload.unit = 'eur' and payload.price endsWith 'EUR'");
  }

  @Test
  void ruleIsSavedLoadedUpdatedCopiedAndDeleted() {
    Browser browser = open("rules").click("New rule").choose("Field to change", "currency");
    browser
        .choose("New value", "USD")
        .click("Save as new rule")
        .type("Name", "Dollars", Keys.ENTER);
    browser
        .holds("Saved rule", "Dollars")
        .click("Cancel")
        .sees("tbody", "payload.currency = \"USD\"");

    browser.click("New rule").choose("Saved rule", "Dollars").holds("Expression", "\"USD\"");
    browser
        .type("Expression", "upperCase(payload.currency)")
        .click("Update rule")
        .sees("main tbody", "upperCase");
    browser
        .click("Save as new rule")
        .type("Name", "Dollars", Keys.ENTER)
        .sees("[role=alert]", "already");
    browser.type("Name", "Capitals", Keys.ENTER).holds("Saved rule", "Capitals").click("Cancel");
    browser.click("Delete Dollars").click("Delete").seesNo(".dialog");

    assertThat(run("rules", Map.of()))
        .extracting(rule -> rule.get("name"))
        .containsExactly("Capitals");
  }

  @Test
  void jobListsEachFailureAndTheLogNamesIt() {
    Browser browser = open("records").click("Repair all").click("Expression");
    browser.type("Expression", "payload.price * 2").click("Repair…").click("Repair (5 records)");
    browser.sees(".toast", "3 failed").click("Details").sees(".figures", "Changed 2", "Failed 3");
    browser.sees("tbody tr", idOfCall(3) + " Failed payload.price is \"free\"");

    browser.click("Jobs").sees("tbody", "Repair", "Done, with failures");
    browser.click("Log").sees("tbody", "admin Repair", "2 changed, 3 failed");
  }

  @Test
  void runningJobShowsItsProgressAndIsCancelled() {
    Browser browser = open("jobs").sees(".empty", "No jobs yet");
    Long job = (Long) run("mark-delete", Map.of("all", true, "draft", true)).get(0).get("job");
    AtomicBoolean first = new AtomicBoolean(true);

    // The job stands still while it reports its progress.
    try (Draft draft = console.operations().background().take(Caller.trusted("test"), job)) {
      draft.confirm(
          (step, done, total) -> {
            if (first.getAndSet(false)) {
              browser.sees(".progress", "of 5").click("Cancel job").sees("tbody", "Cancelled");
            }
          });
    }
    assertThat(console.run("job", Map.of("job", job)).get(0)).containsEntry("status", "CANCELLED");
  }

  @Test
  void actionTouchesOnlyWhatItCounted() {
    Browser browser = open("records").click("Release all").sees(".matched", "5 records");
    console.ingest(profile, "late.csv", HEADER + "6,+46700000006,x,EUR,2021-06-06 10:00:00,a\n");
    browser
        .click("Release (5 records)")
        .sees(".toast", "5 records changed")
        .sees(".tabs", "Released 5");

    browser
        .click("Released")
        .sees(".toolbar", "5 records")
        .click("Recall all")
        .click("Recall (5 records)");
    storeHas(0, "pending");
  }

  @Test
  void dialogKeepsTheFocusAndEscapeDiscardsItsDraft() {
    Browser browser = open("records").click("Release all").sees(".matched", "5 records");
    browser.press(Keys.TAB).hasFocusOn("Close").press(Keys.chord(Keys.SHIFT, Keys.TAB));
    browser.hasFocusOn("Release (5").press(Keys.TAB).hasFocusOn("Close");
    browser.press(Keys.ESCAPE).seesNo(".dialog").hasFocusOn("Release all");

    String discards =
        "return performance.getEntries().filter((e) => e.name.endsWith('/discard')).length";
    eventually(() -> assertThat(browser.driver().executeScript(discards)).isEqualTo(1L));
    storeHas(0, "pending");
  }

  @Test
  void deletionIsMarkedRejectedApprovedAndPurged() {
    Browser browser = open("records").click("Select " + idOfCall(1)).click("Select " + idOfCall(2));
    browser.click("More actions").click("Mark for deletion").click("Mark for deletion (2 records)");
    tableHasCalls("3", "4", "5");

    browser
        .click("Approvals")
        .sees("h1", "Approvals")
        .click("Actions for " + idOfCall(1))
        .click("Reject deletion");
    browser.click("Reject deletion (1 record)");
    browser.sees(".toolbar", "1 record").sees("tbody", idOfCall(2) + " price must be", "admin");
    browser
        .click("Approve all")
        .click("Approve deletion (1 record)")
        .sees(".empty", "Nothing to approve");

    eventually(
        () ->
            assertThat(run("purge", Map.of("preview", true)).get(0)).containsEntry("records", 1L));
    open("files").click("Purge").sees(".matched", "1 record").click("Purge");
    storeHas(4, "id > 0");
  }

  @Test
  void stateIsSetAndRecordsAreDeletedForGood() {
    Browser browser = open("records").click("Select this page").click("Select " + idOfCall(5));
    browser
        .click("More actions")
        .click("Set state")
        .choose("New state", "Reprocessed (REPROCESSED)");
    browser.click("Continue").click("Set state (4 records)");
    tableHasCalls("5");

    browser.click("More actions").click("Delete for good").click("Delete for good (1 record)");
    storeHas(4, "id > 0");
    browser.click("Show all states");
    tableHasCalls("1", "2", "3", "4");
  }
}
