package dev.veracity.camel.message;

import com.fasterxml.jackson.databind.type.TypeFactory;
import dev.veracity.core.message.Containers;
import dev.veracity.core.message.TypedText;
import java.io.File;
import java.lang.reflect.Array;
import java.net.URI;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.time.DateTimeException;
import java.time.OffsetTime;
import java.time.Period;
import java.time.YearMonth;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.Currency;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javax.annotation.Nullable;

/**
 * What the store holds for a header's enum, array or value with an exact text, and the way back.
 */
final class StandIns {
  private static final Map<Class<?>, Function<String, Object>> PARSERS =
      Map.of(
          Charset.class, Charset::forName,
          Currency.class, Currency::getInstance,
          File.class, File::new,
          OffsetTime.class, OffsetTime::parse,
          Path.class, Path::of,
          Period.class, Period::parse,
          URI.class, URI::create,
          YearMonth.class, YearMonth::parse,
          ZoneId.class, ZoneId::of);

  private StandIns() {}

  /** The value itself if it has none. An array's elements may need stand-ins in turn. */
  static Object of(Object value) {
    if (value instanceof Enum) {
      Enum<?> constant = (Enum<?>) value;
      return new TypedText(constant.getDeclaringClass().getName(), constant.name());
    }
    if (value.getClass().isArray() && !(value instanceof byte[])) {
      List<Object> elements = Containers.list(value.getClass().getName());
      for (int i = 0; i < Array.getLength(value); i++) {
        elements.add(Array.get(value, i));
      }
      return elements;
    }
    for (Class<?> type : PARSERS.keySet()) {
      if (type.isInstance(value)) {
        return new TypedText(type.getName(), value.toString());
      }
    }
    return value;
  }

  /**
   * Plain text if the application lacks the class, or a repair wrote what is none of its values.
   */
  static Object value(TypedText stored, @Nullable ClassLoader loader) {
    String text = stored.toString();
    Class<?> type = find(stored.javaClass(), loader);
    if (type != null && type.isEnum()) {
      return Arrays.<Object>stream(type.getEnumConstants())
          .filter(constant -> ((Enum<?>) constant).name().equals(text))
          .findFirst()
          .orElse(text);
    }
    try {
      return type == null ? text : PARSERS.getOrDefault(type, same -> same).apply(text);
    } catch (IllegalArgumentException | DateTimeException none) {
      return text;
    }
  }

  /** The array that they were; the list itself if that class can't hold them here. */
  static Object array(List<?> elements, Class<?> type) {
    Object array = Array.newInstance(type.getComponentType(), elements.size());
    try {
      for (int i = 0; i < elements.size(); i++) {
        Array.set(array, i, elements.get(i));
      }
      return array;
    } catch (IllegalArgumentException misfit) {
      return elements;
    }
  }

  /** Null if it is missing: another application may collect a record, and expects no such class. */
  @Nullable
  static Class<?> find(@Nullable String name, @Nullable ClassLoader loader) {
    try {
      return name == null
          ? null
          : TypeFactory.defaultInstance().withClassLoader(loader).findClass(name);
    } catch (ClassNotFoundException missing) {
      return null;
    }
  }
}
