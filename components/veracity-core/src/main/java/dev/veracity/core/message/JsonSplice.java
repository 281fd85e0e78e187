package dev.veracity.core.message;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.UncheckedIOException;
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
        int from = (int) parser.getTokenLocation().getCharOffset();
        JsonToken token = parser.currentToken();
        parser.skipChildren().finishToken();
        int to =
            token.isStructStart() || token == JsonToken.VALUE_STRING
                ? (int) parser.getCurrentLocation().getCharOffset()
                : from + parser.getTextLength();
        if (step.equals(name == null ? (Object) index : name)) {
          span = new int[] {start + from, start + to};
        }
      }
      return span;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
