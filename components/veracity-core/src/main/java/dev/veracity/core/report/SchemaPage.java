package dev.veracity.core.report;

import static dev.veracity.core.report.Html.el;
import static java.util.stream.Collectors.toList;

import dev.veracity.core.profile.Profile;
import dev.veracity.core.schema.Description;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javax.annotation.Nullable;

/** A profile's rules as a page, for those who send the data. */
public final class SchemaPage {
  private SchemaPage() {}

  /** With a type's name, it leaves out the other types. */
  public static String of(Profile profile, @Nullable String typeName) {
    Map<?, ?> rules = Description.of(profile, typeName);
    return Html.page(
        "Data rules: " + profile.name(),
        el("p.muted", "Transforms run first, then the fields' rules, and then the checks."),
        each(rules, "types", SchemaPage::type),
        settings("Settings of the profile", rules));
  }

  private static List<Object> type(Map<?, ?> type) {
    String name = text(type, "name");
    return List.of(
        section(
            "Fields of " + name,
            List.of("Field", "Type", "Value", "Rules"),
            each(type, "fields", SchemaPage::field)),
        section(
            "Transforms of " + name,
            List.of("Field", "Is set to", "Phase"),
            each(type, "transforms", SchemaPage::transform)),
        section(
            "Checks of " + name,
            List.of("Code", "Field", "Expects", "Error", "Phase"),
            each(type, "checks", SchemaPage::check)),
        settings("Settings of " + name, type));
  }

  private static List<Object> field(Map<?, ?> field) {
    return List.of(
        List.of(el("strong", text(field, "name")), wrapped("span.tag", field, "tags")),
        text(field, "type"),
        Boolean.TRUE.equals(field.get("required")) ? "Required" : el("span.muted", "Optional"),
        wrapped("div", field, "rules"));
  }

  private static List<Object> transform(Map<?, ?> transform) {
    return List.of(
        text(transform, "set"), el("code", text(transform, "to")), text(transform, "phase"));
  }

  private static List<Object> check(Map<?, ?> check) {
    return List.of(
        el("code", text(check, "code")),
        text(check, "field"),
        el("code", text(check, "expect")),
        text(check, "message"),
        text(check, "phase"));
  }

  private static Object settings(String title, Map<?, ?> owner) {
    return section(
        title,
        List.of("Setting", "Value"),
        each(owner, "settings", one -> List.of(text(one, "name"), wrapped("div", one, "lines"))));
  }

  private static Object section(String title, List<String> columns, List<List<Object>> rows) {
    return rows.isEmpty() ? "" : el("section", el("h2", title), Html.table(columns, rows));
  }

  private static List<List<Object>> each(
      Map<?, ?> owner, String name, Function<Map<?, ?>, List<Object>> parts) {
    return list(owner, name).stream().map(one -> parts.apply((Map<?, ?>) one)).collect(toList());
  }

  private static List<Html> wrapped(String selector, Map<?, ?> owner, String name) {
    return list(owner, name).stream().map(text -> el(selector, text)).collect(toList());
  }

  private static List<?> list(Map<?, ?> owner, String name) {
    return (List<?>) Objects.requireNonNull(owner.get(name));
  }

  private static String text(Map<?, ?> owner, String name) {
    return Objects.toString(owner.get(name), "");
  }
}
