package dev.veracity.console.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.console.TestConsole;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.message.Body;
import dev.veracity.core.record.Failure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

class MigrationTest extends InBrowser {
  private static final String CUSTOMERS = "id,name,email,country\n";
  private static final String ROWS = ".results tbody tr";

  @TempDir Path folder;

  private final List<String> received = new CopyOnWriteArrayList<>();
  private volatile boolean refusesLargeOrders = true;

  @BeforeEach
  void useCrmAndItsTestSystem() {
    profile = profile.replace("calls", "crm");
    console.register(TestConsole.CRM.replace("name: crm", "name: " + profile));
    console
        .operations()
        .deploy()
        .define("test", () -> (type, change) -> table(change + " " + type.name()));
  }

  @Test
  void countriesCustomersAndOrdersGoFromUploadToDeployed() throws IOException {
    Browser browser = open("staging").isBarredFrom("Deploy", "Nothing is staged");
    browser.click("Load files").upload(file("countries.csv", "code,name\nSE,Sweden\nNO,Norway\n"));
    browser.click("Load").sees(".figures", "New 2").click("Done").click("country");
    browser
        .click("Approve all")
        .click("Approve (2 rows)")
        .sees(".statuses", "Approved 2", "Ready 2");

    browser.choose("Type", "customer").sees("h1", "customer").click("Load files");
    browser.upload(
        file(
            "north.csv",
            CUSTOMERS
                + "1,Alder AB,a@alder.example,Sverige\n2,Birch AS,b(at)birch.example,Norge\n"));
    browser.upload(file("south.csv", CUSTOMERS + "3,Cedar ApS,c@cedar.example,DK\n4,Test,x,SE\n"));
    browser.click("Load").sees(".dialog", "Loaded 4 rows", "3 rows of this type").click("Done");
    browser.sees(ROWS, "Sverige→SE", "Norge→NO").sees("td.invalid", "DK country is missing");

    browser.click("Extract").click("Extract").sees(".toast", "1 row changed");
    browser.choose("Type", "country").sees("h1", "country").click("New").sees(ROWS, "DK");
    browser.click("Approve all").click("Approve (1 row)").sees(".statuses", "Approved 3");
    browser.choose("Type", "customer").sees("h1", "customer").click("Validate all");
    browser.click("Validate (4 rows)").sees(".statuses", "Error 2").click("Error");

    browser.sees(".toolbar", "2 rows").click("Repair all").sees(".dialog footer", "Repair…");
    assertThat(browser.texts(".dialog").get(0)).doesNotContain("Release");
    browser.click("Expression").type("Expression", "replace(payload.email, '(at)', '@')");
    browser.click("Repair…").click("Repair (2 rows)").sees(".statuses", "Error 1");
    browser.click("More actions").click("Delete for good").sees(".matched", "1 row");
    browser.click("Delete for good (1 row)").click("Show all rows").sees(".toolbar", "3 rows");
    browser.click("Approve all").click("Approve (3 rows)").sees(".statuses", "Approved 3");

    browser.choose("Type", "order").sees("h1", "order").click("Load files");
    browser.upload(file("orders.csv", "number,customer,total\n10,1,25\n11,3,9000\n12,4,5\n"));
    browser.click("Load").click("Done").click("Approve all").click("Approve (3 rows)");
    browser.sees(".statuses", "Approved 2", "Error 1");

    browser.click("Staging").sees(".funnel", "Loaded 9", "Approved 8", "Deployed to test 0");
    browser.click("Deploy").sees(".dialog", "8 rows would go", "b@birch.example");
    assertThat(received).isEmpty();
    browser.click("Deploy (8 rows)").sees(".figures", "Deployed 7", "Failed 1");
    browser.click("Done").sees(".funnel", "Deployed to test 7");
    browser.click("1 failed");
    browser.sees(".toolbar", "1 row").sees(ROWS, "Failed over the credit limit");

    refusesLargeOrders = false;
    browser.click("Deploy").click("Deploy (1 row)").click("Done").sees(".statuses", "Failed 0");
    assertThat(received)
        .containsExactly(
            "new country SE,Sweden",
            "new country NO,Norway",
            "new country DK,",
            "new customer 1,Alder AB,a@alder.example,SE",
            "new customer 2,Birch AS,b@birch.example,NO",
            "new customer 3,Cedar ApS,c@cedar.example,DK",
            "new order 10,1,25",
            "new order 11,3,9000");
  }

