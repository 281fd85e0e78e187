package dev.veracity.console.browser;

import static dev.veracity.console.browser.Browser.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.console.Client;
import dev.veracity.console.TestConsole;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

class AccessTest extends InBrowser {
  @Test
  void viewerCanLookButIsToldWhyNotToAct() {
    Browser browser = openAs("viewer", "records?show=all").sees("tbody", "+46700000001");
    browser.isBarredFrom("Repair all", "operator role").click("More actions");
    browser
        .isBarredFrom("Approve deletion", "approver role")
        .isBarredFrom("Delete for good", "admin role");
    assertThat(browser.texts(".sidebar a")).doesNotContain("Users");

    openAs("viewer", "record/" + idOfCall(1))
        .isBarredFrom("Edit", "operator role")
        .seesNo("main input");
  }

  @Test
  void maskedUserSeesNeitherTheFieldNorTheBytes() {
    Browser browser = openAs("masked", "records").sees("tbody", "Masked", "1.20 EUR");
    assertThat(browser.driver().getPageSource()).doesNotContain("+4670");

    browser.click(Long.toString(idOfCall(1))).sees("[aria-label='Original bytes']", "Hidden");
    browser.click("Edit").sees(".fields", "caller Masked").isBarredFrom("account", "admin role");
    assertThat(browser.driver().getPageSource()).doesNotContain("+4670");

    console.ingest(profile, "short.csv", HEADER + "6,+46700000006\n");
    Object id = run("search", Map.of("where", "error_code = 'MALFORMED'")).get(0).get("id");
    openAs("masked", "record/" + id).isBarredFrom("Edit", "masked for you");
  }

  @Test
  void newUserLogsInChangesThePasswordAndLogsOut() {
    Browser browser = open("users").click("New user").type("Name", "night-shift");
    browser
        .choose("Role in " + profile, "Approver")
        .click("Save")
        .sees(".dialog", "not shown again");
    String password = browser.valueOf("Password");
    browser.click("Done").sees("tbody", profile + ": Approver");

    stage.forgetUser();
    browser.click("Account").click("Log out").type("Name", "night-shift");
    browser.type("Password", "a wrong one", Keys.ENTER).sees("[role=alert]", "wrong");
    browser.type("Password", password, Keys.ENTER).click("Account").click("Change password");
    browser.type("Present password", password).type("New password", TestConsole.PASSWORD);
    browser.type("New password again", TestConsole.PASSWORD, Keys.ENTER).sees(".toast", "changed");

    console.anonymous().logIn("night-shift", TestConsole.PASSWORD).ok();
    browser.click("Account").click("Log out").sees("h1", "Log in");
  }

  @Test
  void adminEditsAUserAndItsTokens() {
    console.addUser("reports", "*=viewer", "*");
    Browser browser =
        open("users").click("Edit reports").choose("Role in All profiles", "Operator");
    browser.click("Sees masked fields in All profiles").click("Save");
    browser.sees("tbody tr", "reports All profiles: Operator –");

    browser.click("Actions for reports").click("API tokens").type("Label", "nightly", Keys.ENTER);
    browser.sees(".dialog", "not shown again");
    Client program =
        console.anonymous().with("Authorization", "Bearer " + browser.valueOf("Token"));
    program.get("profiles").ok();
    browser.click("Revoke").seesNo(".dialog tbody");
    program.get("profiles").refused(401);

    browser.click("Done").click("Actions for reports").click("Delete").click("Delete");
    eventually(() -> assertThat(browser.texts("tbody").get(0)).doesNotContain("reports"));
    browser.click("Log").click("Everything").sees("tbody", "admin Add token reports");
  }
}
