package dev.veracity.camel.staging;

import dev.veracity.core.Operations;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.reference.ExternalList;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import javax.annotation.Nullable;
import org.apache.camel.CamelContext;
import org.apache.camel.util.StringHelper;

/** The named targets and external lists of one process. */
public final class StagingSettings {
  public static final String TARGETS = "camel.component.veracity.targets";
  public static final String LISTS = "camel.component.veracity.lists";

  private static final String TARGET_KEY = "[^.*]+(\\.[^.*]+(\\.(new|changed|deleted))?)?";

  private final Map<String, Map<String, String>> targets = new TreeMap<>();
  private final Map<String, String> lists;

  /** The keys are what stands between the brackets of {@link #TARGETS} and {@link #LISTS}. */
  public StagingSettings(Map<String, String> targets, Map<String, String> lists) {
    targets.forEach(this::addTarget);
    this.lists = Map.copyOf(lists);
  }

  /** Of a component's options. camel-main has turned a key such as pre-live into preLive. */
  public static StagingSettings of(
      CamelContext context, Map<String, String> targets, Map<String, String> lists) {
    return new StagingSettings(
        asWritten(context, TARGETS, targets), asWritten(context, LISTS, lists));
  }

  private static Map<String, String> asWritten(
      CamelContext context, String option, Map<String, String> bound) {
    Map<String, String> entries = new TreeMap<>(bound);
    for (String property :
        context.getPropertiesComponent().loadProperties().stringPropertyNames()) {
      String key = keyIn(option, property);
      String value = key == null ? null : entries.remove(StringHelper.dashToCamelCase(key));
      if (key != null && value != null) {
        entries.put(key, value);
      }
    }
    return entries;
  }

  /** What stands between the brackets, if the property is an entry of that option. */
  @Nullable
  public static String keyIn(String option, String property) {
    return property.startsWith(option + "[") && property.endsWith("]")
        ? property.substring(option.length() + 1, property.length() - 1)
        : null;
  }

  private void addTarget(String key, String uri) {
    if (!key.matches(TARGET_KEY)) {
      throw new UsageException(
          String.format(
              "%s[%s] is no target. Write [NAME], [NAME.TYPE], [NAME.CHANGE] or [NAME.TYPE.CHANGE], where CHANGE is new, changed or deleted.",
              TARGETS, key));
    }
    if (uri.startsWith("file:")) {
      throw new UsageException(
          String.format(
              "%s[%s] can't be file:, where each row would replace the last. Remove it, and deploy with out.",
              TARGETS, key));
    }
    targets.computeIfAbsent(key.split("\\.", -1)[0], name -> new TreeMap<>()).put(key, uri);
  }

  /**
   * Makes them known to the operations.
   *
   * @param camel is asked only when a deployment or a query needs it
   * @param folder is where the relative path of a list starts
   */
  public void define(Operations operations, Supplier<CamelContext> camel, Path folder) {
    targets.forEach(
        (name, uris) ->
            operations.deploy().define(name, () -> new EndpointTarget(camel.get(), name, uris)));
    lists.forEach(
        (name, source) ->
            operations
                .references()
                .define(
                    name,
                    NamedEndpoint.isSql(source)
                        ? new QueryList(camel, name, source)
                        : ExternalList.ofFile(folder.resolve(source))));
  }
}
