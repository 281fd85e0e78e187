package dev.veracity.camel.kafka;

import dev.veracity.core.error.UsageException;
import org.apache.camel.Endpoint;
import org.apache.kafka.common.utils.Utils;

/** The serializers and deserializers that an endpoint names. */
final class Plugins {
  private Plugins() {}

  static <T> T create(Endpoint endpoint, String className, Class<T> kind) {
    Class<?> found = endpoint.getCamelContext().getClassResolver().resolveClass(className);
    if (found == null || !kind.isAssignableFrom(found)) {
      throw new UsageException(
          String.format(
              "%s is not a %s on the class path. Check the name, and add its jar.",
              className, kind.getSimpleName()));
    }
    return kind.cast(Utils.newInstance(found));
  }
}
