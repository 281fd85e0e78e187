package dev.veracity.core.profile;

import static com.networknt.schema.ValidatorTypeCode.ADDITIONAL_PROPERTIES;
import static com.networknt.schema.ValidatorTypeCode.PATTERN;
import static com.networknt.schema.ValidatorTypeCode.PATTERN_PROPERTIES;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.re2j.Pattern;
import com.networknt.schema.AbstractJsonValidator;
import com.networknt.schema.AbstractKeyword;
import com.networknt.schema.JsonMetaSchema;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaException;
import com.networknt.schema.JsonValidator;
import com.networknt.schema.ValidationContext;
import com.networknt.schema.ValidationMessage;
import com.networknt.schema.ValidatorTypeCode;
import dev.veracity.core.error.UsageException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** The JSON Schema keywords that run a profile's patterns. The library's own would backtrack. */
final class LinearKeywords {
  private LinearKeywords() {}

  static JsonMetaSchema in(JsonMetaSchema draft) {
    return JsonMetaSchema.builder(draft.getUri(), draft)
        .addKeyword(new Linear(PATTERN))
        .addKeyword(new Linear(PATTERN_PROPERTIES))
        .addKeyword(new Linear(ADDITIONAL_PROPERTIES))
        .build();
  }

  private static Predicate<String> finder(String text) {
    try {
      Pattern pattern = Field.compile(text);
      return value -> pattern.matcher(value).find();
    } catch (UsageException e) {
      throw new JsonSchemaException(String.valueOf(e.getMessage()).replaceFirst("\\.$", ""));
    }
  }

  private static final class Linear extends AbstractKeyword {
    private final ValidatorTypeCode keyword;

    Linear(ValidatorTypeCode keyword) {
      super(keyword.getValue());
      this.keyword = keyword;
    }

    @Override
    public JsonValidator newValidator(
        String path, JsonNode rule, JsonSchema parent, ValidationContext context) throws Exception {
      if (keyword == PATTERN) {
        return new Text(finder(rule.asText()));
      }
      JsonNode patterns = parent.getSchemaNode().path(PATTERN_PROPERTIES.getValue());
      if (keyword == ADDITIONAL_PROPERTIES && patterns.size() == 0) {
        return keyword.newValidator(path, rule, parent, context);
      }
      Map<Predicate<String>, JsonNode> rules = new LinkedHashMap<>();
      patterns.fields().forEachRemaining(one -> rules.put(finder(one.getKey()), one.getValue()));
      if (keyword == ADDITIONAL_PROPERTIES) {
        JsonNode named = parent.getSchemaNode().path("properties");
        List<Predicate<String>> matched = new ArrayList<>(rules.keySet());
        rules.clear();
        rules.put(name -> !named.has(name) && matched.stream().noneMatch(p -> p.test(name)), rule);
      }
      Map<Predicate<String>, JsonSchema> schemas = new LinkedHashMap<>();
      rules.forEach(
          (names, schema) ->
              schemas.put(
                  names, new JsonSchema(context, path, parent.getCurrentUri(), schema, parent)));
      return new Members(keyword, schemas);
    }
  }

  private static final class Text extends AbstractJsonValidator {
    private final Predicate<String> pattern;

    Text(Predicate<String> pattern) {
      super(PATTERN.getValue());
      this.pattern = pattern;
    }

    @Override
    public Set<ValidationMessage> validate(JsonNode value, JsonNode root, String at) {
      return !value.isTextual() || pattern.test(value.asText()) ? pass() : fail(PATTERN, at, "");
    }

    @Override
    public void preloadJsonSchema() {}
  }

  /** Checks each member of an object against the schemas that its name calls for. */
  private static final class Members extends AbstractJsonValidator {
    private final ValidatorTypeCode keyword;
    private final Map<Predicate<String>, JsonSchema> schemas;

    Members(ValidatorTypeCode keyword, Map<Predicate<String>, JsonSchema> schemas) {
      super(keyword.getValue());
      this.keyword = keyword;
      this.schemas = schemas;
    }

    @Override
    public Set<ValidationMessage> validate(JsonNode value, JsonNode root, String at) {
      Set<ValidationMessage> faults = new HashSet<>();
      schemas.forEach(
          (names, schema) -> {
            boolean forbidden = !schema.getSchemaNode().asBoolean(true);
            for (String name : (Iterable<String>) value::fieldNames) {
              if (names.test(name)) {
                faults.addAll(
                    forbidden
                        ? fail(keyword, at, "")
                        : schema.validate(value.get(name), root, at + "." + name));
              }
            }
          });
      return faults;
    }

    @Override
    public void preloadJsonSchema() {
      schemas.values().forEach(JsonSchema::initializeValidators);
    }
  }
}
