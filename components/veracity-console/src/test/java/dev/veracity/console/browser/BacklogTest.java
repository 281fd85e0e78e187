package dev.veracity.console.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.collect.CollectOrder;
import dev.veracity.core.collect.Collector;
import dev.veracity.core.collect.Target;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Message;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.selection.StoredRecord;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;

class BacklogTest extends InBrowser {
  @Test
  void approverWaivesACheckAndTheFileStillAddsUp() {
    Browser browser = openAs("approver", "record/" + idOfCall(4));
    browser
        .click("More actions")
        .click("Release past checks")
        .type("Reason", "Billing takes <b>both</b>");
    browser.click("Continue").sees("[role=alert]", "at least one check");
    browser.click("VALUE:currency (1 record)");
    browser.click("Continue").click("Release past checks (1 record)");
    browser.sees(".history", "by approver", "Waived VALUE:currency: Billing takes <b>both</b>");
    replay(record -> null);
    run("delete", Map.of("where", "payload.call_id = 3", "yes", true));

    browser.click("Reconciliation").sees("tbody", "june.csv", "Adds up");
    assertThat(browser.texts("td.number")).containsExactly("6", "1", "0", "3", "1", "1");
  }

  @Test
  void oneClickOpensTheRecordsOfACause() {
    run(
        "repair",
        Map.of("all", true, "steps", List.of("price=1", "currency='EUR'"), "reprocess", true));
    long third = idOfCall(3);
    replay(
        record ->
            Failure.of(
                List.of(
                    new RecordError(
                        null,
                        "IOException",
                        record.id() <= third
                            ? "No tariff 't" + record.id() + "'"
                            : "Account " + record.id() + " is closed"))));

    Browser browser = open("overview").sees(".shares", "No tariff", "is closed");
    browser.driver().findElement(By.partialLinkText("is closed")).click();

    tableHasCalls("4", "5");
  }

  private void replay(Function<StoredRecord, Failure> fate) {
    Operations operations = console.operations();
    Selection all = Selection.all(operations.profiles().named(profile), InputType.UDR);
    try (Collector collector =
        operations
            .collect()
            .collector(new CollectOrder(Caller.trusted("agent"), all, null, Set.of(), 10))) {
      collector.poll(
          new Target() {
            @Override
            public boolean isOpen() {
              return true;
            }

            @Override
            public Failure deliver(StoredRecord record, Message output) {
              return fate.apply(record);
            }
          });
    }
  }
}