  @Test
  void fullLoadResetAndUnapprovalShowInTheNextFile() throws IOException {
    stage("country", "code,name\nSE,Sweden\nNO,Norway\nFI,Finland\n");
    run("approve", Map.of("all", true));
    Browser browser = open("staging?type=country").click("Deploy").choose("Target", "A file");
    browser.type("The file is for", "head-office").click("Deploy (3 rows)").click("Download");
    assertThat(browser.downloaded(browser.texts(".notice strong").get(0)))
        .hasContent("code,name,veracity_change\nSE,Sweden,new\nNO,Norway,new\nFI,Finland,new");

    browser.click("Done").click("Load files").click("Full load");
    browser.upload(file("less.csv", "code,name\nSE,Sweden\nNO,Norway\n")).click("Load");
    browser.sees(".figures", "Existing 2", "Deleted 1").click("Done").click("Builder");
    browser.choose("Field", "Status on head-office").choose("Value", "DEPLOYED");
    browser.holds("Query", "@{deploy_status.head-office} = \"DEPLOYED\"");
    browser.type("Query", "output.code = 'NO'", Keys.ENTER).sees(".toolbar", "1 row");
    browser.click("More actions").click("Unapprove").click("Unapprove (1 row)");

    browser.sees(".statuses", "Approved 1").click("Deploy").choose("Target", "A file");
    browser.holds("The file is for", "head-office").sees(".dialog tbody", "Deleted FI · Finland");
    browser
        .click("Reset")
        .click("Reset and deploy (1 row)")
        .sees(".dialog tbody", "country 1 0 0 0");
  }

  @Test
  void stagedRowIsNoBacklogAndOffersNoRelease() throws IOException {
    stage("customer", CUSTOMERS + "1,Alder AB,nowhere,Sverige\n");
    String bad = file("bad.csv", CUSTOMERS + "2,Birch AS,nowhere,\n").toString();
    run("ingest", Map.of("type", "customer", "files", bad, "out", bad + ".csv"));

    Browser browser = openAs("admin", "overview").sees(".page-header", "1 record is waiting");
    browser.sees("[aria-label='By field']", "email 1").click("email");
    browser.sees(".toolbar", "1 record").sees(ROWS, "Birch").click("All").sees(ROWS, "Staged");

    open("record/" + run("search", Map.of("where", "staged")).get(0).get("id"));
    browser
        .sees(".fields", "Sverige→SE")
        .sees("[aria-label=Statuses]", "New", "Error", "Not deployed");
    browser.click("More actions").sees(".menu", "Mark for deletion");
    assertThat(browser.texts("button")).contains("Validate").doesNotContain("Release", "Set state");
  }

  @Test
  void operatorSeesNoMaskedValueAndLeavesDecisionsToAnApprover() throws IOException {
    stage("customer", CUSTOMERS + "1,Alder AB,nowhere,Sverige\n2,Birch AS,b@birch.example,NO\n");

    Browser browser = openAs("masked", "staging?type=customer").sees(ROWS, "Masked", "Sverige→SE");
    assertThat(browser.driver().getPageSource()).doesNotContain("nowhere", "birch.example");
    browser.isBarredFrom("Approve all", "approver").isBarredFrom("Deploy", "approver");
    browser.click("Select this page").click("More actions").click("Mark for deletion");
    browser.click("Mark for deletion (2 rows)").sees("main .empty", "Nothing is staged");
    browser.click("Approvals").sees(".tabs", "Records 2").sees(ROWS, "Alder AB");
  }

  @Test
  void wideRowsShowTheirBadCellsFirstAndAnyOtherOnRequest() throws IOException {
    String fields = wide(at -> "{name: c" + at + ", type: integer, key: " + (at <= 12) + "}");
    console.register("name: " + profile + "\ntypes: {wide: {fields: [" + fields + "]}}");
    String rows =
        IntStream.rangeClosed(1, 50)
            .mapToObj(row -> wide(at -> at == 400 && row == 1 ? "many" : row + "" + at) + "\n")
            .collect(Collectors.joining());
    stage("wide", wide(at -> "c" + at) + "\n" + rows);

    Browser browser = open("staging?type=wide").sees("td.invalid", "many", "c400");
    assertThat(browser.texts("th")).hasSizeLessThan(20);
    browser.click("Columns").type("Find a column", "c400").click("Untick these");
    browser.type("Find a column", "c412").click("c412").click("Show these").sees(ROWS, "50412");
    browser.seesNo("td.invalid").sees(".message", "c400");
  }

  private static String wide(IntFunction<String> cell) {
    return IntStream.rangeClosed(1, 412).mapToObj(cell).collect(Collectors.joining(","));
  }

  private Path file(String name, String text) throws IOException {
    return Files.writeString(folder.resolve(name), text);
  }

  private void stage(String type, String text) throws IOException {
    run(
        "ingest",
        Map.of("stage", true, "type", type, "files", file(type + ".csv", text).toString()));
  }

  private RowTarget table(String label) {
    return new RowTarget() {
      @Override
      public int batchSize() {
        return 1;
      }

      @Override
      public Failure deliver(List<Body> rows) {
        String values =
            ((Map<?, ?>) rows.get(0).payload())
                .values().stream().map(String::valueOf).collect(Collectors.joining(","));
        if (refusesLargeOrders && values.endsWith(",9000")) {
          return Failure.of(List.of(new RecordError(null, "SQL", "over the credit limit")));
        }
        received.add(label + " " + values);
        return null;
      }
    };
  }
}
