package dev.veracity.core.message;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.Nullable;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads XML as fields. The parser is never shown a DTD, so it has nothing to load or expand. */
public final class Xml {
  /** Elements and attributes. More would not fit a small heap. */
  private static final int MAX_VALUES = 500_000;

  private static final int MAX_DECLARATION = 200;
  private static final Pattern START = Pattern.compile("\uFEFF?\\s*+<");
  private static final Pattern ENCODING =
      Pattern.compile("<\\?xml\\s[^>]*encoding\\s*=\\s*[\"']([A-Za-z][\\w.-]*)");

  private Xml() {}

  /** Whether the body's fields are XML's, and so are less than the whole of it. */
  public static boolean isIn(Body body) {
    return body instanceof EncodedBody && body.payload() instanceof XmlElement;
  }

  /** What a file gets of a body: its payload, but of XML the whole text, so that none is lost. */
  @Nullable
  public static Object wholeOrPayload(Body body) {
    return isIn(body) ? body.text() : body.payload();
  }

  static boolean starts(String text) {
    return START.matcher(text).lookingAt();
  }

  /** Those of the root element. Null unless it is XML within the limits, and more than text. */
  @Nullable
  static XmlElement fields(String text) {
    SAXParserFactory parsers = SAXParserFactory.newDefaultInstance();
    Tree tree = new Tree();
    try {
      parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      String document = withoutDoctype(text.startsWith("\uFEFF") ? text.substring(1) : text);
      parsers.newSAXParser().parse(new InputSource(new StringReader(document)), tree);
    } catch (SAXException | IOException notXml) {
      return null;
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException("The JDK's own XML parser has this feature", e);
    }
    return tree.root;
  }

  /** One that only names a DTD is passed over. One with declarations stays, and is refused. */
  private static String withoutDoctype(String xml) {
    int start = xml.indexOf('<');
    while (xml.startsWith("<?", start) || xml.startsWith("<!--", start)) {
      start = xml.indexOf('<', XmlSpan.afterMarkup(xml, start));
    }
    if (!xml.startsWith("<!DOCTYPE", start)) {
      return xml;
    }
    int end = XmlSpan.afterMarkup(xml, start);
    return xml.lastIndexOf('[', end - 1) > start
        ? xml
        : xml.substring(0, start) + xml.substring(end);
  }

  /** What XML bytes say that they are in. A charset other than UTF-8 that came with them wins. */
  static Charset charsetOf(byte[] bytes, Charset given) {
    String start = new String(bytes, 0, Math.min(bytes.length, MAX_DECLARATION), ISO_8859_1);
    if (start.startsWith("þÿ\0<") || start.startsWith("\0<\0?")) {
      return UTF_16BE;
    }
    if (start.startsWith("ÿþ<\0") || start.startsWith("<\0?\0")) {
      return UTF_16LE;
    }
    Matcher declared = ENCODING.matcher(start);
    if (!given.equals(UTF_8) || !declared.lookingAt() || !Charset.isSupported(declared.group(1))) {
      return given;
    }
    Charset named = Charset.forName(declared.group(1));
    // A declaration that could be read byte by byte is not in UTF-16, whatever it says.
    return named.canEncode() && "<".getBytes(named).length == 1 ? named : given;
  }

  private static final class Tree extends DefaultHandler {
    private final Deque<XmlElement> open = new ArrayDeque<>();
    private final Deque<StringBuilder> texts = new ArrayDeque<>();
    private int values;
    @Nullable XmlElement root;

    @Override
    public void startElement(String uri, String local, String name, Attributes attributes)
        throws SAXException {
      values += 1 + attributes.getLength();
      // An element that is repeated takes two levels: the list and itself.
      if (2 * open.size() >= Json.MAX_DEPTH || values > MAX_VALUES) {
        throw new SAXException("too deep or too large");
      }
      XmlElement element = new XmlElement();
      for (int i = 0; i < attributes.getLength(); i++) {
        if (!XmlElement.declaresNamespace(attributes.getQName(i))) {
          element.addAttribute(attributes.getQName(i), attributes.getValue(i));
        }
      }
      open.push(element);
      texts.push(new StringBuilder());
    }

    @Override
    public void characters(char[] characters, int start, int length) {
      texts.element().append(characters, start, length);
    }

    @Override
    public void endElement(String uri, String local, String name) {
      XmlElement element = open.pop();
      String text = texts.pop().toString();
      Object value = element.end(text);
      if (!open.isEmpty()) {
        open.element().addChild(name, value);
      } else if (!element.isEmpty() || text.isBlank()) {
        root = element;
      }
    }
  }
}
