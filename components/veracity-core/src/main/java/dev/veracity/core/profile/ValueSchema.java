package dev.veracity.core.profile;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.networknt.schema.JsonMetaSchema;
import com.networknt.schema.JsonSchema;
import com.networknt.schema.JsonSchemaException;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.SpecVersionDetector;
import com.networknt.schema.ValidationMessage;
import dev.veracity.core.message.Json;
import dev.veracity.core.message.JsonNumber;
import java.io.IOException;
import java.net.URI;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** The JSON Schema of a field's values. It is whole in the profile: nothing is ever fetched. */
public final class ValueSchema {
  private static final ObjectMapper MAPPER =
      new ObjectMapper().enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS);
  private static final List<String> SCHEMES =
      List.of("http", "https", "ftp", "file", "jar", "classpath", "resource");
  private static final List<JsonMetaSchema> DRAFTS =
      List.of(
          LinearKeywords.in(JsonMetaSchema.getV4()),
          LinearKeywords.in(JsonMetaSchema.getV6()),
          LinearKeywords.in(JsonMetaSchema.getV7()),
          LinearKeywords.in(JsonMetaSchema.getV201909()));
  private static final Pattern MEMBER = Pattern.compile("\\.([^.\\[]*+)([^.]*+)");
  private static final String NUMBER = "-?(0|[1-9][0-9]*)(\\.[0-9]+)?([eE][-+]?[0-9]+)?";

  private final String text;
  private final JsonSchema schema;
  private final Set<String> names = new HashSet<>();

  ValueSchema(Setting setting) {
    text = setting.kind() == Setting.Kind.MAP ? Json.write(tree(setting)) : setting.text();
    try {
      JsonNode root = MAPPER.readTree(text);
      if (!root.isObject()) {
        throw setting.error("jsonSchema must be a schema, such as {type: object}, not its name.");
      }
      for (JsonNode ref : root.findValues("$ref")) {
        requireInside(ref, root, setting);
      }
      root.findValues("properties").forEach(this::noteNames);
      schema = factoryFor(root).getSchema(root);
      // The library reads a schema on first use, and its faults should show now.
      schema.initializeValidators();
      schema.validate(MAPPER.createObjectNode());
    } catch (JsonProcessingException e) {
      throw setting.error("jsonSchema is not JSON: " + e.getOriginalMessage() + ".");
    } catch (JsonSchemaException | IllegalArgumentException e) {
      throw setting.error("jsonSchema is not a JSON Schema: " + e.getMessage() + ".");
    } catch (StackOverflowError e) {
      throw setting.error("jsonSchema has a $ref that leads only to itself. Remove it.");
    }
  }

  private void noteNames(JsonNode properties) {
    properties.fieldNames().forEachRemaining(names::add);
    properties.forEach(member -> member.findValues("properties").forEach(this::noteNames));
  }

  /** The schema as JSON. */
  public String text() {
    return text;
  }

  /** The first place and keyword that this JSON breaks, or null. It quotes no value. */
  @Nullable
  public String faultOf(String json) {
    try {
      return schema.validate(MAPPER.readTree(json)).stream()
          .map(this::describe)
          .min(Comparator.naturalOrder())
          .orElse(null);
    } catch (JsonProcessingException
        | JsonSchemaException
        | ArithmeticException
        | StackOverflowError e) {
      return "it is too large or intricate to check";
    }
  }

  private String describe(ValidationMessage fault) {
    String place = MEMBER.matcher(fault.getPath()).replaceAll(this::shown);
    return fault.getType().equals("required")
        ? place + " lacks " + fault.getArguments()[0]
        : place + " breaks '" + fault.getType() + "'";
  }

  /** A name that the schema does not have is data, such as the phone number that keys a map. */
  private String shown(MatchResult member) {
    boolean known = names.contains(member.group(1)) && member.group(2).matches("[\\[\\]0-9]*");
    return known ? "$0" : ".*";
  }

  private static void requireInside(JsonNode ref, JsonNode root, Setting setting) {
    String target = ref.asText();
    boolean pointer = target.equals("#") || target.startsWith("#/");
    if (ref.isTextual()
        && (!pointer || root.at(URI.create(target).getFragment()).isMissingNode())) {
      throw setting.error(
          "the $ref '"
              + target
              + "' is not in this jsonSchema, and none is fetched. Put that schema under"
              + " definitions, and refer to it as '#/definitions/NAME'.");
    }
  }

  private static JsonSchemaFactory factoryFor(JsonNode root) {
    SpecVersion.VersionFlag version =
        root.has("$schema") ? SpecVersionDetector.detect(root) : SpecVersion.VersionFlag.V7;
    return JsonSchemaFactory.builder(JsonSchemaFactory.getInstance(version))
        .addMetaSchemas(DRAFTS)
        .uriFetcher(
            uri -> {
              throw new IOException("schemas are never fetched");
            },
            SCHEMES)
        .build();
  }

  @Nullable
  private static Object tree(Setting setting) {
    String written = setting.text();
    switch (setting.kind()) {
      case MAP:
        Map<String, Object> members = new LinkedHashMap<>();
        setting.members().forEach((name, member) -> members.put(name, tree(member)));
        return members;
      case LIST:
        return setting.elements().stream().map(ValueSchema::tree).collect(Collectors.toList());
      case PLAIN:
        if (written.equals("true") || written.equals("false")) {
          return Boolean.valueOf(written);
        }
        return written.equals("null")
            ? null
            : written.matches(NUMBER) ? new JsonNumber(written) : written;
      default:
        return written;
    }
  }
}
