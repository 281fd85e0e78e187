package dev.veracity.console;

import static dev.veracity.console.TestConsole.PASSWORD;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.user.Sessions;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LoginTest extends ServedTest {
  private Client nobody;
  private Client admin;

  @BeforeEach
  void forgetFailedLogins() {
    clock.pass(Duration.ofHours(1));
    nobody = console.anonymous();
    admin = console.as("admin");
  }

  @Test
  void theCookieIsHiddenFromScriptsAndOtherSitesAndIsSecureBehindTls() {
    assertThat(nobody.logIn("viewer", PASSWORD).ok().header("Set-Cookie"))
        .contains("HttpOnly", "SameSite=Strict", "Max-Age=43200")
        .doesNotContain("Secure");
    assertThat(
            nobody
                .with("X-Forwarded-Proto", "https")
                .logIn("viewer", PASSWORD)
                .header("Set-Cookie"))
        .endsWith("; Secure");
  }

  @Test
  void aChangeByCookieNeedsThatSessionsCsrf() {
    Answer login = nobody.logIn("operator", PASSWORD);
    Client cookie = nobody.with("Cookie", login.cookie());
    Map<String, ?> all = Map.of("all", true);
    String other = nobody.logIn("operator", PASSWORD).text("csrf");

    assertThat(cookie.get("session").ok().json()).isEqualTo(login.json());
    cookie.post("profiles/calls/recall", all).refused(403);
    cookie.with("X-CSRF-Token", other).post("profiles/calls/recall", all).refused(403);
    cookie.with("X-HTTP-Method-Override", "DELETE").get("session").refused(403);
    nobody.inSession(login).post("profiles/calls/recall", all).ok();
  }

  @Test
  void anotherSiteCannotLogABrowserIn() {
    nobody.with("Content-Type", "text/plain").logIn("viewer", PASSWORD).refused(403);
    nobody.with("Sec-Fetch-Site", "cross-site").logIn("viewer", PASSWORD).refused(403);
    assertThat(nobody.send("OPTIONS", "session", "").header("Access-Control-Allow-Origin"))
        .isEmpty();
  }

  @Test
  void anUnknownUserGetsTheSameAnswerAsAWrongPassword() {
    assertThat(nobody.logIn("nobody\0", PASSWORD).refused(401))
        .isEqualTo(nobody.logIn("viewer", "").refused(401));
  }

  @Test
  void failedLoginsShutOutOneNameForAWhile() {
    for (int i = 0; i < 5; i++) {
      nobody.logIn("viewer", "wrong").refused(401);
    }
    Answer limited = nobody.logIn("viewer", PASSWORD);

    limited.refused(429);
    assertThat(limited.header("Retry-After")).isEqualTo("300");
    nobody.logIn("operator", PASSWORD).ok();
    clock.pass(Duration.ofMinutes(5));
    nobody.logIn("viewer", PASSWORD).ok();
  }

  @Test
  void aSessionEndsByLogoutOrAge() {
    Client left = logIn("viewer");
    Client stayed = logIn("viewer");

    left.delete("session").ok();
    left.get("session").refused(401);
    stayed.get("session").ok();
    clock.pass(Sessions.LIFE);
    stayed.get("session").refused(401);
  }

  @Test
  void aNewPasswordEndsEverySessionAndGivesItsPageANewOne() {
    console.addUser("ann", "calls=viewer");
    Client here = logIn("ann");
    Client elsewhere = logIn("ann");
    String next = "lösenord på 12";

    changePassword(here, "wrong", next).refused(403);
    assertThat(changePassword(here, PASSWORD, "11 letters.").refused(400)).contains("12");
    Answer changed = changePassword(here, PASSWORD, next).ok();

    elsewhere.get("session").refused(401);
    here.get("session").refused(401);
    here.with("Cookie", changed.cookie()).delete("session").ok();
    nobody.logIn("ann", PASSWORD).refused(401);
    nobody.logIn("ann", next).ok();
  }

  @Test
  void aChangeOfRolesHoldsAtOnceAndAResetEndsTheSession() {
    console.addUser("bo", "calls=viewer", "calls");
    Client bo = logIn("bo");
    bo.get("profiles/calls/count").ok();

    Answer saved =
        admin.post("users", Map.of("name", "bo", "replace", true, "roles", List.of())).ok();
    assertThat(saved.json())
        .containsEntry("unmasked", List.of("calls"))
        .doesNotContainKey("password");
    bo.get("profiles/calls/count").refused(403);

    Answer reset =
        admin.post("users", Map.of("name", "bo", "replace", true, "resetPassword", true));
    bo.get("session").refused(401);
    nobody.logIn("bo", reset.text("password")).ok();
  }

  @Test
  void aRemovedUsersSessionAndTokenStayDeadWhenTheNameReturns() {
    console.addUser("cy", "calls=viewer");
    Client session = logIn("cy");
    Client token = console.as("cy");

    admin.delete("users/cy").ok();
    console.addUser("cy", "calls=viewer");

    session.get("session").refused(401);
    token.get("session").refused(401);
  }

  @Test
  void usersManageTheirOwnTokens() {
    Client viewer = logIn("viewer");
    Map<String, ?> label = Map.of("label", "reports");
    String token = viewer.post("users/viewer/tokens", label).ok().text("token");
    Client program = nobody.with("Authorization", "Bearer " + token);

    assertThat(program.get("session").ok().text("name")).isEqualTo("viewer");
    viewer.post("users/viewer/tokens", label).refused(400);
    viewer.delete("users/viewer/tokens?label=reports").ok();
    program.get("session").refused(401);
  }

  @Test
  void theLastAdminStays() {
    Map<String, ?> demotion = Map.of("name", "admin", "replace", true, "roles", "calls=admin");

    assertThat(admin.delete("users/admin").refused(403)).contains("last admin");
    assertThat(admin.post("users", demotion).refused(403)).contains("last admin");
    console.addUser("deputy", "*=admin");
    admin.delete("users/deputy").ok();
  }

  @Test
  void wrongUsersAreRefused() {
    for (String name : List.of("route:orders", "", "..", "a b", "a\nb", "x".repeat(65), "Admin")) {
      admin.post("users", Map.of("name", name)).refused(400);
    }
    admin.post("users", Map.of("name", "di", "roles", "calls=king")).refused(400);
    admin.post("users", Map.of("name", "di", "roles", "cals=viewer")).refused(404);
    admin.post("users", Map.of("name", "di", "password", "short")).refused(400);
    admin.post("users", Map.of("name", "di", "replace", true)).refused(404);
  }

  @Test
  void adminsSeeChangesToUsersInTheLogAndNoSecretIsStored() throws IOException {
    String password = admin.post("users", Map.of("name", "eve")).ok().text("password");
    String token = admin.post("users/eve/tokens", Map.of("label", "ci")).text("token");
    String session = nobody.logIn("eve", password).ok().cookie().split("=")[1];

    assertThat(admin.get("log?limit=2").list())
        .allMatch(entry -> entry.get("profile").equals("*") && entry.get("subject").equals("eve"))
        .extracting("operation")
        .containsExactly("add-token", "add-user");
    assertThat(console.as("approver").get("log").list())
        .noneMatch(entry -> entry.get("profile").equals("*"));
    assertThat(admin.get("log").body() + admin.get("users").body())
        .doesNotContain(password, token, "pbkdf2");
    String stored =
        Files.readString(console.home().resolve("veracity.mv.db"), StandardCharsets.ISO_8859_1);
    assertThat(stored.contains("pbkdf2-sha512:210000:")).isTrue();
    assertThat(List.of(password, token, session)).noneMatch(stored::contains);
  }

  private Client logIn(String name) {
    return nobody.inSession(nobody.logIn(name, PASSWORD));
  }

  private static Answer changePassword(Client client, String old, String next) {
    return client.post("session/password", Map.of("password", old, "newPassword", next));
  }
}
