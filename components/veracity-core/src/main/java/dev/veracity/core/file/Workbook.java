package dev.veracity.core.file;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;

/**
 * Finds the sheets of an xlsx file and reads each as a table. The parts are streamed here because
 * fastexcel gives the formats that tell a date from a number only with the whole file in the heap,
 * and takes the dates of an Excel workbook that counts from 1904 for four years earlier.
 */
final class Workbook {
  /** The entries of the workbook's zip, under the checks and limits of any archive. */
  interface Parts {
    /** The workbook's name in messages. */
    String place();

    /** A fault is reported at the file's name followed by {@code place}. */
    void read(String name, String place, PartReader reader) throws IOException;

    void countUnpacked(int bytes);
  }

  interface PartReader {
    void read(InputStream part) throws IOException;
  }

  interface Tables {
    void read(String name, Trailer.Table table) throws IOException;
  }

  private static final int MAX_NAME = 1000;

  private final Parts parts;
  private final Layout layout;
  private final List<Sheet> sheets = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private SharedStrings strings = SharedStrings.NONE;
  private List<CellFormat> formats = List.of();
  private boolean from1904;
  private boolean foundTable;

  private Workbook(Parts parts, Layout layout) {
    this.parts = parts;
    this.layout = layout;
  }

  /** Returns what to tell of the sheets that were passed over. */
  static List<String> read(Parts parts, Layout layout, Tables tables) throws IOException {
    Workbook workbook = new Workbook(parts, layout);
    workbook.open();
    workbook.readSheets(tables);
    return layout.settings().sheet() == null ? workbook.remarks() : List.of();
  }

  private List<String> remarks() {
    List<String> hidden =
        sheets.stream()
            .filter(sheet -> !sheet.visible)
            .map(sheet -> sheet.name)
            .collect(Collectors.toList());
    List<String> remarks = new ArrayList<>();
    if (!hidden.isEmpty()) {
      remarks.add(remark(hidden, "hidden"));
    }
    if (!notes.isEmpty()) {
      remarks.add(remark(notes, "taken for notes"));
    }
    return remarks;
  }

  private String remark(List<String> names, String why) {
    boolean one = names.size() == 1;
    return parts.place()
        + (one ? ": the sheet " : ": the sheets ")
        + Names.quote(names)
        + (one ? " was " : " were ")
        + why
        + ", and not read.";
  }

  private void open() throws IOException {
    String main =
        linksOf("").values().stream()
            .filter(link -> link.type.equals("officeDocument"))
            .map(link -> link.part)
            .findFirst()
            .orElse("");
    if (!main.endsWith(".xml") || main.startsWith("word/") || main.startsWith("ppt/")) {
      throw new WorkbookFault(
          "this is a binary workbook (xlsb) or another Office document, which Veracity does not"
              + " read. "
              + Signature.FIX);
    }
    Map<String, Link> links = linksOf(main);
    parts.read(main, "", part -> listSheets(new Xml(part), links));
    for (Link link : links.values()) {
      if (link.type.equals("sharedStrings")) {
        parts.read(link.part, "", part -> strings = SharedStrings.read(new Xml(part)));
      } else if (link.type.equals("styles")) {
        parts.read(link.part, "", part -> formats = CellFormat.read(new Xml(part)));
      }
    }
  }

  private void listSheets(Xml xml, Map<String, Link> links) throws IOException {
    while (xml.nextIn(0)) {
      if (xml.is("workbookPr")) {
        from1904 |= xml.attribute("date1904").matches("1|true");
      } else if (xml.is("sheet")) {
        Link link = links.remove(xml.attribute("id"));
        if (link == null) {
          throw WorkbookFault.damaged();
        } else if (link.type.equals("worksheet")) {
          boolean visible = xml.attribute("state").matches("|visible");
          sheets.add(new Sheet(shortAttribute(xml, "name"), link.part, visible));
        }
      }
    }
  }

  private void readSheets(Tables tables) throws IOException {
    String wanted = layout.settings().sheet();
    List<Sheet> chosen =
        sheets.stream()
            .filter(sheet -> wanted == null ? sheet.visible : wanted.equalsIgnoreCase(sheet.name))
            .collect(Collectors.toList());
    if (chosen.isEmpty()) {
      throw noSheet(wanted == null ? "is visible" : "is named " + Names.quote(wanted));
    }
    for (Sheet sheet : chosen) {
      parts.read(
          sheet.part,
          ", sheet " + Names.quote(sheet.name),
          part -> {
            SheetScanner scanner =
                new SheetScanner(new Xml(part), strings, formats, from1904, parts::countUnpacked);
            SheetTable table = new SheetTable(scanner, layout);
            if (chosen.size() > 1 && (table.isEmpty() || table.isNotes())) {
              if (!table.isEmpty()) {
                notes.add(sheet.name);
              }
            } else {
              foundTable = true;
              tables.read(sheet.name, table::read);
            }
          });
    }
    if (!foundTable && (!notes.isEmpty() || layout.settings().trailer() != null)) {
      throw noSheet("has the profile's columns");
    }
  }

  private WorkbookFault noSheet(String what) {
    return new WorkbookFault(
        "no sheet "
            + what
            + ". Set 'sheet' in the type's 'file' settings to the one to read: "
            + Names.quote(sheets.stream().map(sheet -> sheet.name).collect(Collectors.toList()))
            + ".");
  }

  /** By their ids. The package itself is the part with no name. */
  private Map<String, Link> linksOf(String source) throws IOException {
    String folder = source.substring(0, source.lastIndexOf('/') + 1);
    Map<String, Link> links = new HashMap<>();
    parts.read(
        folder + "_rels/" + source.substring(folder.length()) + ".rels",
        "",
        part -> {
          for (Xml xml = new Xml(part); xml.nextIn(0); ) {
            String target = shortAttribute(xml, "Target");
            String path = target.startsWith("/") ? target.substring(1) : folder + target;
            String type = shortAttribute(xml, "Type");
            links.put(
                shortAttribute(xml, "Id"),
                new Link(
                    type.substring(type.lastIndexOf('/') + 1),
                    Objects.toString(FilenameUtils.normalize(path, true), "")));
            if (links.size() > Unpacker.MAX_ENTRIES) {
              throw WorkbookFault.damaged();
            }
          }
        });
    return links;
  }

  private static String shortAttribute(Xml xml, String name) throws WorkbookFault {
    String value = xml.attribute(name);
    if (value.length() > MAX_NAME) {
      throw WorkbookFault.damaged();
    }
    return value;
  }

  private static final class Link {
    final String type;
    final String part;

    Link(String type, String part) {
      this.type = type;
      this.part = part;
    }
  }

  private static final class Sheet {
    final String name;
    final String part;
    final boolean visible;

    Sheet(String name, String part, boolean visible) {
      this.name = name;
      this.part = part;
      this.visible = visible;
    }
  }
}
