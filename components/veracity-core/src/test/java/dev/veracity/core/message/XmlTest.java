package dev.veracity.core.message;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.message.EncodedBody.Form;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class XmlTest {
  private static final FieldPath A = FieldPath.parse("a");
  private static final String ORDER =
      "\uFEFF<?xml version='1.0'?>\r\n<!-- <a>no</a> --><!DOCTYPE o:order SYSTEM 'no>ne.dtd'>\r\n"
          + "<o:order xmlns:o='urn:o' id = '7' note=\"/>\">\r\n <?a <a>?>"
          + "<o:price currency='EUR'>1.50</o:price ><item><sku>&#97;</sku></item>"
          + "<item><sku><![CDATA[</sku>]]></sku></item><one><b.c>d</b.c></one><empty/></o:order>\n";

  @Test
  void elementsAndAttributesAreFields() {
    assertThat(Json.write(EncodedBody.ofText(ORDER).payload()).replace('"', '\''))
        .isEqualTo(
            "{'_id':'7','_note':'/>','price':{'_currency':'EUR','__text':'1.50'},"
                + "'item':[{'sku':'a'},{'sku':'</sku>'}],'one':{'b.c':'d'},'empty':''}");
  }

  @ParameterizedTest
  @CsvSource({
    "price,1.50", "price[0]._currency,EUR", "price.__text,1.50", "item[0].sku.__text,a",
    "one[0].b.c,d", "one[1],", "item.sku,", "price.x.y,"
  })
  void pathReadsTheSameWhateverTheShape(String path, String value) {
    assertThat(EncodedBody.ofText(ORDER).get(FieldPath.parse(path))).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "<r><a>1</a></r>|a|<&>|<r><a>&lt;&amp;&gt;</a></r>",
        "<r><a><!--x-->1<?y?>2</a></r>|a|3|<r><a><!--x-->3<?y?></a></r>",
        "<r><a> <![CDATA[1]]></a></r>|a|<2|<r><a><![CDATA[<2]]></a></r>",
        "<r><a>&#49;</a></r>|a|1|<r><a>&#49;</a></r>",
        "<r><a b='1' /></r>|a|2|<r><a b='1' >2</a></r>",
        "<r><a>1</a></r>|a||<r><a></a></r>",
        "<r><a>1</a><a>2</a></r>|a[1]|3|<r><a>1</a><a>3</a></r>",
        "<r x:a='1' y:a='2'/>|_a[1]|it's|<r x:a='1' y:a='it&apos;s'/>",
        "<r a='1' b='2'/>|_a||<r b='2'/>",
        "<r xmlns:a='u' />|_a|1|<r xmlns:a='u' a=\"1\" />",
        "<r/>|a.b._c|1|<r><a><b c=\"1\"/></a></r>",
        "<r/>|a||<r/>",
        "<p:r></p:r>|a[0]|1|<p:r><p:a>1</p:a></p:r>",
        "<p:r>  <b/><!--x--> </p:r>|a|1|<p:r>  <b/>  <a>1</a><!--x--> </p:r>"
      })
  void onlyTheFieldChanges(String xml, String path, String value, String expected) {
    assertThat(EncodedBody.ofText(xml).with(FieldPath.parse(path), value).text())
        .isEqualTo(expected);
  }

  @Property(tries = 200)
  void anyTextReadsBackAndTheRestStays(
      @ForAll("texts") String text, @ForAll("fields") String name) {
    Body original = EncodedBody.ofText(ORDER.replace("&#97;", "a"));
    FieldPath path = FieldPath.parse(name);

    Body changed = original.with(path, text);

    assertThat(changed.get(path)).isEqualTo(text);
    if (!text.contains("\r")) {
      assertThat(changed.with(path, original.get(path))).isEqualTo(original);
    }
  }

  @Provide
  Arbitrary<String> texts() {
    return Arbitraries.of("]]>", "]", "<", "&", "'", "\"", "\r", "\n", "\t", " ", "é", "😀", "-->")
        .list()
        .ofMaxSize(6)
        .map(parts -> String.join("", parts));
  }

  @Provide
  Arbitrary<String> fields() {
    return Arbitraries.of(
        "_id", "price", "price._currency", "item[0].sku", "item[1].sku", "one.b.c");
  }

  @ParameterizedTest
  @ValueSource(strings = {"item.sku", "item[2].sku", "one", "_id.a", "[0]", "a b='c'", "_xmlns"})
  void pathWithNoPlaceIsRefused(String path) {
    assertThatThrownBy(() -> EncodedBody.ofText(ORDER).with(FieldPath.parse(path), "x"))
        .isInstanceOf(UnchangeableException.class);
  }

  @Test
  void valueThatXmlCannotHoldIsRefused() {
    for (Object value : List.of("\0", "\uD800", List.of(1))) {
      assertThatThrownBy(() -> EncodedBody.ofText(ORDER).with(A, value))
          .isInstanceOf(UnchangeableException.class);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "ISO-8859-1,ISO-8859-1,false,&#8364;",
    "windows-1252,windows-1252,false,€",
    "UTF-16LE,UTF-16,true,€",
    "UTF-16BE,UTF-16,true,€",
    "UTF-16LE,UTF-16,false,€",
    "UTF-8,UTF-8,true,€",
    "UTF-8,UTF-16,false,€",
    "UTF-8,unknown,false,€"
  })
  void bytesKeepTheirEncoding(Charset charset, String declared, boolean bom, String euro) {
    String start =
        (bom ? "\uFEFF" : "") + "<?xml version='1.0' encoding='" + declared + "'?><r><a>";
    String end = "</a><!--ü--></r>";
    Body body = EncodedBody.ofBytes(Form.BYTES, (start + "é" + end).getBytes(charset), UTF_8);

    assertThat(body.get(A)).isEqualTo("é");
    assertThat(((EncodedBody) body.with(A, "€")).content())
        .isEqualTo((start + euro + end).getBytes(charset));
  }

  @Test
  void newTextIsWrittenAsItDeclares() {
    String latin = "<?xml version='1.0' encoding='ISO-8859-1'?><r><a>é</a></r>";

    assertThat(EncodedBody.ofBytes(Form.BYTES, new byte[0], UTF_8).withText(latin))
        .isEqualTo(EncodedBody.ofBytes(Form.BYTES, latin.getBytes(ISO_8859_1), UTF_8));
  }

  @Test
  void nothingOutsideTheBodyIsLoaded(@TempDir Path folder) throws IOException {
    Object text = Files.writeString(folder.resolve("text"), "outside").toUri();
    Object dtd = Files.writeString(folder.resolve("dtd"), "<!ENTITY e 'outside'>").toUri();

    for (String doctype :
        List.of(
            "[<!ENTITY e SYSTEM '" + text + "'>]",
            "[<!ENTITY % d SYSTEM '" + dtd + "'>%d;]",
            "SYSTEM '" + dtd + "'",
            "><!DOCTYPE r SYSTEM '" + dtd + "'")) {
      String xml = "<!DOCTYPE r " + doctype + "><r><a>&e;</a></r>";
      assertThat(EncodedBody.ofText(xml).payload()).isEqualTo(xml);
    }
  }

  @Test
  void bombsDeepNestingAndBrokenXmlHaveNoFields() {
    StringBuilder bomb = new StringBuilder("<!DOCTYPE r [<!ENTITY e0 'x'>");
    for (int i = 1; i <= 12; i++) {
      bomb.append("<!ENTITY e" + i + " '" + ("&e" + (i - 1) + ";").repeat(10) + "'>");
    }

    assertThat(
            List.of(
                bomb + "]><r><a>&e12;</a></r>",
                "<a>".repeat(101) + "</a>".repeat(101),
                "<a>".repeat(1_000_000),
                "<r>" + "<a/>".repeat(500_000) + "</r>",
                "<",
                "<?",
                "<!--",
                "<!DOCTYPE '",
                "<r><a></r>",
                "<r/><r/>",
                "<r>text</r>"))
        .noneMatch(xml -> EncodedBody.ofText(xml).hasFields());
    assertThat(EncodedBody.ofText("<a>".repeat(100) + "</a>".repeat(100)).hasFields()).isTrue();
  }
}
