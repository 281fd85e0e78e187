package dev.veracity.core.message;

import static dev.veracity.core.message.XmlSpan.CDATA;
import static dev.veracity.core.message.XmlSpan.CDATA_END;

import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** Sets one field in XML text and leaves every other character where it was. */
final class XmlSplice {
  private static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_.-]*+");

  private final FieldPath path;
  private final CharsetEncoder encoder;
  @Nullable private final String value;
  private String xml;

  private XmlSplice(String xml, Charset charset, FieldPath path, @Nullable String value) {
    this.xml = xml;
    this.encoder = charset.newEncoder();
    this.path = path;
    this.value = value;
  }

  /** Null empties an element, and removes an attribute. */
  static String set(
      String xml, Charset charset, XmlElement tree, FieldPath path, @Nullable Object value) {
    if (value instanceof Map || value instanceof Collection) {
      throw new UnchangeableException("in XML, " + path + " takes one value, not a map or list");
    }
    String text = value == null ? null : Values.text(value);
    if (text != null && text.equals(path.find(tree))) {
      return xml;
    }
    XmlSplice splice = new XmlSplice(xml, charset, path, text);
    splice.set(XmlSpan.root(xml), path.stepsIn(tree));
    return splice.xml;
  }

  private void set(XmlSpan element, List<Object> steps) {
    if (steps.isEmpty() || steps.equals(List.of(XmlElement.TEXT))) {
      setText(element);
      return;
    }
    String name = steps.get(0).toString();
    boolean indexed = steps.size() > 1 && steps.get(1) instanceof Integer;
    int index = indexed ? (Integer) steps.get(1) : 0;
    List<Object> rest = steps.subList(indexed ? 2 : 1, steps.size());
    List<MatchResult> attributes = attributes(element, name);
    List<Integer> children = children(element, name);
    int count = attributes.size() + children.size();
    if (count > 1 && !indexed) {
      throw new UnchangeableException(
          name + " is there " + count + " times; write " + name + "[0] or " + name + "[*]");
    } else if (!(steps.get(0) instanceof String) || index < 0 || index >= Math.max(count, 1)) {
      throw noPlace();
    } else if (count == 0) {
      add(element, name, rest);
    } else if (index >= attributes.size()) {
      set(new XmlSpan(xml, children.get(index - attributes.size())), rest);
    } else if (rest.isEmpty()) {
      setAttribute(attributes.get(index));
    } else {
      throw noPlace();
    }
  }

  private static List<MatchResult> attributes(XmlSpan element, String field) {
    return element.attributes.stream()
        .filter(attribute -> !XmlElement.declaresNamespace(attribute.group(1)))
        .filter(
            attribute ->
                field.equals(XmlElement.ATTRIBUTE + XmlElement.withoutPrefix(attribute.group(1))))
        .collect(Collectors.toList());
  }

  private List<Integer> children(XmlSpan element, String field) {
    return element.children.stream()
        .filter(start -> field.equals(XmlElement.withoutPrefix(XmlSpan.nameAt(xml, start))))
        .collect(Collectors.toList());
  }

  private void setAttribute(MatchResult attribute) {
    if (value == null) {
      replace(attribute.start(), attribute.end(), "");
    } else {
      replace(attribute.start(2), attribute.end(2), quoted(value, attribute.group(2).charAt(0)));
    }
  }

  /** The value takes the place of the first CDATA section, or else of the first text. */
  private void setText(XmlSpan element) {
    if (!element.children.isEmpty()) {
      throw new UnchangeableException(path + " holds elements; set one of them");
    }
    String text = value == null ? "" : value;
    StringBuilder content = new StringBuilder();
    int place = -1;
    boolean inCdata = false;
    for (int at = element.contentStart; at < element.contentEnd; ) {
      boolean markup = xml.charAt(at) == '<';
      int next = markup ? XmlSpan.afterMarkup(xml, at) : xml.indexOf('<', at);
      boolean cdata = xml.startsWith(CDATA, at);
      if (markup && !cdata) {
        content.append(xml, at, next);
      } else if (place < 0 || (cdata && !inCdata)) {
        place = content.length();
        inCdata = cdata;
      }
      at = next;
    }
    content.insert(
        place < 0 ? content.length() : place,
        inCdata && encoder.canEncode(text) && !text.contains("\r")
            ? CDATA + text.replace(CDATA_END, "]]" + CDATA_END + CDATA + ">") + CDATA_END
            : escaped(text, ">\r"));
    if (element.hasEndTag()) {
      replace(element.contentStart, element.contentEnd, content.toString());
    } else if (!text.isEmpty()) {
      open(element, content.toString());
    }
  }

  private void add(XmlSpan parent, String field, List<Object> rest) {
    if (value == null) {
      return;
    }
    boolean attribute = field.startsWith(XmlElement.ATTRIBUTE);
    String name = attribute ? field.substring(XmlElement.ATTRIBUTE.length()) : field;
    if (!NAME.matcher(name).matches()
        || (attribute && (!rest.isEmpty() || XmlElement.declaresNamespace(name)))) {
      throw noPlace();
    }
    if (attribute) {
      replace(
          parent.afterAttributes, parent.afterAttributes, " " + name + "=" + quoted(value, '"'));
    } else {
      int start = addElement(parent, name);
      set(new XmlSpan(xml, start), rest);
    }
  }

  /** Adds an empty last child, indented like the one before it, and gives its start. */
  private int addElement(XmlSpan parent, String name) {
    String prefix = parent.name.substring(0, parent.name.indexOf(':') + 1);
    if (!parent.hasEndTag()) {
      open(parent, "<" + prefix + name + "/>");
      return parent.end - 1;
    }
    if (parent.children.isEmpty()) {
      replace(parent.contentEnd, parent.contentEnd, "<" + prefix + name + "/>");
      return parent.contentEnd;
    }
    int start = parent.children.get(parent.children.size() - 1);
    XmlSpan last = new XmlSpan(xml, start);
    String indent = xml.substring(xml.substring(0, start).stripTrailing().length(), start);
    replace(
        last.end, last.end, indent + "<" + (last.name.contains(":") ? prefix : "") + name + "/>");
    return last.end + indent.length();
  }

  private void open(XmlSpan element, String content) {
    replace(element.end - "/>".length(), element.end, ">" + content + "</" + element.name + ">");
  }

  private String quoted(String text, char quote) {
    return quote + escaped(text, quote + "\t\n\r") + quote;
  }

  private String escaped(String text, String unsafe) {
    StringBuilder escaped = new StringBuilder();
    for (int c : text.codePoints().toArray()) {
      if (c == '&' || c == '<' || unsafe.indexOf(c) >= 0) {
        escaped.append(reference(c));
      } else {
        String character = Character.toString(c);
        escaped.append(encoder.canEncode(character) ? character : reference(c));
      }
    }
    return escaped.toString();
  }

  private static String reference(int c) {
    int named = "&<>\"'".indexOf(c);
    return "&"
        + (named < 0 ? "#" + c : List.of("amp", "lt", "gt", "quot", "apos").get(named))
        + ";";
  }

  private void replace(int start, int end, String text) {
    xml = xml.substring(0, start) + text + xml.substring(end);
  }

  private UnchangeableException noPlace() {
    return new UnchangeableException("the body has no place for " + path);
  }
}
