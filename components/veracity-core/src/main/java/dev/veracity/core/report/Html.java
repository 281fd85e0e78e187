package dev.veracity.core.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/** A piece of a page. Anything else that is put in one is escaped, so text stays text. */
final class Html {
  private final String markup;

  private Html(String markup) {
    this.markup = markup;
  }

  /** The selector is a tag, perhaps with a class as in {@code td.number}. Lists are flattened. */
  static Html el(String selector, Object... children) {
    String[] parts = selector.split("\\.", 2);
    String classes = parts.length == 1 ? "" : " class=\"" + parts[1].replace('.', ' ') + "\"";
    return new Html(
        "<" + parts[0] + classes + ">" + markupOf(Arrays.asList(children)) + "</" + parts[0] + ">");
  }

  /** A title that starts with {@code #} is that of a column of numbers. Empty with no rows. */
  static Html table(List<String> titles, List<? extends List<?>> rows) {
    if (rows.isEmpty()) {
      return new Html("");
    }
    List<String> shown =
        titles.stream().map(title -> title.replace("#", "")).collect(Collectors.toList());
    return el(
        "div.scroll",
        el(
            "table",
            el("thead", row("th", titles, shown)),
            el("tbody", rows.stream().map(cells -> row("td", titles, cells)).toArray())));
  }

  /** A whole document, which needs no other file and runs no script. */
  static String page(String title, Object... body) {
    return "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\n"
        + "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        + "<meta http-equiv=\"Content-Security-Policy\""
        + " content=\"default-src 'none'; style-src 'unsafe-inline'\">\n"
        + el("title", title).markup
        + "\n<style>\n"
        + style()
        + "</style></head>\n"
        + el("body", el("main", el("h1", title), Arrays.asList(body))).markup
        + "\n</html>\n";
  }

  private static Html row(String tag, List<String> titles, List<?> cells) {
    Object[] row = new Object[cells.size()];
    Arrays.setAll(
        row, i -> el(tag + (titles.get(i).startsWith("#") ? ".number" : ""), cells.get(i)));
    return new Html(el("tr", row).markup + "\n");
  }

  private static String markupOf(Object child) {
    if (child instanceof Html) {
      return ((Html) child).markup;
    }
    if (child instanceof Collection) {
      return ((Collection<?>) child).stream().map(Html::markupOf).collect(Collectors.joining());
    }
    // Text is only ever put between tags, never in an attribute.
    return String.valueOf(child).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }

  private static String style() {
    try (InputStream css = Html.class.getResourceAsStream("page.css")) {
      return new String(css.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
