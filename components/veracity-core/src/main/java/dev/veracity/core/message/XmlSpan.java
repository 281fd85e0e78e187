package dev.veracity.core.message;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where the parts of one element lie in well-formed XML. The JDK's parsers don't tell. */
final class XmlSpan {
  static final String CDATA = "<![CDATA[";
  static final String CDATA_END = "]]>";

  private static final Pattern NAME = Pattern.compile("[^\\s/>]*+");
  private static final Pattern ATTRIBUTE =
      Pattern.compile("\\s++([^\\s=/>]++)\\s*+=\\s*+(\"[^\"]*+\"|'[^']*+')");

  final String name;

  /** Each from the space before it, with its name as group 1 and its quoted value as group 2. */
  final List<MatchResult> attributes = new ArrayList<>();

  /** Where each child element starts. */
  final List<Integer> children = new ArrayList<>();

  final int afterAttributes;
  final int contentStart;
  final int contentEnd;
  final int end;

  XmlSpan(String xml, int start) {
    name = nameAt(xml, start);
    contentStart = afterMarkup(xml, start);
    int at = start + 1 + name.length();
    Matcher attribute = ATTRIBUTE.matcher(xml);
    for (; attribute.region(at, contentStart).lookingAt(); at = attribute.end()) {
      attributes.add(attribute.toMatchResult());
    }
    afterAttributes = at;
    int tag = contentStart;
    int after = contentStart;
    for (int depth = closesItself(xml, after) ? 0 : 1; depth > 0; ) {
      tag = xml.indexOf('<', after);
      after = afterMarkup(xml, tag);
      if (xml.startsWith("</", tag)) {
        depth--;
      } else if (startsElement(xml, tag)) {
        if (depth == 1) {
          children.add(tag);
        }
        depth += closesItself(xml, after) ? 0 : 1;
      }
    }
    contentEnd = tag;
    end = after;
  }

  static XmlSpan root(String xml) {
    int start = xml.indexOf('<');
    while (!startsElement(xml, start)) {
      start = xml.indexOf('<', afterMarkup(xml, start));
    }
    return new XmlSpan(xml, start);
  }

  boolean hasEndTag() {
    return end > contentStart;
  }

  static String nameAt(String xml, int start) {
    Matcher name = NAME.matcher(xml).region(start + 1, xml.length());
    return name.lookingAt() ? name.group() : "";
  }

  /** After the tag, comment, instruction or CDATA that starts here; the end if it never closes. */
  static int afterMarkup(String xml, int start) {
    if (xml.startsWith("<!--", start)) {
      return after(xml, "-->", start + "<!--".length());
    } else if (xml.startsWith(CDATA, start)) {
      return after(xml, CDATA_END, start);
    } else if (xml.startsWith("<?", start)) {
      return after(xml, "?>", start);
    }
    int at = start;
    while (at < xml.length()) {
      char c = xml.charAt(at++);
      if (c == '>') {
        break;
      } else if (c == '"' || c == '\'') {
        at = after(xml, String.valueOf(c), at);
      }
    }
    return at;
  }

  private static int after(String xml, String closer, int from) {
    int at = xml.indexOf(closer, from);
    return at < 0 ? xml.length() : at + closer.length();
  }

  private static boolean startsElement(String xml, int start) {
    return "!?".indexOf(xml.charAt(start + 1)) < 0;
  }

  private static boolean closesItself(String xml, int afterTag) {
    return xml.charAt(afterTag - 2) == '/';
  }
}
