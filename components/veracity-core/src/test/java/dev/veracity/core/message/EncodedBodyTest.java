package dev.veracity.core.message;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.message.EncodedBody.Form;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EncodedBodyTest {
  private static final FieldPath A = FieldPath.parse("a");

  @Test
  void jsonHasFieldsWithTheirSpelling() {
    assertThat(EncodedBody.ofText("\uFEFF{\"a\": 1.50}").get(A)).hasToString("1.50");
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "text", "42", "{\"a\":1", "{} {}", "[1,", "{\"a\":}"})
  void otherTextIsOnlyAWhole(String text) {
    Body body = EncodedBody.ofText(text);

    assertThat(body.hasFields()).isFalse();
    assertThat(body.payload()).isEqualTo(text);
    assertThatThrownBy(() -> body.with(A, 1)).isInstanceOf(UnchangeableException.class);
  }

  @Test
  void jsonThatIsTooDeepHasNoFields() {
    assertThat(EncodedBody.ofText("[".repeat(50_000) + "]".repeat(50_000)).hasFields()).isFalse();
  }

  @Test
  void bytesThatAreNotTextStayBytes() {
    Body body = EncodedBody.ofBytes(Form.BYTES, new byte[] {-1}, UTF_8);

    assertThat(body.text()).isNull();
    assertThat(body.payload()).isEqualTo(new byte[] {-1});
  }

  @Test
  void repairKeepsFormAndCharset() {
    Body body = EncodedBody.ofBytes(Form.STREAM, "{\"a\":1}".getBytes(ISO_8859_1), ISO_8859_1);

    assertThat(body.with(A, "é"))
        .isEqualTo(
            EncodedBody.ofBytes(Form.STREAM, "{\"a\":\"é\"}".getBytes(ISO_8859_1), ISO_8859_1));
    assertThatThrownBy(() -> body.with(A, "€")).isInstanceOf(UnchangeableException.class);
  }

  @Test
  void repairKeepsTheBeansClass() {
    assertThat(EncodedBody.ofBean("x.Order", "{}").with(A, 1))
        .isEqualTo(EncodedBody.ofBean("x.Order", "{\"a\":1}"));
  }

  @Test
  void sameBytesInAnotherCharsetAreAnotherBody() {
    byte[] bytes = "é".getBytes(UTF_8);

    assertThat(EncodedBody.ofBytes(Form.BYTES, bytes, UTF_8))
        .isNotEqualTo(EncodedBody.ofBytes(Form.BYTES, bytes, ISO_8859_1));
  }
}
