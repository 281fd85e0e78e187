package dev.veracity.camel.trail;

import java.util.HashSet;
import java.util.Set;
import javax.annotation.Nullable;
import org.apache.camel.Endpoint;
import org.apache.camel.ExtendedCamelContext;
import org.apache.camel.spi.BeanIntrospection;

/** Asks about endpoints by name, because the application may not have their components. */
public final class Endpoints {
  private static final ClassValue<Set<String>> LINEAGE =
      new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> own) {
          Set<String> names = new HashSet<>();
          for (Class<?> type = own; type != null; type = type.getSuperclass()) {
            names.add(type.getName());
          }
          return names;
        }
      };

  private Endpoints() {}

  public static boolean isKafka(Endpoint endpoint) {
    return LINEAGE
        .get(endpoint.getClass())
        .contains("org.apache.camel.component.kafka.KafkaEndpoint");
  }

  static boolean isJms(Endpoint endpoint) {
    return LINEAGE.get(endpoint.getClass()).contains("org.apache.camel.component.jms.JmsEndpoint");
  }

  static boolean isBroker(Endpoint endpoint) {
    return isKafka(endpoint) || isJms(endpoint);
  }

  /** Null if it has no such option. */
  @Nullable
  static Object option(Endpoint endpoint, String name) {
    return beans(endpoint).getOrElseProperty(endpoint, name, null, false);
  }

  public static boolean isOn(Endpoint endpoint, String option) {
    return Boolean.TRUE.equals(option(endpoint, option));
  }

  static BeanIntrospection beans(Endpoint endpoint) {
    return endpoint.getCamelContext().adapt(ExtendedCamelContext.class).getBeanIntrospection();
  }
}
