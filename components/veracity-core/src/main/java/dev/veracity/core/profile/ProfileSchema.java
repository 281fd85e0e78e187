package dev.veracity.core.profile;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import dev.veracity.core.error.Nearest;
import dev.veracity.core.error.UsageException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Checks settings against the JSON Schema. No other class here loads Jackson or the validator. */
final class ProfileSchema {
  private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
  private static final JsonNode RULES = rules();
  private static final JsonSchema SCHEMA =
      JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(RULES);

  /** By the path that the validator reports. */
  private final Map<String, Place> places = new HashMap<>();

  private ProfileSchema() {}

  /** Throws for the first fault. A misspelled key comes first, because it causes others. */
  static void check(Setting profile) {
    ProfileSchema check = new ProfileSchema();
    JsonNode json = check.json("$", new Place("the profile", profile, RULES));
    SCHEMA.validate(json).stream()
        .min(
            Comparator.comparing((ValidationMessage fault) -> !isUnknownKey(fault))
                .thenComparing(fault -> check.placeOf(fault).setting.line()))
        .ifPresent(
            fault -> {
              throw check.placeOf(fault).explain(fault);
            });
  }

  private static boolean isUnknownKey(ValidationMessage fault) {
    return fault.getType().equals("additionalProperties");
  }

  private Place placeOf(ValidationMessage fault) {
    return Objects.requireNonNull(places.get(fault.getPath()), fault.getPath());
  }

  private JsonNode json(String path, Place place) {
    places.put(path, place);
    Setting setting = place.setting;
    switch (setting.kind()) {
      case MAP:
        ObjectNode object = NODES.objectNode();
        setting.members().forEach((k, v) -> object.set(k, json(path + "." + k, place.member(k))));
        return object;
      case LIST:
        ArrayNode array = NODES.arrayNode();
        for (Setting element : setting.elements()) {
          Place entry = new Place("each entry of " + place.name, element, place.rule.path("items"));
          array.add(json(path + "[" + array.size() + "]", entry));
        }
        return array;
      case PLAIN:
        if (setting.text().matches("(?i)true|false")) {
          return NODES.booleanNode(Boolean.parseBoolean(setting.text()));
        }
        return setting.text().matches("-?[0-9]{1,9}")
            ? NODES.numberNode(Integer.parseInt(setting.text()))
            : NODES.textNode(setting.text());
      default:
        return NODES.textNode(setting.text());
    }
  }

  private static JsonNode rules() {
    try {
      return new ObjectMapper().readTree(ProfileSchema.class.getResource("profile.schema.json"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A setting, with the part of the schema that describes it. */
  private static final class Place {
    final String name;
    final Setting setting;
    final JsonNode rule;

    Place(String name, Setting setting, JsonNode rule) {
      this.name = name;
      this.setting = setting;
      this.rule = rule.has("$ref") ? RULES.at(rule.get("$ref").asText().substring(1)) : rule;
    }

    Place member(String key) {
      JsonNode memberRule =
          rule.has("properties")
              ? rule.get("properties").path(key)
              : rule.path("additionalProperties");
      return new Place("'" + key + "'", setting.get(key), memberRule);
    }

    UsageException explain(ValidationMessage fault) {
      List<String> known = new ArrayList<>();
      if (isUnknownKey(fault)) {
        String key = fault.getArguments()[0];
        rule.path("properties").fieldNames().forEachRemaining(known::add);
        return setting.get(key).error("'" + key + "' is not a setting." + choices(key, known));
      }
      String description = rule.path("description").asText();
      if (fault.getType().equals("required")) {
        String key = fault.getArguments()[0];
        return setting.error(
            "'" + key + "' is missing. Write " + name + " as " + description + ".");
      }
      if (description.isEmpty()) {
        rule.path("enum").forEach(value -> known.add(value.asText()));
        return setting.error(
            name + " can't be '" + setting.text() + "'." + choices(setting.text(), known));
      }
      return setting.error(name + " must be " + description + ".");
    }

    private static String choices(String written, List<String> known) {
      return Nearest.hint(written, known) + " Use one of: " + String.join(", ", known) + ".";
    }
  }
}
