package dev.veracity.console.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.awaitility.core.ThrowingRunnable;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebDriverException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;

/** Headless Chromium, used as a person would: by labels and by what is on the screen. */
final class Browser implements AutoCloseable {
  /** Only the top menu or dialog can be used. Of controls with one name, the newest is last. */
  private static final String FIND =
      "const [selector, name] = arguments;"
          + "const top = [...document.querySelectorAll('body, .dialog, .menu')].pop();"
          + "const nameOf = (e) => e.getAttribute('aria-label') ?? (e.labels?.[0] ?? e).innerText;"
          + "const all = [...top.querySelectorAll(selector)];"
          + "const exact = all.filter((e) => nameOf(e).trim() === name);"
          + "return exact.pop() ?? all.filter((e) => nameOf(e).trim().startsWith(name)).pop();";

  private final ChromeDriver driver;
  private final Path downloads;

  Browser(Path downloads, String... moreArguments) {
    this.downloads = downloads;
    ChromeOptions options =
        new ChromeOptions()
            .setBinary(onPath("chromium").orElseThrow())
            .addArguments(
                "--headless",
                "--window-size=1440,1000",
                "--disable-gpu",
                "--force-prefers-reduced-motion",
                "--disable-quic",
                "--disable-dev-shm-usage",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync")
            .addArguments(moreArguments)
            .setExperimentalOption(
                "prefs", Map.of("download.default_directory", downloads.toString()));
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox");
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "WARNING"));
    driver =
        new ChromeDriver(
            new ChromeDriverService.Builder()
                .usingDriverExecutable(onPath("chromedriver").orElseThrow())
                .withSilent(true)
                .build(),
            options);
  }

  static boolean isInstalled() {
    return onPath("chromium").isPresent() && onPath("chromedriver").isPresent();
  }

  static void eventually(ThrowingRunnable check) {
    await()
        .pollInSameThread()
        .pollDelay(Duration.ZERO)
        .pollInterval(Duration.ofMillis(40))
        .atMost(Duration.ofSeconds(20))
        .untilAsserted(
            () -> {
              try {
                check.run();
              } catch (WebDriverException notYet) {
                throw new AssertionError(notYet.getMessage(), notYet);
              }
            });
  }

  ChromeDriver driver() {
    return driver;
  }

  Browser click(String name) {
    return use("button, a, [type=checkbox]", name, WebElement::click);
  }

  /** Replaces what the box holds. */
  Browser type(String label, CharSequence... keys) {
    return use(
        "input, textarea",
        label,
        box -> box.sendKeys(Keys.chord(Keys.CONTROL, "a"), Keys.DELETE, String.join("", keys)));
  }

  /** The keys of a date picker depend on the locale, so this gives it the outcome of a pick. */
  Browser pickDate(String label, String dateTime) {
    String pick =
        "arguments[0].value = arguments[1]; arguments[0].dispatchEvent(new Event('input'))";
    return use("[type=datetime-local]", label, box -> driver.executeScript(pick, box, dateTime));
  }

  Browser choose(String label, String option) {
    return use(
        "select",
        label,
        list -> list.findElement(By.xpath(".//option[.='" + option + "']")).click());
  }

  Browser upload(Path file) {
    return use("[type=file]", "File", box -> box.sendKeys(file.toString()));
  }

  Browser press(CharSequence keys) {
    driver.switchTo().activeElement().sendKeys(keys);
    return this;
  }

  /** Waits until the text of what the selector finds has all of these in it. */
  Browser sees(String selector, String... parts) {
    eventually(() -> assertThat(String.join("\n", texts(selector))).contains(parts));
    return this;
  }

  Browser seesNo(String selector) {
    eventually(() -> assertThat(texts(selector)).isEmpty());
    return this;
  }

  Browser holds(String label, String value) {
    return use(
        "input, textarea, select",
        label,
        box -> assertThat(property(box, "value")).isEqualTo(value));
  }

  Browser isBarredFrom(String name, String reason) {
    eventually(
        () -> {
          WebElement control = find("button, input", name);
          assertThat(control.isEnabled()).isFalse();
          assertThat(property(control, "title") + control.getText()).contains(reason);
        });
    return this;
  }

  Browser hasFocusOn(String name) {
    return use(
        "button, input",
        name,
        control -> assertThat(driver.switchTo().activeElement()).isEqualTo(control));
  }

  /** With each run of white space as one space. */
  List<String> texts(String selector) {
    String script =
        "return [...document.querySelectorAll(arguments[0])]"
            + ".map((e) => (e.innerText ?? e.textContent).replace(/\\s+/g, ' ').trim())";
    return ((List<?>) driver.executeScript(script, selector))
        .stream().map(String::valueOf).collect(Collectors.toList());
  }

  String valueOf(String label) {
    return property(find("input", label), "value");
  }

  Path downloaded(String name) {
    Path file = downloads.resolve(name);
    eventually(() -> assertThat(Files.exists(file) && Files.size(file) > 0).as(name).isTrue());
    return file;
  }

  /** Script errors and policy violations since the last call. A refusal by the API is neither. */
  List<String> errors() {
    return driver.manage().logs().get("browser").getAll().stream()
        .map(LogEntry::getMessage)
        .filter(message -> !message.matches(".*/api/v1/.* status of 40[0134] .*"))
        .collect(Collectors.toList());
  }

  @Override
  public void close() {
    driver.quit();
  }

  private Browser use(String selector, String name, Consumer<WebElement> action) {
    eventually(
        () -> {
          WebElement control = find(selector, name);
          assertThat(control.isEnabled()).as("%s is enabled", name).isTrue();
          action.accept(control);
        });
    return this;
  }

  private WebElement find(String selector, String name) {
    WebElement control = (WebElement) driver.executeScript(FIND, selector, name);
    if (control == null) {
      throw new AssertionError("There is no '" + name + "' in: " + texts("body"));
    }
    return control;
  }

  private String property(WebElement element, String name) {
    return (String) driver.executeScript("return arguments[0][arguments[1]]", element, name);
  }

  private static Optional<File> onPath(String program) {
    return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
        .map(folder -> new File(folder, program))
        .filter(File::canExecute)
        .findFirst();
  }
}
