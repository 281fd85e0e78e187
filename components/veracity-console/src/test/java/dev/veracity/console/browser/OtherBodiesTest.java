package dev.veracity.console.browser;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.capture.Intake;
import dev.veracity.core.capture.Reject;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.Message;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import org.junit.jupiter.api.Test;

/** What routes capture, which need not be the rows of one type. */
class OtherBodiesTest extends InBrowser {
  @Test
  void textIsEditedAsAWholeAndKeepsItsLineBreaks() {
    useProfile("");
    long id = keep(EncodedBody.ofText("one\r\ntwo"), null);

    Browser browser = open("overview").click("Timeout").sees("tbody", "no answer", "one two");
    browser
        .click(Long.toString(id))
        .click("Edit")
        .type("body", "one\nthree")
        .click("Save 1 change");
    storeHas(1, "body = 'one\r\nthree'");
  }

  @Test
  void bytesThatAreNotTextShowAsHex() {
    useProfile("");
    byte[] bytes = {0, (byte) 0xff, 'A'};
    long id = keep(EncodedBody.ofBytes(EncodedBody.Form.BYTES, bytes, UTF_8), null);

    open("record/" + id).sees(".bytes", "00 ff 41 ..A").seesNo(".fields");
  }

  @Test
  void textInASpreadsheetsEncodingShowsAsText() {
    useProfile("");
    for (String encoding : List.of("windows-1252", "UTF-16")) {
      byte[] bytes = "Zoé paid 5 €".getBytes(Charset.forName(encoding));
      long id = keep(EncodedBody.ofBytes(EncodedBody.Form.BYTES, bytes, UTF_8), null);

      open("record/" + id).sees(".bytes", "Zoé paid 5 €");
    }
  }

  @Test
  void repairAsksWhichOfSeveralTypes() {
    useProfile("types: {order: {fields: [{name: sku}]}, refund: {fields: [{name: why}]}}");
    keep(EncodedBody.ofText("{\"sku\":\"a\"}"), "order");
    keep(EncodedBody.ofText("{\"why\":\"late\"}"), "refund");

    Browser browser = open("records").click("Repair all").choose("Record type", "refund");
    browser.choose("Field to change", "why").type("New value", "lost");
    browser.click("Repair…").click("Repair (1 record)");
    storeHas(1, "payload.why = 'lost'");
  }

  @Test
  void errorInsideAListMarksTheCellsThatHoldIt() {
    useProfile("types: {order: {fields: [{name: 'items[*].sku'}, {name: item}]}}");
    console.ingest(
        profile, "orders.jsonl", "{\"item\":1,\"items\":[{\"sku\":\"a\"},{\"sku\":\"\"}]}\n");

    Browser browser = open("records").sees("tbody", "items[1].sku must have a value");
    assertThat(browser.texts("td.invalid")).containsExactly("[\"a\",\"\"]");

    open("records?fields=payload.items").sees("td.invalid", "[{\"sku\":\"a\"},");
    browser.click("Repair all").sees(".preview", "empty items[1].sku must have a value");
    browser.type("New value", "b").click("Repair…").click("Repair (1 record)");
    storeHas(1, "payload.items[1].sku = 'b'");
  }

  private void useProfile(String settings) {
    profile = stage.newProfileName();
    console.register("name: " + profile + "\n" + settings);
  }

  private long keep(Body body, @Nullable String type) {
    Source source = new Source(profile, InputType.UDR, type, "orders", "", true);
    Failure failure = Failure.of(List.of(new RecordError(null, "Timeout", "no answer")));
    return console
        .operations()
        .capture()
        .keep(
            new Intake(console.operations().profiles().named(profile), source),
            new Reject(new Message(body, Map.of()), failure, 0, 0, Map.of()),
            null);
  }
}
