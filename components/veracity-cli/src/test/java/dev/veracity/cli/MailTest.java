package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import dev.veracity.camel.VeracityComponent;
import dev.veracity.camel.mail.CamelMailer;
import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.expression.Functions;
import dev.veracity.store.JdbcStore;
import dev.veracity.store.StoreSettings;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import javax.mail.internet.MimeMessage;
import org.apache.camel.CamelContext;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class MailTest extends CommandTest {
  private static final String NOTIFY = "notify: {to: [ops@example.com], coolDown: 1h}\n";

  private GreenMail server;
  private String uri;
  private int files;

  @BeforeEach
  void startServer() throws IOException {
    int port;
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    ServerSetup setup = new ServerSetup(port, "127.0.0.1", "smtp");
    setup.setServerStartupTimeout(20_000);
    server = new GreenMail(setup);
    server.start();
    uri = "smtp://127.0.0.1:" + port + "?from=veracity@example.com";
    environment.put("VERACITY_MAIL", uri);
    write("parts.yaml", NOTIFY + PROFILE);
  }

  @AfterEach
  void stopServer() {
    server.stop();
  }

  @Test
  void anIngestSendsOneSummary() throws Exception {
    assertThat(ingest().err).contains("Mailed a summary of 3 records");

    MimeMessage mail = only();
    assertThat(mail.getAllRecipients()).extracting(String::valueOf).containsOnly("ops@example.com");
    assertThat(mail.getFrom()).extracting(String::valueOf).containsOnly("veracity@example.com");
    assertThat(mail.getSubject()).isEqualTo("[Veracity] parts: 3 records quarantined");
    assertThat(text(mail)).contains("3 from parts.csv", "2 RANGE: price must be at least 0");
  }

  @Test
  void whatFailsDuringTheCoolDownIsInTheNextMailAndNoOther() throws Exception {
    ingest();
    read("later.csv", "sku,price\ne,dear\n").exits(0);
    read("broken.csv", "other,columns\n1,2\n").exits(1);
    run("delete", "parts", "--id", "1", "--yes").exits(0);
    assertThat(json("notify", "parts").get(0)).contains("WAITING");
    assertThat(server.getReceivedMessages()).hasSize(1);

    assertThat(notifyAfter(Duration.ofDays(3))).containsEntry("status", "SENT");
    assertThat(notifyAfter(Duration.ofDays(4))).containsEntry("status", "NOTHING_NEW");

    assertThat(server.getReceivedMessages()).hasSize(2);
    MimeMessage mail = server.getReceivedMessages()[1];
    assertThat(mail.getSubject()).endsWith("1 record quarantined, 1 file cancelled");
    assertThat(text(mail))
        .contains("1 from later.csv", "1 TYPE", "broken.csv", "DECODE_FAILED")
        .doesNotContain("parts.csv", "RANGE");
  }

  @Test
  void anOutageFailsNoIngestAndLosesNoNews() throws Exception {
    server.stop();
    assertThat(ingest().err).contains("No mail was sent");
    run("notify", "parts").exits(1);

    server.start();
    run("notify", "parts").exits(0);

    assertThat(only().getSubject()).contains("3 records");
  }

  @Test
  void aMaskedValueIsInNoMailOrReport() throws Exception {
    write("parts.yaml", NOTIFY + PROFILE.replace("key: true", "masked: true"));
    write("secret.csv", "sku,price,S3CRET,S3CRET\na,1,2,3\n");

    Run run =
        run(
            "ingest",
            path("parts.yaml"),
            path("secret.csv"),
            "--out",
            path("out.csv"),
            "--report",
            path("run.html"));

    assertThat(run.exits(1).err).contains("S3CRET");
    assertThat(text(only())).contains("DECODE_FAILED").doesNotContain("S3CRET");
    assertThat(Files.readString(folder.resolve("run.html")))
        .contains("DECODE_FAILED")
        .doesNotContain("S3CRET");
  }

  @Test
  void aRoutesFailuresAreMailedWhenTheCoolDownEnds() throws Exception {
    write("parts.yaml", NOTIFY.replace("1h", "1s") + PROFILE);
    try (CamelContext camel = application(uri)) {
      camel.start();
      for (int i = 0; i < 40; i++) {
        camel.createProducerTemplate().sendBody("direct:in", Map.of("sku", "a", "price", -1));
      }

      await().until(() -> mailedRecords() == 40);
      assertThat(text(server.getReceivedMessages()[0])).contains("from orders", "RANGE");
    }
  }

  @Test
  void serveWarnsWithNoServerAndSendsWhatIsDueWithOne() throws Exception {
    environment.remove("VERACITY_MAIL");
    ingest();
    Path errors = folder.resolve("errors.txt");
    whileServing(errors, () -> Files.readString(errors).contains("VERACITY_MAIL"));

    environment.put("VERACITY_MAIL", uri);
    whileServing(errors, () -> server.getReceivedMessages().length > 0);

    assertThat(only().getSubject()).contains("3 records");
  }

  private void whileServing(Path errors, Callable<Boolean> done) throws Exception {
    Process serve = process("serve", "--port=0").redirectError(errors.toFile()).start();
    try {
      await().atMost(Duration.ofMinutes(2)).until(done);
    } finally {
      serve.destroyForcibly().waitFor();
    }
  }

  @Test
  void twoSendersAtOnceSendOneMail() {
    environment.remove("VERACITY_MAIL");
    assertThat(ingest().err).contains("Set VERACITY_MAIL");
    try (Operations operations = open(Duration.ZERO)) {
      List<Object> second = new ArrayList<>();
      operations
          .notices()
          .sendWith(
              (to, subject, text) ->
                  second.add(CompletableFuture.supplyAsync(() -> send(operations)).join()));

      assertThat(send(operations)).containsEntry("status", "SENT");
      assertThat(second).containsExactly(Map.of("status", "WAITING"));
    }
  }

  @Test
  void wrongSettingsAreRefused() throws Exception {
    try (CamelContext camel = application("mail.example.com")) {
      assertThatThrownBy(camel::start).hasStackTraceContaining("must be a URI such as smtp://");
    }
    write("parts.yaml", "notify: {to: [ops]}\n" + PROFILE);
    read("a.csv", "sku,price\n").failsWith(2, "line 1", "'ops' is not an e-mail address");
  }

  private CamelContext application(String mail) throws Exception {
    CamelContext camel = new DefaultCamelContext();
    VeracityComponent veracity = new VeracityComponent();
    veracity.setHome(path("home"));
    veracity.setProfiles(path("parts.yaml"));
    veracity.setMail(mail);
    veracity.setMailPeriod(50);
    camel.addComponent("veracity", veracity);
    RouteBuilder.addRoutes(
        camel, routes -> routes.from("direct:in").routeId("orders").to("veracity-validate:parts"));
    return camel;
  }

  private long mailedRecords() throws Exception {
    long records = 0;
    for (MimeMessage mail : server.getReceivedMessages()) {
      records += Long.parseLong(mail.getSubject().replaceAll("\\D", ""));
    }
    return records;
  }

  private Map<String, Object> notifyAfter(Duration time) throws Exception {
    try (Operations operations = open(time);
        CamelContext camel = new DefaultCamelContext()) {
      camel.start();
      operations.notices().sendWith(new CamelMailer(camel, uri));
      return send(operations);
    }
  }

  private Operations open(Duration ahead) {
    Clock clock = Clock.offset(Clock.systemUTC(), ahead);
    StoreSettings home = StoreSettings.home(folder.resolve("home"));
    return Operations.open(JdbcStore.open(home, clock), Functions.builtIn(), clock);
  }

  private static Map<String, Object> send(Operations operations) {
    return operations.notices().send(Caller.trusted("test"), operations.profiles().named("parts"));
  }

  private Run read(String name, String rows) throws IOException {
    return run("ingest", path("parts.yaml"), write(name, rows), "--out", path(++files + ".csv"));
  }

  private MimeMessage only() {
    assertThat(server.getReceivedMessages()).hasSize(1);
    return server.getReceivedMessages()[0];
  }

  private static String text(MimeMessage mail) throws Exception {
    return mail.getContent().toString();
  }
}
