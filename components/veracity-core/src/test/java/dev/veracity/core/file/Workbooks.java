package dev.veracity.core.file;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Builds an xlsx file from the XML of its rows. */
final class Workbooks {
  private final List<Object> parts = new ArrayList<>();
  private final StringBuilder sheets = new StringBuilder();
  private final StringBuilder links = new StringBuilder();
  private String properties = "";

  /** A row of texts, with no address. */
  static String row(String... texts) {
    StringBuilder row = new StringBuilder("<row>");
    for (String text : texts) {
      row.append("<c t='inlineStr'><is><t>").append(text).append("</t></is></c>");
    }
    return row + "</row>";
  }

  Workbooks sheet(String name, String rows) {
    return sheet(name, "visible", rows);
  }

  Workbooks sheet(String name, String state, String rows) {
    String id = "s" + parts.size();
    sheets.append(
        String.format("<sheet name='%s' sheetId='9' state='%s' r:id='%s'/>", name, state, id));
    return part(id, "worksheet", "<worksheet><sheetData>" + rows + "</sheetData></worksheet>");
  }

  Workbooks strings(String items) {
    return part("texts", "sharedStrings", "<sst>" + items + "</sst>");
  }

  /** Style 1 gets this format: a built-in one's number after a #, or a code. */
  Workbooks format(String format) {
    boolean builtIn = format.matches("#[1-9][0-9]*");
    return part(
        "styles",
        "styles",
        String.format(
            "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='%s'/></numFmts>"
                + "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs>"
                + "<cellXfs><xf numFmtId='0'/><xf numFmtId='%s'/></cellXfs></styleSheet>",
            format, builtIn ? format.substring(1) : "164"));
  }

  Workbooks from1904() {
    properties = "<workbookPr date1904='1'/>";
    return this;
  }

  byte[] bytes() throws IOException {
    List<Object> all = new ArrayList<>(parts);
    all.addAll(List.of("[Content_Types].xml", "<Types/>"));
    all.addAll(List.of("_rels/.rels", links(link("w", "officeDocument", "/xl/workbook.xml"))));
    all.addAll(List.of("xl/_rels/workbook.xml.rels", links(links.toString())));
    all.add("xl/workbook.xml");
    all.add(
        "<workbook xmlns:r='urn:r'>" + properties + "<sheets>" + sheets + "</sheets></workbook>");
    return Reading.zip(all.toArray());
  }

  static String links(String links) {
    return "<Relationships>" + links + "</Relationships>";
  }

  static String link(String id, String type, String target) {
    return String.format("<Relationship Id='%s' Type='urn:x/%s' Target='%s'/>", id, type, target);
  }

  private Workbooks part(String id, String type, String xml) {
    links.append(link(id, type, id + ".xml"));
    parts.addAll(List.of("xl/" + id + ".xml", xml));
    return this;
  }
}
