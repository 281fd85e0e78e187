package dev.veracity.core.message;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.annotation.Nullable;

/** A body with its headers: the part of a record that a repair can change. */
public final class Message {
  private final Body body;
  private final Map<String, Object> headers;

  /**
   * The headers hold only {@linkplain Values#isStorable storable} values. They are not copied,
   * because all rows of a file share one map, so the caller must not change them afterwards.
   */
  public Message(Body body, Map<String, Object> headers) {
    this.body = body;
    this.headers = headers;
  }

  public Body body() {
    return body;
  }

  public Map<String, Object> headers() {
    return headers;
  }

  /** A header's value, whatever the case of its name, as in Camel. */
  @Nullable
  public Object header(String name) {
    return TypedText.plain(headers.get(spelling(name)));
  }

  public Message withBody(Body changed) {
    return new Message(changed, headers);
  }

  public Message withHeader(String name, @Nullable Object value) {
    Map<String, Object> changed = new LinkedHashMap<>(headers);
    changed.put(spelling(name), Values.like(headers.get(spelling(name)), value));
    return new Message(body, Collections.unmodifiableMap(changed));
  }

  private String spelling(String name) {
    if (headers.containsKey(name)) {
      return name;
    }
    return headers.keySet().stream().filter(name::equalsIgnoreCase).findFirst().orElse(name);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Message
        && body.equals(((Message) other).body)
        && headers.equals(((Message) other).headers);
  }

  @Override
  public int hashCode() {
    return body.hashCode();
  }
}
