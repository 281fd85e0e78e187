package dev.veracity.camel.message;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.EncodedBody;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerException;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** A DOM document or element, such as a part of an XPath split, as XML text. */
final class Dom {
  private static final String DOCUMENT = Document.class.getName();
  private static final String ELEMENT = Element.class.getName();

  private Dom() {}

  static boolean isTree(Object value) {
    return value instanceof Document || value instanceof Element;
  }

  static boolean wasTree(EncodedBody body) {
    return DOCUMENT.equals(body.beanClass()) || ELEMENT.equals(body.beanClass());
  }

  static EncodedBody write(Node tree) {
    StringWriter xml = new StringWriter();
    try {
      Transformer writer = TransformerFactory.newDefaultInstance().newTransformer();
      writer.setOutputProperty(OutputKeys.METHOD, "xml");
      writer.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
      writer.transform(new DOMSource(tree), new StreamResult(xml));
    } catch (TransformerException | StackOverflowError e) {
      throw Bodies.unstorable(tree, "it can't be written as XML: " + e);
    }
    return EncodedBody.ofBean(tree instanceof Document ? DOCUMENT : ELEMENT, xml.toString());
  }

  static Node read(EncodedBody body) {
    DocumentBuilderFactory parsers = DocumentBuilderFactory.newDefaultInstance();
    parsers.setNamespaceAware(true);
    try {
      parsers.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      DocumentBuilder parser = parsers.newDocumentBuilder();
      parser.setErrorHandler(new DefaultHandler());
      Document document = parser.parse(new InputSource(new StringReader(body.text())));
      return DOCUMENT.equals(body.beanClass()) ? document : document.getDocumentElement();
    } catch (ParserConfigurationException | SAXException | IOException e) {
      throw new UsageException("The body can't become a DOM tree again. " + e.getMessage(), e);
    }
  }
}
