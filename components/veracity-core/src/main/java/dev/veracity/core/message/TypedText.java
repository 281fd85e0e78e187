package dev.veracity.core.message;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** Text that stands for a value of a Java class, such as an enum. Only a replay needs the class. */
public final class TypedText {
  private final String javaClass;
  private final String text;

  public TypedText(String javaClass, String text) {
    this.javaClass = javaClass;
    this.text = text;
  }

  /** The value with plain text in place of each of these, as expressions see it. */
  @Nullable
  static Object plain(@Nullable Object value) {
    if (value instanceof List) {
      return ((List<?>) value).stream().map(TypedText::plain).collect(Collectors.toList());
    }
    if (value instanceof Map) {
      Map<Object, Object> members = new LinkedHashMap<>();
      ((Map<?, ?>) value).forEach((name, member) -> members.put(name, plain(member)));
      return members;
    }
    return value instanceof TypedText ? value.toString() : value;
  }

  public String javaClass() {
    return javaClass;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof TypedText
        && javaClass.equals(((TypedText) other).javaClass)
        && text.equals(((TypedText) other).text);
  }

  @Override
  public int hashCode() {
    return text.hashCode();
  }

  @Override
  public String toString() {
    return text;
  }
}
