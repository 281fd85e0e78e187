package dev.veracity.store.codec;

import static java.util.Objects.requireNonNull;

import dev.veracity.core.message.Containers;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.Base64;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.annotation.Nullable;

/** {@linkplain Values#isStorable Storable} values, each with its Java type and its order. */
public final class ValueCodec {
  private static final int NULL = 0;
  private static final int STRING = 1;
  private static final int MAP = 2;
  private static final int LIST = 3;
  private static final int SET = 4;
  private static final int OF_CLASS = 5;

  private ValueCodec() {}

  public static byte[] encode(@Nullable Object value) {
    Output out = new Output(128);
    write(out, value);
    return out.toBlob();
  }

  /** The caller knows what it encoded. */
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
  public static <T> T decode(byte[] blob) {
    return (T) requireNonNull(read(Input.ofBlob(blob)));
  }

  /** A short text that only an equal value has. */
  public static String digest(Object value) {
    Output out = new Output(128);
    write(out, value);
    try {
      byte[] hash = MessageDigest.getInstance("SHA-256").digest(out.toBytes());
      return Base64.getEncoder().withoutPadding().encodeToString(Arrays.copyOf(hash, 18));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every JVM has SHA-256", e);
    }
  }

  static void write(Output out, @Nullable Object value) {
    String javaClass = value instanceof String ? null : Containers.classOf(value);
    if (javaClass != null) {
      out.code(OF_CLASS).text(javaClass);
    }
    if (value == null) {
      out.code(NULL);
    } else if (value instanceof String) {
      out.code(STRING).text((String) value);
    } else if (value instanceof Map) {
      out.code(MAP).count(((Map<?, ?>) value).size());
      for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
        write(out, entry.getKey());
        write(out, entry.getValue());
      }
    } else if (value instanceof List || value instanceof Set) {
      out.code(value instanceof List ? LIST : SET).count(((Collection<?>) value).size());
      for (Object element : (Collection<?>) value) {
        write(out, element);
      }
    } else {
      ScalarCodec.write(out, value);
    }
  }

  @Nullable
  static Object read(Input in) {
    int code = in.code();
    String javaClass = null;
    if (code == OF_CLASS) {
      javaClass = in.text();
      code = in.code();
    }
    switch (code) {
      case NULL:
        return null;
      case STRING:
        return in.text();
      case MAP:
        Map<Object, Object> map = Containers.map(javaClass);
        for (int left = in.count(); left > 0; left--) {
          map.put(read(in), read(in));
        }
        return map;
      case LIST:
      case SET:
        Collection<Object> elements =
            code == LIST ? Containers.list(javaClass) : Containers.set(javaClass);
        for (int left = in.count(); left > 0; left--) {
          elements.add(read(in));
        }
        return elements;
      default:
        return ScalarCodec.read(in, code);
    }
  }
}
