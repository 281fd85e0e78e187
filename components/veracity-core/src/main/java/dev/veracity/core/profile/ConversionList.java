package dev.veracity.core.profile;

import com.google.re2j.Pattern;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** Old values with their new ones. In an old value, * stands for any run of characters. */
public final class ConversionList {
  private final Map<String, Object> exact = new HashMap<>();
  private final List<Map.Entry<Pattern, Object>> wildcards = new ArrayList<>();

  /** Of two entries for one old value, the first counts. */
  public void add(String oldValue, Object newValue) {
    if (exact.putIfAbsent(oldValue, newValue) == null && oldValue.contains("*")) {
      String regex =
          Arrays.stream(oldValue.split("\\*", -1))
              .map(Pattern::quote)
              .collect(Collectors.joining(".*"));
      wildcards.add(Map.entry(Pattern.compile(regex, Pattern.DOTALL), newValue));
    }
  }

  public int size() {
    return exact.size();
  }

  /** An exact entry comes first, and then the first with a wildcard that fits. */
  @Nullable
  public Object convert(String value) {
    Object found = exact.get(value);
    for (int i = 0; found == null && i < wildcards.size(); i++) {
      found = wildcards.get(i).getKey().matches(value) ? wildcards.get(i).getValue() : null;
    }
    return found;
  }
}
