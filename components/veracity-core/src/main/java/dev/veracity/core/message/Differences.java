package dev.veracity.core.message;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.annotation.Nullable;

/** What a repair did to a message, field by field. */
public final class Differences {
  private Differences() {}

  /**
   * Each has a {@code field}, named as a repair names it, and its value {@code before} and {@code
   * after}.
   */
  public static List<Map<String, Object>> between(Message before, Message after) {
    List<Map<String, Object>> differences = new ArrayList<>();
    if (before.body().hasFields() && after.body().hasFields()) {
      compare("", before.body().payload(), after.body().payload(), differences);
    } else {
      compare("body", shown(before.body()), shown(after.body()), differences);
    }
    compare("header", before.headers(), after.headers(), differences);
    return differences;
  }

  @Nullable
  private static Object shown(Body body) {
    if (body instanceof FileBody) {
      return "file " + ((FileBody) body).fileId() + ", " + ((FileBody) body).size() + " bytes";
    }
    return body.hasFields() ? body.text() : body.payload();
  }

  private static void compare(
      String path,
      @Nullable Object before,
      @Nullable Object after,
      List<Map<String, Object>> into) {
    if (before instanceof Map && after instanceof Map) {
      Set<Object> names = new LinkedHashSet<>(((Map<?, ?>) before).keySet());
      names.addAll(((Map<?, ?>) after).keySet());
      for (Object name : names) {
        String member = (path.isEmpty() ? "" : path + ".") + name;
        compare(member, ((Map<?, ?>) before).get(name), ((Map<?, ?>) after).get(name), into);
      }
    } else if (before instanceof List
        && after instanceof List
        && ((List<?>) before).size() == ((List<?>) after).size()) {
      for (int i = 0; i < ((List<?>) before).size(); i++) {
        compare(path + "[" + i + "]", ((List<?>) before).get(i), ((List<?>) after).get(i), into);
      }
    } else if (!Objects.deepEquals(before, after)) {
      Map<String, Object> difference = new LinkedHashMap<>();
      difference.put("field", path.isEmpty() ? "body" : path);
      difference.put("before", before);
      difference.put("after", after);
      into.add(difference);
    }
  }
}
