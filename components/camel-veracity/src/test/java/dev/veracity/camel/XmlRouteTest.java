package dev.veracity.camel;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.ForbiddenException;
import dev.veracity.core.access.Role;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.message.Json;
import dev.veracity.core.record.InputType;
import dev.veracity.core.search.View;
import dev.veracity.core.work.Progress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.camel.builder.RouteBuilder;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;

class XmlRouteTest extends ComponentFixture {
  private static final Caller MASKED = Caller.withRoles("masked", Map.of("orders", Role.OPERATOR));
  private static final String ORDER =
      "<?xml version='1.0' encoding='ISO-8859-1'?>\r\n<o:order xmlns:o='urn:o' id='7'>"
          + "<!-- café 4111 -->\r\n\t<o:item><o:price currency='EUR'>-1.50</o:price></o:item></o:order>";

  @BeforeEach
  void startRoutes() throws Exception {
    VeracityComponent.of(context).setHome(folder.resolve("home").toString());
    VeracityComponent.of(context).setProfiles("classpath:profiles/xml-orders.yaml");
    RouteBuilder.addRoutes(
        context,
        routes -> {
          routes.from("direct:in").to("veracity-validate:orders").to("mock:good");
          routes.from("direct:many").split(routes.xpath("/orders/order")).to("direct:in");
          routes
              .from("veracity:orders?output=original")
              .autoStartup(false)
              .routeId("out")
              .to("mock:out");
        });
    context.start();
  }

  private long count(Caller caller, String where) {
    return operations()
        .search()
        .count(caller, all(InputType.UDR).where(operations().expression(where)));
  }

  private void repairAndCollect() throws Exception {
    run(
        InputType.UDR,
        JobRequest.repair(List.of("item[*].price=abs(payload.item[*].price)"), false));
    context.getRouteController().startRoute("out");
    replay(InputType.UDR);
  }

  @Test
  void documentIsCheckedFoundRepairedAndOtherwiseReplayedByteForByte() throws Exception {
    template.sendBody("direct:in", ORDER.getBytes(ISO_8859_1));
    template.sendBody(
        "direct:in",
        "<order id='8'><item><price>1</price></item><item><price>2</price></item></order>"
            .replace("<price>", "<price currency='EUR'>"));

    assertThat(received("mock:good")).hasSize(1);
    assertThat(record().errors()).extracting(RecordError::field).containsExactly("item[0].price");
    assertThat(count(TESTER, "payload._id = 7 and payload.item[*].price[*] < 0")).isEqualTo(1);
    repairAndCollect();

    assertThat(received("mock:out"))
        .containsExactly(ORDER.replace("-1.50", "1.50").getBytes(ISO_8859_1));
  }

  @Test
  void checkSeesTheAttributesOfAnElementThatCameOnce() {
    template.sendBody("direct:in", ORDER.replace("-1.50", "1").replace("EUR", "USD"));

    assertThat(record().status().errorCode()).isEqualTo("CURRENCY");
  }

  @Test
  void partOfAnXpathSplitComesBackAsAnElement() throws Exception {
    template.sendBody(
        "direct:many",
        "<orders><order id='1'><item><price currency='EUR'>-2</price></item></order></orders>");

    repairAndCollect();

    assertThat(((Element) received("mock:out").get(0)).getTextContent()).isEqualTo("2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"out.jsonl", "out.csv"})
  void collectedFileHoldsTheWholeDocument(String name) throws Exception {
    String good = ORDER.replace("-1.50", "1");
    template.sendBody("veracity:orders", good);
    run(InputType.UDR, JobRequest.release(false));
    Path out = folder.resolve(name);

    operations().collect().toFile(TESTER, all(InputType.UDR), out, Progress.NONE);

    assertThat(Files.readString(out))
        .isEqualTo(
            name.endsWith(".csv")
                ? "body\n\"" + good + "\"\n"
                : Json.write(Map.of("body", good)) + "\n");
  }

  @Test
  void maskedFieldIsHiddenInEveryShape() {
    List.of(
            "<o id='x'><card>4111</card></o>",
            "<o card='4111'><!-- 4111 --><?card 4111?></o>",
            "<o xmlns:p='u'>text <p:CARD p:of='4111'><![CDATA[4111]]></p:CARD></o>",
            "<o><card>4111</card><card><number>4111</number></card></o>",
            "<o><card>4111</o>",
            "<card>4111</card>",
            "<!DOCTYPE o [<!ENTITY c '4111'>]><o><card>&c;</card></o>")
        .forEach(xml -> template.sendBody("direct:in", xml));
    List<Object> shown = new ArrayList<>();

    operations().search().find(MASKED, all(InputType.UDR), View.ALL, shown::add);
    records().forEach(record -> shown.add(operations().search().show(MASKED, record.id())));

    assertThat(shown).hasSize(14);
    assertThat(Json.write(shown).replaceAll("\"\\w+_time\":\"[^\"]*", ""))
        .contains("\"_id\":\"x\"")
        .doesNotContain("4111");
    for (String name : List.of("body", "payload._card", "payload.card[*]", "payload.card.__text")) {
      assertThatThrownBy(() -> count(MASKED, name + " contains '4'"))
          .isInstanceOf(ForbiddenException.class);
    }
  }
}
