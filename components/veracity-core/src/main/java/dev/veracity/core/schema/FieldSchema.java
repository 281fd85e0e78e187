package dev.veracity.core.schema;

import static java.util.stream.Collectors.toList;

import dev.veracity.core.message.Json;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.FieldType;
import dev.veracity.core.profile.ValueSchema;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** One field as JSON Schema. What has no keyword is said only in its description. */
final class FieldSchema {
  private static final String NOT_BLANK = "\\S";
  private static final String GUID = "^\\{?[0-9a-fA-F]{8}(-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}\\}?$";
  private static final String ISO_DATE = "^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ][0-9].*)?$";
  // Flags, named groups and classes that JavaScript's patterns lack, or read differently.
  private static final Pattern ONLY_RE2 = Pattern.compile("\\(\\?[^:]|\\[:|\\\\[pPQAzC]|\\\\x\\{");

  private static final Pattern OWN_ROOT = Pattern.compile("\"\\$(ref|id|schema)\"");

  private FieldSchema() {}

  static Map<String, Object> of(Field field, List<String> rules) {
    Map<String, Object> schema = new LinkedHashMap<>();
    List<String> words = new ArrayList<>(List.of(field.type().toString()));
    words.addAll(rules);
    schema.put("description", String.join("; ", words));
    Map<String, Object> value =
        field.json() ? json(field) : field.type().isNumber() ? number(field) : other(field);
    if (field.allowEmpty()) {
      schema.put("anyOf", List.of(value, Map.of("enum", Arrays.asList(null, ""))));
    } else {
      schema.putAll(value);
    }
    return schema;
  }

  /** JSON may come as text, or as it is. */
  private static Map<String, Object> json(Field field) {
    Map<String, Object> text = other(field);
    text.put("contentMediaType", "application/json");
    ValueSchema declared = field.jsonSchema();
    // Its references and its draft would mean something else inside another schema.
    boolean movable = declared != null && !OWN_ROOT.matcher(declared.text()).find();
    List<Object> nested = new ArrayList<>();
    nested.add(Map.of("type", List.of("object", "array", "number", "boolean")));
    if (declared != null && movable) {
      nested.add(Json.members(declared.text()));
    }
    return Map.of("anyOf", List.of(text, Map.of("allOf", nested)));
  }

  private static Map<String, Object> number(Field field) {
    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("type", field.type().isWhole() ? "integer" : "number");
    if (field.type() == FieldType.INTEGER) {
      schema.put("minimum", Integer.MIN_VALUE);
      schema.put("maximum", Integer.MAX_VALUE);
    }
    if (!field.numberRange().minText().isEmpty()) {
      schema.put("minimum", new BigDecimal(field.numberRange().minText()));
    }
    if (!field.numberRange().maxText().isEmpty()) {
      schema.put("maximum", new BigDecimal(field.numberRange().maxText()));
    }
    if (!field.values().isEmpty()) {
      schema.put("enum", field.values().stream().map(BigDecimal::new).distinct().collect(toList()));
    }
    return schema;
  }

  private static Map<String, Object> other(Field field) {
    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("type", field.type() == FieldType.BOOLEAN ? "boolean" : "string");
    switch (field.type()) {
      case BOOLEAN:
        break;
      case GUID:
        schema.put("pattern", GUID);
        break;
      case DATE_TIME:
        // The format date-time would demand both a time and an offset.
        schema.put("pattern", field.dates().format() == null ? ISO_DATE : NOT_BLANK);
        break;
      case SHORT_TEXT:
      case LONG_TEXT:
        addText(field, schema);
        break;
      default:
        schema.put("minLength", 1);
        schema.put("contentEncoding", "base64");
    }
    return schema;
  }

  private static void addText(Field field, Map<String, Object> schema) {
    if (!field.values().isEmpty()) {
      schema.put("enum", field.values().stream().distinct().collect(toList()));
    }
    schema.put("minLength", 1);
    if (field.length() != null) {
      schema.put("maxLength", field.length());
    } else if (field.type() == FieldType.SHORT_TEXT) {
      schema.put("maxLength", FieldType.SHORT_TEXT_LENGTH);
    }
    String pattern = field.pattern() == null ? null : field.pattern().pattern();
    if (pattern != null && !ONLY_RE2.matcher(pattern).find()) {
      schema.put("pattern", "^(?:" + pattern + ")$");
    }
  }
}
