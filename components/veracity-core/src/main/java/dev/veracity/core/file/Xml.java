package dev.veracity.core.file;

import static dev.veracity.core.message.CsvScanner.MAX_CELL_CHARS;
import static dev.veracity.core.message.CsvScanner.MAX_ROW_CHARS;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.io.input.ProxyReader;

/** Walks one part of a workbook in bounded memory, and reads nothing outside it. */
final class Xml {
  private static final int MAX_DEPTH = 100;

  /** How a workbook writes a character that XML can't hold. */
  private static final Pattern ESCAPE = Pattern.compile("_x(\\p{XDigit}{4})_");

  private final XMLStreamReader parser;
  private int depth;
  private long charsInEvent;

  Xml(InputStream part) throws IOException {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try {
      parser =
          factory.createXMLStreamReader(
              new ProxyReader(new TextReader(part, UTF_8)) {
                /** The parser holds a whole tag or comment, however long. */
                @Override
                protected void afterRead(int count) throws IOException {
                  charsInEvent += count;
                  if (charsInEvent > MAX_ROW_CHARS) {
                    throw WorkbookFault.damaged();
                  }
                }
              });
    } catch (XMLStreamException e) {
      throw failure(e);
    }
  }

  /** That of the element that has just started. The root's is 1. */
  int depth() {
    return depth;
  }

  /** Moves to the next element at any level inside the one of this depth, or else to its end. */
  boolean nextIn(int outer) throws IOException {
    while (next() != XMLStreamConstants.END_DOCUMENT && depth >= outer) {
      if (parser.isStartElement()) {
        return true;
      }
    }
    return false;
  }

  boolean is(String name) {
    return parser.getLocalName().equals(name);
  }

  /** Empty if the element has none of that name. */
  String attribute(String name) {
    return Objects.toString(parser.getAttributeValue(null, name), "");
  }

  /** The text of this element, to whose end it moves. */
  String text() throws IOException {
    StringBuilder text = new StringBuilder();
    appendText(text);
    return unescape(text);
  }

  /** The runs of a string joined, without the guides to their pronunciation. */
  String runs() throws IOException {
    StringBuilder text = new StringBuilder();
    for (int string = depth; nextIn(string); ) {
      if (is("t")) {
        appendText(text);
      } else if (is("rPh")) {
        text();
      }
    }
    return unescape(text);
  }

  private void appendText(StringBuilder text) throws IOException {
    for (int element = depth; depth >= element; ) {
      next();
      if (parser.isCharacters()) {
        text.append(parser.getTextCharacters(), parser.getTextStart(), parser.getTextLength());
      }
      if (text.length() > MAX_CELL_CHARS) {
        throw WorkbookFault.pastLimit("a cell has more than " + MAX_CELL_CHARS + " characters");
      }
    }
  }

  private static String unescape(StringBuilder text) {
    if (text.indexOf("_x") < 0) {
      return text.toString();
    }
    return ESCAPE
        .matcher(text)
        .replaceAll(
            code ->
                Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16))));
  }

  private int next() throws IOException {
    charsInEvent = 0;
    try {
      int event = parser.next();
      depth += parser.isStartElement() ? 1 : parser.isEndElement() ? -1 : 0;
      if (depth > MAX_DEPTH) {
        throw WorkbookFault.damaged();
      }
      return event;
    } catch (XMLStreamException e) {
      throw failure(e);
    }
  }

  /** The parser's own message can quote a value that the profile masks. */
  private static IOException failure(XMLStreamException e) {
    return e.getNestedException() instanceof IOException
        ? (IOException) e.getNestedException()
        : WorkbookFault.damaged();
  }
}
