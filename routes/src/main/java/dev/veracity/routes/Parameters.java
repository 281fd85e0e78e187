package dev.veracity.routes;

import dev.veracity.camel.ops.OperationsComponent;
import dev.veracity.core.error.UsageException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;
import org.apache.camel.CamelContext;
import org.apache.camel.Endpoint;
import org.apache.camel.RuntimeCamelException;
import org.apache.camel.util.TimeUtils;

/** The values that one instance of a template was given. */
final class Parameters {
  static final String PROFILE = "profile";
  static final String PROFILE_FILE = "profileFile";

  private final CamelContext context;
  private final String template;
  private final Map<String, String> values = new TreeMap<>();

  Parameters(CamelContext context, Template template, Map<String, Object> given) {
    this.context = context;
    this.template = template.id();
    given.forEach(
        (name, value) -> {
          if (!name.equals(PROFILE) && !template.optional().contains(name)) {
            throw wrong(
                "has no parameter '"
                    + name
                    + "'. It takes profile, "
                    + String.join(", ", template.optional()));
          }
          values.put(name, context.resolvePropertyPlaceholders(String.valueOf(value)));
        });
  }

  CamelContext context() {
    return context;
  }

  boolean has(String name) {
    return values.containsKey(name);
  }

  @Nullable
  String text(String name) {
    return values.get(name);
  }

  String required(String name) {
    String value = values.get(name);
    if (value == null || value.isBlank()) {
      throw wrong("needs the parameter " + name);
    }
    return value;
  }

  boolean flag(String name, boolean byDefault) {
    String value = values.getOrDefault(name, String.valueOf(byDefault));
    if (!value.equals("true") && !value.equals("false")) {
      throw wrong("needs true or false for " + name + ", not '" + value + "'");
    }
    return Boolean.parseBoolean(value);
  }

  int number(String name, int byDefault) {
    try {
      return has(name) ? Integer.parseInt(required(name)) : byDefault;
    } catch (NumberFormatException e) {
      throw wrong("needs a whole number for " + name + ", not '" + text(name) + "'");
    }
  }

  long millis(String name, String byDefault) {
    try {
      return TimeUtils.toMilliSeconds(values.getOrDefault(name, byDefault));
    } catch (IllegalArgumentException e) {
      throw wrong("needs a time such as 500ms or 5s for " + name + ", not '" + text(name) + "'");
    }
  }

  /** In milliseconds. */
  long period(String byDefault) {
    long period = millis("period", byDefault);
    if (period < 1) {
      throw wrong("needs a period of at least 1ms");
    }
    return period;
  }

  /** A timer of this instance's own, which fires at once and then every period. */
  Endpoint timer(String byDefault) {
    return new PromptTimer(
        context, "veracity-" + context.getUuidGenerator().generateUuid(), period(byDefault));
  }

  /** Which of these rival parameters was given. */
  String oneOf(String... names) {
    List<String> given = Stream.of(names).filter(this::has).collect(Collectors.toList());
    if (given.size() != 1) {
      throw wrong("needs exactly one of the parameters " + String.join(", ", names));
    }
    return given.get(0);
  }

  /** Refuses parameters that would have no effect. */
  void refuse(String beside, List<String> names) {
    for (String name : names) {
      if (has(name)) {
        throw wrong("can't use " + name + " " + beside);
      }
    }
  }

  UsageException wrong(String complaint) {
    return new UsageException("The template " + template + " " + complaint + ".");
  }

  Endpoint endpoint(String name) {
    return context.getEndpoint(required(name));
  }

  /** A {@code veracity-ops:} endpoint with these options, and those of the named parameters. */
  Endpoint operation(String operation, Map<String, Object> options, List<String> passed) {
    return veracity(OperationsComponent.SCHEME, "?operation=" + operation + "&", options, passed);
  }

  /** A {@code veracity:} endpoint for records or batches. */
  Endpoint agent(String inputType, Map<String, Object> options, List<String> passed) {
    return veracity("veracity", "?inputType=" + inputType + "&", options, passed);
  }

  /** The {@code veracity-validate:} endpoint for the parameter {@code type}. */
  Endpoint validation() {
    return veracity("veracity-validate", "/" + required("type") + "?", Map.of(), List.of());
  }

  private Endpoint veracity(
      String scheme, String rest, Map<String, Object> options, List<String> passed) {
    Map<String, Object> all = new HashMap<>(options);
    passed.stream().filter(this::has).forEach(name -> all.put(name, values.get(name)));
    if (has(PROFILE_FILE)) {
      all.put("profile", required(PROFILE_FILE));
    }
    String uri = scheme + ":" + required(PROFILE) + rest + distinction();
    try {
      return context.getComponent(scheme).createEndpoint(uri, all);
    } catch (Exception e) {
      throw RuntimeCamelException.wrapRuntimeException(e);
    }
  }

  /** Camel knows an endpoint by its URI, and this option keeps those of two instances apart. */
  String distinction() {
    return "hash=" + context.getUuidGenerator().generateUuid();
  }
}
