package dev.veracity.core.message;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.veracity.core.error.UsageException;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/** JSON as plain maps and lists. Unlike Jackson's own trees, they keep each number's spelling. */
public final class Json {
  public static final JsonFactory FACTORY = new JsonFactory();

  /** The deepest nesting of maps and lists that a body may have. */
  public static final int MAX_DEPTH = 200;

  private Json() {}

  /** Reads text that holds exactly one JSON value. */
  @Nullable
  public static Object parse(String text) throws IOException {
    return parse(text, MAX_DEPTH);
  }

  /** Reads what {@link #write} gave, which may hold the deepest body inside maps of its own. */
  @Nullable
  public static Object parseOwn(String text) throws IOException {
    return parse(text, Integer.MAX_VALUE);
  }

  @Nullable
  private static Object parse(String text, int levels) throws IOException {
    try (JsonParser parser = FACTORY.createParser(text)) {
      parser.nextToken();
      Object value = read(parser, levels);
      if (parser.nextToken() != null) {
        throw new JsonParseException(parser, "more text follows the JSON value");
      }
      return value;
    }
  }

  /** Reads text that holds one JSON object. */
  @SuppressWarnings("unchecked")
  public static Map<String, Object> members(String text) {
    Object value;
    try {
      value = parse(text);
    } catch (IOException e) {
      throw new UsageException("This is not JSON: " + e.getMessage(), e);
    }
    if (!(value instanceof Map)) {
      throw new UsageException("This JSON must be an object, in { }.");
    }
    return (Map<String, Object>) value;
  }

  @Nullable
  private static Object read(JsonParser parser, int levelsLeft) throws IOException {
    JsonToken token = parser.currentToken();
    if (token == null || levelsLeft < 0) {
      throw new JsonParseException(
          parser, token == null ? "no JSON value" : "nested deeper than " + MAX_DEPTH + " levels");
    }
    switch (token) {
      case START_OBJECT:
        Map<String, Object> members = new LinkedHashMap<>();
        for (String name; (name = parser.nextFieldName()) != null; ) {
          parser.nextToken();
          members.put(name, read(parser, levelsLeft - 1));
        }
        return members;
      case START_ARRAY:
        List<Object> elements = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          elements.add(read(parser, levelsLeft - 1));
        }
        return elements;
      case VALUE_NUMBER_INT:
      case VALUE_NUMBER_FLOAT:
        return new JsonNumber(parser.getText());
      case VALUE_TRUE:
      case VALUE_FALSE:
        return parser.getBooleanValue();
      case VALUE_NULL:
        return null;
      default:
        return parser.getText();
    }
  }

  public static String write(@Nullable Object value) {
    StringWriter text = new StringWriter();
    try (JsonGenerator generator = FACTORY.createGenerator(text)) {
      write(value, generator);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  /** Writes any value; one that JSON has no type for becomes its {@link Values#text text}. */
  public static void write(@Nullable Object value, JsonGenerator generator) throws IOException {
    if (value == null) {
      generator.writeNull();
    } else if (value instanceof String) {
      generator.writeString((String) value);
    } else if (value instanceof Boolean) {
      generator.writeBoolean((Boolean) value);
    } else if (value instanceof Number && isFinite((Number) value)) {
      generator.writeNumber(Values.text(value));
    } else if (value instanceof Map) {
      generator.writeStartObject();
      for (Map.Entry<?, ?> member : ((Map<?, ?>) value).entrySet()) {
        generator.writeFieldName(String.valueOf(member.getKey()));
        write(member.getValue(), generator);
      }
      generator.writeEndObject();
    } else if (value instanceof Collection) {
      generator.writeStartArray();
      for (Object element : (Collection<?>) value) {
        write(element, generator);
      }
      generator.writeEndArray();
    } else {
      generator.writeString(Values.text(value));
    }
  }

  private static boolean isFinite(Number number) {
    return !(number instanceof Double || number instanceof Float)
        || Double.isFinite(number.doubleValue());
  }
}
