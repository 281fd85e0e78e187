package dev.veracity.core.message;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonSpliceTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{ \"a\" : 1.50 , \"b\":1e3 }|a|{ \"a\" : true , \"b\":1e3 }",
        "{\"a\":\"}\\\"\",\"b\":2}|a|{\"a\":true,\"b\":2}",
        "{\"a\":[0, {\"b\": [] } ]}|a[1].b|{\"a\":[0, {\"b\": true } ]}",
        "{\"a\":1,\"a\":2}|a|{\"a\":1,\"a\":true}",
        "{\"a.b\":1}|a.b|{\"a.b\":true}",
        "{\"\\u0061\":1}|a|{\"\\u0061\":true}",
        "{ }|a.b|{\"a\":{\"b\":true} }",
        "{\"a\":1 }|b|{\"a\":1,\"b\":true }",
        "{\"a\":null}|a.b|{\"a\":{\"b\":true}}",
        "\uFEFF[1, 2]|[1]|\uFEFF[1, true]"
      })
  void onlyTheFieldChanges(String json, String path, String expected) {
    assertThat(EncodedBody.ofText(json).with(FieldPath.parse(path), true).text())
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({"a.b", "a[0]", "list[1]", "list.b", "list[*]", "[0]"})
  void pathWithNoPlaceIsRefused(String path) {
    Body body = EncodedBody.ofText("{\"a\":1,\"list\":[0]}");

    assertThatThrownBy(() -> body.with(FieldPath.parse(path), 1))
        .isInstanceOf(UnchangeableException.class);
  }

  @Property(seed = "5", tries = 2000)
  void textChangesAsItsTreeWould(@ForAll("objects") String json, @ForAll("paths") FieldPath path)
      throws IOException {
    Body text = EncodedBody.ofText(json);
    Body expected;
    try {
      expected = new ValueBody(Json.parse(json)).with(path, "n\"ew");
    } catch (UnchangeableException noPlace) {
      assertThatThrownBy(() -> text.with(path, "n\"ew")).hasMessage(noPlace.getMessage());
      return;
    }
    assertThat(text.with(path, "n\"ew").payload()).isEqualTo(expected.payload());
  }

  @Property(seed = "6", tries = 500)
  void textAroundTheFieldStays(
      @ForAll("values") String before,
      @ForAll("values") String old,
      @ForAll("values") String after) {
    String start = "{\"a\":[" + before + ",\r\n{\"b\" : ";
    String end = "}\t," + after + "]}\n";
    Body body = EncodedBody.ofText(start + old.strip() + end);

    assertThat(body.with(FieldPath.parse("a[1].b"), 7).text()).isEqualTo(start + 7 + end);
  }

  @Provide
  Arbitrary<FieldPath> paths() {
    return Arbitraries.of(".a", ".b", "[0]", "[1]")
        .list()
        .ofMaxSize(2)
        .map(steps -> FieldPath.parse("a" + String.join("", steps)));
  }

  @Provide
  Arbitrary<String> objects() {
    return objectsOf(values());
  }

  @Provide
  Arbitrary<String> values() {
    Arbitrary<String> values =
        Arbitraries.of("0", "-0", "-1.50", "1E+3", "null", "false", "\"\"", "\"é}\\\"\\u005d😀\"");
    for (int depth = 0; depth < 2; depth++) {
      Arbitrary<String> lists = values.list().ofMaxSize(3).map(all -> joined("[", all, "]"));
      Arbitrary<String> gap = Arbitraries.of("", " ", "\r\n\t");
      values =
          Combinators.combine(
                  gap, Arbitraries.oneOf(List.of(values, lists, objectsOf(values))), gap)
              .as((left, value, right) -> left + value + right);
    }
    return values;
  }

  private static Arbitrary<String> objectsOf(Arbitrary<String> values) {
    return Combinators.combine(Arbitraries.of("\"a\":", " \"b\" :", "\"a.b\":"), values)
        .as(String::concat)
        .list()
        .ofMaxSize(3)
        .map(members -> joined("{", members, "}"));
  }

  private static String joined(String open, List<String> parts, String close) {
    return open + String.join(",", parts) + close;
  }
}
