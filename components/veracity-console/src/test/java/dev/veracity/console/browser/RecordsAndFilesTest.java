package dev.veracity.console.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class RecordsAndFilesTest extends InBrowser {
  @TempDir Path folder;

  @Test
  void recordIsEditedInPlaceAndKeepsItsOriginal() {
    Browser browser = open("record/" + idOfCall(3)).sees(".fields .invalid", "price free");
    browser.sees("[aria-label=MIMs]", "june.csv").sees("[aria-label=Headers]", "CamelFileName");
    browser.click("Edit").hasFocusOn("price").type("price", "0.50", Keys.ENTER);

    browser.sees(".history", "free→0.50", "No errors are left").seesNo(".invalid");
    browser.click("Show").sees(".bytes", "3,+46700000003,free,SEK");
    storeHas(1, "payload.price = '0.50' and state = 'UPDATED'");
  }

  @Test
  void notesAndTagsAreAddedAndRemoved() {
    Browser browser = open("record/" + idOfCall(1)).type("New note", "Asked billing", Keys.ENTER);
    browser
        .sees("[aria-label=Notes] .value", "Asked billing")
        .type("New tag", "billing", Keys.ENTER);
    storeHas(1, "tags contains 'billing'");
    browser.click("Remove the tag billing").seesNo(".tag");

    open("records").click("More actions").click("Add tag").type("Tag", "june", Keys.ENTER);
    browser.click("Add tag (5 records)");
    storeHas(5, "tags contains 'june'");
  }

  @Test
  void markupStaysText() {
    String markup = "<img src=x onerror=alert(1)><u>bold</u>";
    console.ingest(
        profile,
        "<u>.csv",
        HEADER.strip() + ",<u>h</u>\n6,+46700000006," + markup + ",EUR,2021-06-06 10:00:00,a,b\n");
    run("note", Map.of("ids", idOfCall(6), "text", markup));

    Browser browser =
        open("records").sees("td.invalid", markup).sees("th", "<u>h</u>").seesNo("main img, u");
    browser
        .click(Long.toString(idOfCall(6)))
        .sees(".fields", markup)
        .sees("[aria-label=Notes]", markup);
    browser
        .click("Show")
        .sees(".bytes", markup)
        .sees(".page-header", "<u>.csv")
        .seesNo("main img, u");
    browser.click("Repair").sees(".preview", markup).type("New value", "0");
    browser.sees(".preview del", markup).seesNo(".dialog img, u").click("Cancel");
    browser.click("Log").sees("tbody", "<u>.csv").seesNo("main img, u");
  }

  @Test
  void numbersAreShownAsTheyWereSpelled() {
    console.ingest(
        profile,
        "exact.jsonl",
        "{\"call_id\":6,\"price\":1.50,\"big\":12345678901234567890,\"parts\":[{\"rate\":0.10}]}\n");

    Browser browser =
        open("records").sees("tbody", "1.50", "12345678901234567890", "[{\"rate\":0.10}]");
    browser.click(Long.toString(idOfCall(6)));
    browser.sees(".fields", "price 1.50", "big 12345678901234567890", "parts[0].rate 0.10");
    browser
        .click("Edit")
        .type("big", "12345678901234567891")
        .type("parts[0].rate", "0.20", Keys.ENTER);
    storeHas(1, "body contains '\"big\":12345678901234567891,\"parts\":[{\"rate\":0.20}]'");
  }

  @Test
  void uploadIsIngestedAndItsGoodRowsAreKept() throws IOException {
    Path file = Files.writeString(folder.resolve("july.csv"), HEADER + GOOD_ROW + "7,x,1,EUR,,a\n");
    Browser browser = open("files").click("Ingest a file").upload(file).click("Ingest");
    browser.sees(".figures", "Read 2", "Good 1", "Kept as bad 1").click("Download").click("Done");

    String name = keptFile(browser);
    assertThat(browser.downloaded(name)).hasContent(HEADER + GOOD_ROW);
    browser.click("Delete " + name).click("Delete").sees(".empty", "No files are kept");
  }

  @Test
  void cancelledBatchIsViewedReplacedReleasedAndCollected() throws IOException {
    Path broken =
        Files.write(folder.resolve("broken.csv.gz"), new byte[] {0x1f, (byte) 0x8b, 8, 0, 1});
    Browser browser = open("overview").click("Ingest a file").upload(broken).click("Ingest");
    browser.click("Open the batch").sees(".bytes", "1f 8b 08 00 01").click("Download");
    assertThat(browser.downloaded("broken.csv.gz")).hasSameBinaryContentAs(broken);

    Path mended = Files.writeString(folder.resolve("mended.csv"), HEADER + GOOD_ROW);
    browser
        .click("Replace the file")
        .upload(mended)
        .click("Replace")
        .sees(".bytes", "call_id,caller");
    browser
        .click("Batches")
        .sees(".toolbar", "1 batch")
        .click("Release all")
        .click("Release (1 batch)");
    browser.sees(".tabs", "Released 1");

    open("files").click("Collect to a file").click("Collect").sees(".figures", "Delivered 1");
    browser.click("Download").click("Done");
    assertThat(browser.downloaded(keptFile(browser))).hasContent(HEADER + GOOD_ROW);
  }

  private static String keptFile(Browser browser) {
    return browser.sees("tbody", ".csv").texts("tbody .strong").get(0);
  }
}
