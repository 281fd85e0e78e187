package dev.veracity.camel.message;

import com.fasterxml.jackson.annotation.JsonAutoDetect;
import com.fasterxml.jackson.annotation.PropertyAccessor;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.datatype.jdk8.Jdk8Module;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.Nullable;

/** Beans as JSON, with the name of the class that they come back as. */
final class Beans {
  private static final ObjectMapper MAPPER =
      JsonMapper.builder()
          .addModule(new Jdk8Module())
          .addModule(new JavaTimeModule())
          .addModule(new SimpleModule("BareInstances").setDeserializerModifier(new BareInstances()))
          // A double would round a decimal whose type no field declares.
          .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
          .nodeFactory(JsonNodeFactory.withExactBigDecimals(true))
          .enable(SerializationFeature.WRITE_DATES_WITH_ZONE_ID)
          // State that has no getter would otherwise be lost without a word.
          .visibility(PropertyAccessor.FIELD, JsonAutoDetect.Visibility.ANY)
          .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
          .disable(DeserializationFeature.ADJUST_DATES_TO_CONTEXT_TIME_ZONE)
          .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
          .build();

  private Beans() {}

  static EncodedBody write(Object bean) {
    String type = Shapes.of(bean);
    try {
      return EncodedBody.ofBean(type, MAPPER.writeValueAsString(bean));
    } catch (JsonProcessingException e) {
      throw Bodies.unstorable(bean, "it can't be written as JSON: " + e.getOriginalMessage());
    }
  }

  /**
   * Throws if a replay would drop a field, as it does those of a subclass that no type declares.
   */
  static void requireWhole(EncodedBody body, @Nullable ClassLoader loader) {
    Object again = read(body, loader);
    Set<String> lost = new TreeSet<>();
    gatherFields(body.payload(), "", lost);
    if (again != null && !lost.isEmpty()) {
      Set<String> kept = new HashSet<>();
      gatherFields(write(again).payload(), "", kept);
      lost.removeAll(kept);
    }
    if (!lost.isEmpty()) {
      throw new UsageException(
          String.format(
              "The body would come back without its field %s. If a subclass has that, put @JsonTypeInfo on the class that is declared.",
              lost.iterator().next()));
    }
  }

  /** The paths leave out places in lists, because a set may come back in another order. */
  private static void gatherFields(@Nullable Object tree, String prefix, Set<String> paths) {
    if (tree instanceof Map) {
      ((Map<?, ?>) tree)
          .forEach(
              (name, member) -> {
                paths.add(prefix + name);
                gatherFields(member, prefix + name + ".", paths);
              });
    } else if (tree instanceof List) {
      ((List<?>) tree).forEach(element -> gatherFields(element, prefix, paths));
    }
  }

  @Nullable
  static Object read(EncodedBody body, @Nullable ClassLoader loader) {
    String shape = Objects.requireNonNull(body.beanClass());
    boolean mixed = shape.endsWith("}") || shape.endsWith("]");
    try {
      return mixed
          ? readMixed(body.payload(), Json.parse(shape), loader)
          : read(body.text(), shape, loader);
    } catch (IOException | IllegalArgumentException e) {
      String reason =
          e instanceof JsonProcessingException
              ? ((JsonProcessingException) e).getOriginalMessage()
              : e.getMessage();
      throw new UsageException(
          String.format(
              "The body can't become a %s again. Repair it, or make the class readable by Jackson. %s",
              mixed ? "map or list of its classes" : shape, reason),
          e);
    }
  }

  @Nullable
  private static Object read(@Nullable String json, String type, @Nullable ClassLoader loader)
      throws IOException {
    return MAPPER.readValue(
        json, MAPPER.getTypeFactory().withClassLoader(loader).constructFromCanonical(type));
  }

  /** What a repair has added has no shape, and becomes a plain value. */
  @Nullable
  private static Object readMixed(
      @Nullable Object tree, @Nullable Object shape, @Nullable ClassLoader loader)
      throws IOException {
    if (tree instanceof Map && shape instanceof Map) {
      Map<Object, Object> map = new LinkedHashMap<>();
      for (Map.Entry<?, ?> member : ((Map<?, ?>) tree).entrySet()) {
        Object name = member.getKey();
        map.put(name, readMixed(member.getValue(), ((Map<?, ?>) shape).get(name), loader));
      }
      return map;
    }
    if (tree instanceof List && shape instanceof List) {
      List<Object> list = new ArrayList<>();
      Iterator<?> shapes = ((List<?>) shape).iterator();
      for (Object element : (List<?>) tree) {
        list.add(readMixed(element, shapes.hasNext() ? shapes.next() : null, loader));
      }
      return list;
    }
    return read(
        Json.write(tree),
        shape instanceof String ? (String) shape : Object.class.getName(),
        loader);
  }
}
