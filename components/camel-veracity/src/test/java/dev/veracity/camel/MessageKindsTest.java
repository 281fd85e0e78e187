package dev.veracity.camel;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.record.InputType;
import java.io.File;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Timestamp;
import java.time.DayOfWeek;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Date;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import org.apache.camel.Exchange;
import org.apache.camel.util.CaseInsensitiveMap;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Each kind of body and header, through the store and back into its route. */
class MessageKindsTest extends ComponentFixture {
  private final List<Exchange> replayed = new CopyOnWriteArrayList<>();
  private final List<String> texts = new CopyOnWriteArrayList<>();

  static final class Money {
    final BigDecimal amount;
    final ZonedDateTime at = ZonedDateTime.parse("2021-10-31T02:30+01:00[Europe/Stockholm]");

    Money(String amount) {
      this.amount = new BigDecimal(amount);
    }
  }

  static final class Holder {
    final Runnable lost = new Thing();
  }

  static final class Thing implements Runnable {
    final int size = 1;

    @Override
    public void run() {}
  }

  static class Payment {
    final int cents = 1;
  }

  static final class CardPayment extends Payment {
    final String card = "visa";
  }

  static final class Order {
    final List<Payment> payments = List.of(new Payment(), new CardPayment());
  }

  @BeforeEach
  void startRoute() throws Exception {
    start(
        routes -> {
          routes.errorHandler(Veracity.errorHandler("orders"));
          routes
              .from("direct:in")
              .process(this::flaky)
              .process(exchange -> replayed.add(exchange.copy()))
              .process(MessageKindsTest::openPath)
              .process(exchange -> texts.add(exchange.getMessage().getBody(String.class)));
        });
  }

  /** Camel takes a path's name for its text. */
  private static void openPath(Exchange exchange) {
    if (exchange.getMessage().getBody() instanceof Path) {
      exchange.getMessage().setBody(((Path) exchange.getMessage().getBody()).toFile());
    }
  }

  private static List<Object> values() {
    Properties properties = new Properties();
    properties.put("a", "b");
    return List.of(
        "",
        "nul \0 and half \uD800",
        new byte[] {-1, 0},
        true,
        'c',
        (byte) 1,
        (short) 2,
        3,
        4L,
        0.1f,
        -0.0,
        BigInteger.TEN.pow(30),
        new BigDecimal("1.50"),
        new UUID(1, -1),
        new Date(5),
        new java.sql.Date(86_400_000),
        Timestamp.valueOf("2021-07-01 10:00:00.123456789"),
        Instant.ofEpochSecond(1, 1),
        Duration.ofNanos(-1),
        LocalDate.of(2021, 7, 1),
        OffsetDateTime.parse("2021-07-01T10:00+05:30"),
        new Money("1").at,
        new ArrayList<>(Arrays.asList(1, null, 1L)),
        new LinkedList<>(List.of(new TreeSet<>(Set.of("b", "a")))),
        new TreeMap<>(Map.of(2, 'b', 1, 'a')),
        new CaseInsensitiveMap(Map.of("Id", 1)),
        properties);
  }

  private void replayAll() {
    broken = false;
    replay(InputType.UDR);
  }

  private Object replayedBody(int index) {
    return replayed.get(index).getMessage().getBody();
  }

  private static void assertSame(Object actual, Object sent) {
    assertThat(actual).hasSameClassAs(sent).isEqualTo(sent);
  }

  @Test
  void valuesComeBackInTheirClassesAsBodiesAndAsHeaders() {
    List<Object> values = values();
    values.forEach(value -> template.sendBodyAndHeader("direct:in", value, "value", value));

    replayAll();

    for (int i = 0; i < values.size(); i++) {
      assertSame(replayedBody(i), values.get(i));
      assertSame(replayed.get(i).getMessage().getHeader("value"), values.get(i));
    }
  }

  @Test
  void mapWithAnOrderOfItsOwnKeepsThatOrder() {
    Map<String, Integer> reversed = new TreeMap<>(Comparator.reverseOrder());
    reversed.putAll(Map.of("a", 1, "b", 2));
    template.sendBody("direct:in", reversed);

    replayAll();

    assertThat(replayedBody(0)).hasToString("{b=2, a=1}");
  }

  @Test
  void beansComeBackWithNoConstructorAndAmongOtherClasses() {
    List<Object> beans =
        List.of(
            new Money("1.50"),
            DayOfWeek.MONDAY,
            new long[] {Long.MAX_VALUE},
            JsonNodeFactory.withExactBigDecimals(true)
                .objectNode()
                .put("a", new BigDecimal("0.10")),
            new LinkedList<>(List.of(new Money("1"))),
            new LinkedHashMap<>(Map.of(7L, new Money("2"))),
            new LinkedHashMap<>(
                Map.of(
                    "id",
                    1L,
                    "day",
                    DayOfWeek.FRIDAY,
                    "all",
                    new ArrayList<>(Arrays.asList(new Money("3"), null, 0.5)))));
    beans.forEach(bean -> template.sendBody("direct:in", bean));

    replayAll();

    for (int i = 0; i < beans.size(); i++) {
      assertThat(replayedBody(i))
          .hasSameClassAs(beans.get(i))
          .usingRecursiveComparison()
          .withStrictTypeChecking()
          .isEqualTo(beans.get(i));
    }
    assertThat(texts.get(3)).isEqualTo("{\"a\":0.10}");
  }

