package dev.veracity.core.message;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/** Sets one field in JSON text and leaves every other character where it was. */
final class JsonSplice {
  private JsonSplice() {}

  /** A space for a byte order mark: JSON allows that, and every offset stays true. */
  static String blankBom(String json) {
    return json.startsWith("\uFEFF") ? " " + json.substring(1) : json;
  }

  static String set(String json, Object tree, FieldPath path, @Nullable Object value) {
    List<Object> steps = path.stepsIn(tree);
    Object node = tree;
    int start = 0;
    int end = json.length();
    for (int i = 0; i < steps.size(); i++) {
      Object step = steps.get(i);
      int[] span = node == null ? null : span(json, start, end, step);
      if (span == null) {
        Object filled = ValueBody.set(node, path, steps.subList(i, steps.size()), value);
        if (!(node instanceof Map && filled instanceof Map)) {
          return json.substring(0, start) + Json.write(filled) + json.substring(end);
        }
        String member = Json.write(step) + ":" + Json.write(((Map<?, ?>) filled).get(step));
        int after = json.substring(0, json.lastIndexOf('}', end - 1)).stripTrailing().length();
        String comma = ((Map<?, ?>) node).isEmpty() ? "" : ",";
        return json.substring(0, after) + comma + member + json.substring(after);
      }
      node =
          node instanceof Map ? ((Map<?, ?>) node).get(step) : ((List<?>) node).get((Integer) step);
      start = span[0];
      end = span[1];
    }
    return json.substring(0, start) + Json.write(value) + json.substring(end);
  }

  /** Replaces values that the text has, none of which is a map or a list. */
  static String replace(String json, Object tree, Map<FieldPath, Object> values) {
    Map<List<Object>, Object> bySteps = new HashMap<>();
    values.forEach((path, value) -> bySteps.put(path.stepsIn(tree), value));
    // Of two members with one name, the last counts.
    Map<List<Object>, int[]> spans = new LinkedHashMap<>();
    try (JsonParser parser = Json.FACTORY.createParser(blankBom(json).toCharArray())) {
      while (parser.nextToken() != null) {
        if (parser.currentToken().isScalarValue()) {
          List<Object> steps = stepsTo(parser.getParsingContext());
          if (bySteps.containsKey(steps)) {
            spans.remove(steps);
            spans.put(steps, skipValue(parser));
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    StringBuilder changed = new StringBuilder();
    int copied = 0;
    for (Map.Entry<List<Object>, int[]> span : spans.entrySet()) {
      changed
          .append(json, copied, span.getValue()[0])
          .append(Json.write(bySteps.get(span.getKey())));
      copied = span.getValue()[1];
    }
    return changed.append(json, copied, json.length()).toString();
  }

  private static List<Object> stepsTo(JsonStreamContext place) {
    List<Object> steps = new ArrayList<>();
    for (JsonStreamContext at = place; !at.inRoot(); at = at.getParent()) {
      steps.add(0, at.inArray() ? (Object) at.getCurrentIndex() : at.getCurrentName());
    }
    return steps;
  }

  /** Where the value that the parser has come to starts and ends. */
  private static int[] skipValue(JsonParser parser) throws IOException {
    int from = (int) parser.getTokenLocation().getCharOffset();
    JsonToken token = parser.currentToken();
    parser.skipChildren().finishToken();
    int to =
        token.isStructStart() || token == JsonToken.VALUE_STRING
            ? (int) parser.getCurrentLocation().getCharOffset()
            : from + parser.getTextLength();
    return new int[] {from, to};
  }

  /** Where a member or element of the value in this range starts and ends; the last one counts. */
  @Nullable
  private static int[] span(String json, int start, int end, Object step) {
    char[] range = blankBom(json.substring(start, end)).toCharArray();
    try (JsonParser parser = Json.FACTORY.createParser(range)) {
      if (!parser.nextToken().isStructStart()) {
        return null;
      }
      int[] span = null;
      for (int index = 0; !parser.nextValue().isStructEnd(); index++) {
        String name = parser.currentName();
        int[] here = skipValue(parser);
        if (step.equals(name == null ? (Object) index : name)) {
          span = new int[] {start + here[0], start + here[1]};
        }
      }
      return span;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
