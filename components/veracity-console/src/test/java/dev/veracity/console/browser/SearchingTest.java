package dev.veracity.console.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.console.Client;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class SearchingTest extends InBrowser {
  @Test
  void overviewSaysWhatIsWrongAndOneClickOpensAGroup() {
    Browser browser = open("overview").sees(".page-header", "5 records are waiting");
    browser.sees("[aria-label='What is wrong'] li", "TYPEprice", "VALUEcurrency");
    browser
        .sees("[aria-label='By workflow']", "ingest 5")
        .click("30 days")
        .sees(".legend", "Arrived 5");
    browser.driver().findElement(By.className("plot")).sendKeys(Keys.ARROW_RIGHT);
    browser.sees(".tooltip", "Not cleared 5").click("VALUE");

    tableHasCalls("4", "5");
    assertThat(browser.texts("td.invalid[title*='EUR']")).containsExactly("usd", "usd");
  }

  @Test
  void builderWritesNestedGroupsAsText() {
    Browser browser = open("records").click("Builder");
    browser.choose("Field", "started").choose("Operator", "is between");
    browser.pickDate("Value", "2021-06-02T00:00").pickDate("Value 2", "2021-06-04T12:00");
    browser.driver().findElement(By.xpath("//form//button[.='Group']")).click();
    browser.choose("Field", "currency").choose("Value", "SEK");
    browser.click("Rule").choose("Field", "price").choose("Operator", "is less than");
    browser.type("Value", "3");

    browser.holds(
        "Query",
        "payload.started between date(\"2021-06-02T00:00\") and date(\"2021-06-04T12:00\")"
            + " and (payload.currency = \"SEK\" or payload.price < 3)");
    browser.click("Search");
    tableHasCalls("3", "4");
  }

  @Test
  void textFillsTheBuilderAndAMistakeIsPointedAt() {
    Browser browser = open("records").click("Builder");
    browser.type("Query", "flor(1) = 1").sees(".query [role=alert]", "Did you mean floor?");
    browser.type(
        "Query", "insert_time > date('2021-01-31') and not (id = 1 or payload.account in ('a\"'))");
    browser
        .holds("Field", "payload.account")
        .holds("Value", "a\"")
        .click("More")
        .type("Value 2", "b");

    browser.holds(
        "Query",
        "insert_time > date(\"2021-01-31T00:00:00Z\")"
            + " and not (id = 1 or payload.account in (\"a\"\"\", \"b\"))");
  }

  @Test
  void searchHasItsOwnAddressAndBackReturnsToTheLast() {
    Browser browser = open("records").type("Query", "payload.call_id > 3", Keys.ENTER);
    tableHasCalls("4", "5");
    browser.click("call_id").sees("[aria-sort=ascending]", "call_id").click("call_id");
    tableHasCalls("5", "4");
    browser.driver().navigate().refresh();
    tableHasCalls("5", "4");

    browser.type("Query", "payload.call_id = 7", Keys.ENTER).sees(".empty", "Nothing matches");
    browser.driver().navigate().back();
    tableHasCalls("5", "4");
    browser.holds("Query", "payload.call_id > 3").driver().navigate().forward();
    browser.sees(".empty", "Nothing matches");
  }

  @Test
  void pagesReachTheLastAndTheFirst() {
    String rows =
        IntStream.rangeClosed(10, 56)
            .mapToObj(id -> id + ",+46700000001,x,EUR,2021-06-01 10:00:00,a\n")
            .collect(Collectors.joining());
    console.ingest(profile, "july.csv", HEADER + rows);

    Browser browser = open("records").choose("Page size", "25 a page").sees(".pager", "1–25 of 52");
    browser.click("Last page");
    tableHasCalls("55", "56");
    browser
        .click("Previous page")
        .sees(".pager", "26–50")
        .click("First page")
        .sees(".pager", "1–25");
  }

  @Test
  void savedFilterBringsBackItsConditionAndColumns() {
    Browser browser = open("records?where=" + Client.encode("payload.account = 'a'"));
    browser.click("Columns").click("Source Filename").click("Show these").sees("tbody", "june.csv");
    browser.click("Saved filters").click("Save this search").type("Name", "Account a", Keys.ENTER);
    browser.sees(".toast", "Saved");

    run("save-filter", Map.of("name", "Dear", "where", "payload.price > 5"));
    open("batches").click("Saved filters").sees(".menu", "Dear").type("Find a filter", "acc");
    assertThat(browser.texts(".menu button")).containsExactly("Account a");
    browser.click("Account a").sees("tbody", "june.csv");
    tableHasCalls("1", "2");
    browser.click("Saved filters").click("Delete").click("Delete").seesNo(".dialog");
    assertThat(run("filters", Map.of())).extracting(each -> each.get("name")).containsOnly("Dear");
  }

  @Test
  void groupsAreCountedAndSummedAndCanBeOpened() {
    Browser browser = open("records").sees(".toolbar", "5 records").click("Group");
    browser.choose("Group by", "currency").choose("and sum", "price").click("Apply");
    browser.sees("thead", "Not summed");
    browser.sees("tbody tr", "usd 2 12.50 0", "EUR 2 0 2").click("Open");
    tableHasCalls("3");
  }

  @Test
  void exportHoldsTheColumnsOnShow() throws IOException {
    Browser browser = open("records?fields=payload.call_id&fields=payload.currency");
    browser.click("Select " + idOfCall(4)).click("Export").sees(".dialog h2", "Export 1 record");
    browser.type("File name", "one-call").type("Delimiter", "||").click("Download");

    try (ZipInputStream zip =
        new ZipInputStream(Files.newInputStream(browser.downloaded("one-call.zip")))) {
      assertThat(zip.getNextEntry().getName()).isEqualTo("one-call.csv");
      assertThat(new String(zip.readAllBytes(), StandardCharsets.UTF_8))
          .contains("call_id||", "4||usd")
          .hasLineCount(2);
    }
  }

  @Test
  void arrivalsShowWithoutDisturbingTypingOrTicks() {
    Browser browser = open("records").click("Select " + idOfCall(2)).type("Query", "payload.pri");
    console.ingest(profile, "late.csv", HEADER + "6,+46700000006,x,EUR,2021-06-06 10:00:00,a\n");

    tableHasCalls("1", "2", "3", "4", "5", "6");
    browser.hasFocusOn("Query").holds("Query", "payload.pri").sees(".toolbar", "1 selected");
  }

  @Test
  void rowWithNoFieldsShowsItsTextAndAClickOpensIt() {
    console.ingest(profile, "july.csv", HEADER + GOOD_ROW + "6,too,few\n" + GOOD_ROW);

    Browser browser = open("records").sees("td.whole", "6,too,few");
    browser.driver().findElement(By.className("whole")).click();
    browser.sees(".notice", "MALFORMED");
  }

  @Test
  void missingRecordSaysSo() {
    open("record/999999").sees("[role=alert]", "There is no record 999999");
  }

  @Test
  void switcherChangesTheProfile() {
    open("records")
        .choose("Profile", "parts")
        .sees("main", "Nothing is waiting in parts", "All clear");
  }
}