  @Test
  void repairKeepsTheClasses() {
    template.sendBody("direct:in", new TreeMap<>(Map.of("id", 1L)));
    template.sendBody("direct:in", Map.of("id", 1L, "day", DayOfWeek.FRIDAY));

    run(InputType.UDR, JobRequest.repair(List.of("id=2", "note='x'"), false));
    replayAll();

    assertSame(replayedBody(0), new TreeMap<>(Map.of("id", 2L, "note", "x")));
    assertThat(replayedBody(1)).isEqualTo(Map.of("id", 2L, "day", DayOfWeek.FRIDAY, "note", "x"));
  }

  @Test
  void fileComesBackWithItsNameAndCharsetAndIsThenRemoved() throws Exception {
    File file = Files.writeString(folder.resolve("menu.txt"), "café", ISO_8859_1).toFile();
    template.sendBodyAndProperty("direct:in", file, Exchange.CHARSET_NAME, "ISO-8859-1");
    Files.delete(file.toPath());

    replayAll();

    assertThat(texts).containsExactly("café");
    assertThat((File) replayedBody(0)).hasName("menu.txt");
    assertThat(((File) replayedBody(0)).getParentFile()).doesNotExist();
  }

  @Test
  void whatCouldNotComeBackFailsTheExchange() {
    Map<String, Object> cyclic = new HashMap<>();
    cyclic.put("self", cyclic);

    assertThatThrownBy(() -> template.sendBody("direct:in", new Holder()))
        .getCause()
        .hasMessageContainingAll("not stored", "Holder", "readable by Jackson");
    for (Object body : List.of(cyclic, new Object(), Set.of(DayOfWeek.MONDAY, 1))) {
      assertThatThrownBy(() -> template.sendBody("direct:in", body))
          .getCause()
          .hasMessageContaining("can't be stored");
    }
    assertThat(records()).isEmpty();
  }

  @Test
  void enumsArraysAndValuesWithAnExactTextComeBackAsHeaders() {
    List<Object> values =
        List.of(
            DayOfWeek.MONDAY,
            new int[] {1, -1},
            new String[] {"a", null},
            new DayOfWeek[][] {{DayOfWeek.FRIDAY}, {}},
            new ArrayList<>(List.of(DayOfWeek.SUNDAY, 1)),
            new TreeMap<>(Map.of(DayOfWeek.MONDAY, 'a')),
            URI.create("urn:a"),
            Path.of("a", "b"),
            YearMonth.of(2021, 7),
            ZoneId.of("Europe/Stockholm"));
    values.forEach(value -> template.sendBodyAndHeader("direct:in", "x", "value", value));

    replayAll();

    for (int i = 0; i < values.size(); i++) {
      assertSame(replayed.get(i).getMessage().getHeader("value"), values.get(i));
    }
  }

  @Test
  void enumHeaderIsTextToARepairAndKeepsItsClass() {
    template.sendBodyAndHeader("direct:in", "x", "day", DayOfWeek.MONDAY);

    run(
        InputType.UDR,
        JobRequest.repair(List.of("header.day=if(header.day = 'MONDAY', 'FRIDAY', '')"), false));
    replayAll();

    assertThat(replayed.get(0).getMessage().getHeader("day")).isEqualTo(DayOfWeek.FRIDAY);
  }

  @Test
  void addressHeaderLosesItsSecretWhateverItsClass() {
    template.sendBodyAndHeader("direct:in", "x", Exchange.HTTP_URI, URI.create("/a?token=hunter2"));

    assertThat(record().message().header(Exchange.HTTP_URI)).isEqualTo("/a?token=xxxxxx");
  }

  @Test
  void pathComesBackAsAPath() throws Exception {
    template.sendBody("direct:in", Files.writeString(folder.resolve("menu.txt"), "tea"));

    replayAll();

    assertThat((Path) replayedBody(0)).hasFileName("menu.txt");
    assertThat(texts).containsExactly("tea");
  }

  @Test
  void beanThatWouldComeBackWithoutSomeOfItsFieldsIsNotStored() {
    assertThatThrownBy(() -> template.sendBody("direct:in", new Order()))
        .getCause()
        .hasMessageContainingAll("not stored", "payments.card", "@JsonTypeInfo");
    assertThat(records()).isEmpty();
  }

  @Test
  void camelsOwnAddressHeadersLoseTheirSecretsAndTokensAreLeftOut() {
    template.sendBodyAndHeaders(
        "direct:in",
        "x",
        Map.of(
            Exchange.TO_ENDPOINT,
            "seda://a?password=hunter2&size=2",
            "X-JWT-Assertion",
            "hunter2",
            "Ocp-Apim-Subscription-Key",
            "hunter2"));

    assertThat(record().message().headers())
        .isEqualTo(Map.of(Exchange.TO_ENDPOINT, "seda://a?password=xxxxxx&size=2"));
  }
}
