package dev.veracity.console.browser;

import dev.veracity.console.TestConsole;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.ExtensionContext.Store.CloseableResource;

/** The one console and the one browser of a test run. */
final class Stage implements CloseableResource {
  final TestConsole console;
  final Browser browser;
  private final Path folder;
  private int profiles;
  private String user = "";

  private Stage() {
    try {
      folder = Files.createTempDirectory("veracity-browser");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    console = new TestConsole(folder);
    browser = new Browser(folder);
  }

  static Stage of(ExtensionContext context) {
    return context
        .getRoot()
        .getStore(Namespace.GLOBAL)
        .getOrComputeIfAbsent(Stage.class, key -> new Stage(), Stage.class);
  }

  String newProfileName() {
    return "calls" + ++profiles;
  }

  /** Loads the console afresh at this address, and logs in if the user is another one. */
  Browser open(String name, String address) {
    if (!name.equals(user)) {
      browser.driver().manage().deleteAllCookies();
    }
    browser.driver().get("about:blank");
    browser.driver().get(console.url() + "/#/" + address);
    if (!name.equals(user)) {
      browser.type("Name", name).type("Password", TestConsole.PASSWORD).click("Log in");
      browser.sees(".account", name);
      user = name;
    }
    return browser;
  }

  /** For a test that logs in and out by itself. */
  void forgetUser() {
    user = "";
  }

  @Override
  public void close() throws IOException {
    browser.close();
    console.close();
    FileUtils.deleteDirectory(folder.toFile());
  }
}
