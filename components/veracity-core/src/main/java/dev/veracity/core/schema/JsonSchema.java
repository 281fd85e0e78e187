package dev.veracity.core.schema;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.annotation.Nullable;

/** A profile as JSON Schema, draft 7: what a good record looks like in JSON's own types. */
public final class JsonSchema {
  private static final int MAX_INDEX = 1000;

  private JsonSchema() {}

  /** Of one type, or with no name of them all. */
  public static Map<String, Object> of(Profile profile, @Nullable String typeName) {
    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("$schema", "http://json-schema.org/draft-07/schema#");
    if (profile.types().isEmpty()) {
      throw new UsageException(
          "The profile "
              + profile.name()
              + " has no types, and so no schema. Draft one with infer.");
    }
    if (typeName != null || profile.types().size() == 1) {
      schema.putAll(of(profile, Objects.requireNonNull(profile.typeOrOnly(typeName))));
      return schema;
    }
    List<Object> choices = new ArrayList<>();
    Map<String, Object> definitions = new LinkedHashMap<>();
    for (RecordType type : profile.types().values()) {
      definitions.put(type.name(), of(profile, type));
      String pointer = URLEncoder.encode(type.name(), StandardCharsets.UTF_8);
      choices.add(Map.of("$ref", "#/definitions/" + pointer));
    }
    schema.put("title", profile.name());
    schema.put("anyOf", choices);
    schema.put("definitions", definitions);
    return schema;
  }

  private static Map<String, Object> of(Profile profile, RecordType type) {
    Node root = new Node();
    for (Field field : type.fields()) {
      root.add(steps(field), field, Wording.rules(field, profile.settings(type, field)));
    }
    Map<String, Object> schema = new LinkedHashMap<>();
    schema.put("title", profile.name() + ": " + type.name());
    List<String> notes = new ArrayList<>();
    if (!type.transforms().isEmpty()) {
      notes.add("It describes a record after the profile's transforms.");
    }
    type.checks().forEach(check -> notes.add("Also required: " + check.expect().text() + "."));
    type.references()
        .forEach(reference -> notes.add("Also required: " + Wording.of(reference) + "."));
    if (!notes.isEmpty()) {
      schema.put("description", String.join(" ", notes));
    }
    schema.putAll(root.toMap());
    return schema;
  }

  /** A name such as {@code No.} is one column, and keeps its dot. */
  private static List<Object> steps(Field field) {
    List<Object> steps = field.path().steps();
    return steps.size() == 1 && steps.get(0) instanceof String ? List.of(field.name()) : steps;
  }

  /** A place in a record, with what is declared at it and below it. */
  private static final class Node {
    private final Map<Object, Node> children = new LinkedHashMap<>();
    private final Map<String, Object> own = new LinkedHashMap<>();
    private boolean required;

    void add(List<Object> steps, Field field, List<String> rules) {
      required |= !field.allowEmpty();
      if (steps.isEmpty()) {
        own.putAll(FieldSchema.of(field, rules));
      } else {
        children
            .computeIfAbsent(steps.get(0), step -> new Node())
            .add(steps.subList(1, steps.size()), field, rules);
      }
    }

    Map<String, Object> toMap() {
      if (children.isEmpty()) {
        return own;
      }
      String type = children.keySet().iterator().next() instanceof String ? "object" : "array";
      Map<String, Object> schema = new LinkedHashMap<>();
      schema.put("type", required ? type : List.of(type, "null"));
      Map<Object, Object> properties = new LinkedHashMap<>();
      List<Object> needed = new ArrayList<>();
      List<Object> positions = new ArrayList<>();
      children.forEach(
          (step, child) -> {
            if (step instanceof String) {
              properties.put(step, child.toMap());
              needed.addAll(child.required ? List.of(step) : List.of());
            } else if (step.equals(FieldPath.EACH)) {
              schema.put("items", child.toMap());
            } else if ((Integer) step < MAX_INDEX) {
              positions.add(child.at((Integer) step));
            }
          });
      if (!needed.isEmpty()) {
        schema.put("required", needed);
      }
      if (!properties.isEmpty()) {
        schema.put("properties", properties);
      }
      if (!positions.isEmpty()) {
        schema.put("allOf", positions);
      }
      return schema;
    }

    private Map<String, Object> at(int index) {
      List<Object> items = new ArrayList<>(Collections.nCopies(index, Map.of()));
      items.add(toMap());
      return new TreeMap<>(Map.of("items", items, "minItems", required ? index + 1 : 0));
    }
  }
}
