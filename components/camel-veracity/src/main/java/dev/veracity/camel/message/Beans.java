package dev.veracity.camel.message;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.TreeNode;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.Nullable;
import org.apache.camel.CamelContext;

/** Beans as JSON, with the name of the class that they come back as. */
final class Beans {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .addModule(new Jdk8Module())
          .addModule(new JavaTimeModule())
          // State that has no getter would otherwise be lost without a word.
          .visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
          .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
          .disable(DeserializationFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  private Beans() {}

  static EncodedBody write(Object bean) {
    String type = typeOf(bean, 0).toCanonical();
    try {
      return EncodedBody.ofBean(type, MAPPER.writeValueAsString(bean));
    } catch (JsonProcessingException e) {
      throw Bodies.unstorable(bean, "it can't be written as JSON: " + e.getOriginalMessage());
    }
  }

  static Object read(EncodedBody body, @Nullable CamelContext context) {
    ClassLoader loader = context == null ? null : context.getApplicationContextClassLoader();
    try {
      JavaType type =
          MAPPER.getTypeFactory().withClassLoader(loader).constructFromCanonical(body.beanClass());
      return MAPPER.readValue(body.text(), type);
    } catch (JsonProcessingException | IllegalArgumentException e) {
      throw new UsageException(
          String.format(
              "The body can't become a %s again. Repair it, or make the class readable by Jackson. %s",
              body.beanClass(), e.getMessage()),
          e);
    }
  }

  private static JavaType typeOf(Object value, int depth) {
    if (value instanceof Map) {
      return MAPPER
          .getTypeFactory()
          .constructMapType(
              LinkedHashMap.class,
              MAPPER.constructType(String.class),
              commonType(value, ((Map<?, ?>) value).values(), depth));
    }
    if (value instanceof Collection) {
      return MAPPER
          .getTypeFactory()
          .constructCollectionType(
              value instanceof Set ? LinkedHashSet.class : ArrayList.class,
              commonType(value, (Collection<?>) value, depth));
    }
    // Jackson would use these up, or write their insides.
    if (value instanceof Iterator
        || value instanceof AutoCloseable
        || value instanceof org.w3c.dom.Node
        || value instanceof javax.xml.transform.Source
        || (value instanceof Iterable && !(value instanceof TreeNode))) {
      throw Bodies.unstorable(value, "it is a view of data, not a value");
    }
    return MAPPER.constructType(value.getClass());
  }

  /** Elements of mixed classes come back as plain JSON values. */
  private static JavaType commonType(Object container, Collection<?> elements, int depth) {
    if (depth > Json.MAX_DEPTH) {
      throw Bodies.unstorable(container, "it is nested deeper than " + Json.MAX_DEPTH + " levels");
    }
    Set<JavaType> types =
        elements.stream()
            .filter(Objects::nonNull)
            .map(element -> typeOf(element, depth + 1))
            .collect(Collectors.toSet());
    return types.size() == 1 ? types.iterator().next() : MAPPER.constructType(Object.class);
  }
}
