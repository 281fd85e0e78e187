package dev.veracity.core.profile;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toUnmodifiableList;

import com.google.re2j.Pattern;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.message.FieldPath;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;

/** A declared field. A setting that the profile leaves out is null. */
public final class Field {
  private final FieldPath path;
  private final List<String> aliases;
  private final FieldType type;
  private final boolean allowEmpty;
  private final boolean key;
  private final boolean indexed;
  private final boolean masked;
  private final boolean restricted;
  private final boolean system;
  private final List<Phase> phases;
  private final boolean json;
  @Nullable private final ValueSchema jsonSchema;
  @Nullable private final OutputFormat outputFormat;
  @Nullable private final Integer length;
  @Nullable private final Integer precision;
  @Nullable private final Integer scale;
  @Nullable private final Pattern pattern;
  @Nullable private final Character decimalMark;
  private final List<String> values;
  @Nullable private final Range<BigDecimal> numberRange;
  @Nullable private final DateReader dates;
  @Nullable private final Range<Instant> dateRange;

  Field(Setting settings) {
    path = settings.get("name").as(FieldPath::parse);
    type = settings.has("type") ? settings.get("type").as(FieldType::named) : FieldType.SHORT_TEXT;
    refuseSettingsOfOtherTypes(settings, type);
    aliases =
        settings.elements("aliases").stream().map(Setting::text).collect(toUnmodifiableList());
    allowEmpty = settings.flag("allowEmpty");
    key = settings.flag("key");
    indexed = settings.flag("indexed");
    masked = settings.flag("masked");
    restricted = settings.flag("restricted");
    if ((key || indexed) && path.hasWildcard()) {
      throw settings.error(
          "'" + path + "' has many values, so it can't be a key or indexed. Remove that setting.");
    }
    length = settings.optional("length", Integer::valueOf);
    precision = settings.optional("precision", Integer::valueOf);
    scale = settings.optional("scale", Integer::valueOf);
    if (precision != null && scale != null && scale > precision) {
      throw settings
          .get("scale")
          .error("scale is above precision, which counts all digits. Raise precision.");
    }
    pattern = settings.optional("pattern", Field::compile);
    decimalMark = settings.optional("decimalMark", mark -> mark.charAt(0));
    values = settings.elements("values").stream().map(Setting::text).collect(toUnmodifiableList());
    if (type.isNumber()) {
      settings.elements("values").forEach(value -> value.as(Field::number));
    }
    numberRange = type.isNumber() ? new Range<>(settings, Field::number, Field::number) : null;
    dates = type == FieldType.DATE_TIME ? new DateReader(settings) : null;
    dateRange = dates == null ? null : new Range<>(settings, dates::earliest, dates::latest);
    system = settings.flag("system");
    phases = Phase.of(settings);
    jsonSchema = settings.has("jsonSchema") ? new ValueSchema(settings.get("jsonSchema")) : null;
    json = settings.flag("json") || jsonSchema != null;
    outputFormat = settings.optional("outputFormat", text -> new OutputFormat(text, type, dates));
  }

  public String name() {
    return path.toString();
  }

  public FieldPath path() {
    return path;
  }

  /** Other names of its column. */
  public List<String> aliases() {
    return aliases;
  }

  public FieldType type() {
    return type;
  }

  public boolean allowEmpty() {
    return allowEmpty;
  }

  public boolean key() {
    return key;
  }

  public boolean indexed() {
    return indexed;
  }

  public boolean masked() {
    return masked;
  }

  public boolean restricted() {
    return restricted;
  }

  /** Whether a system fills it in, so that it makes no row less empty, nor two rows differ. */
  public boolean system() {
    return system;
  }

  /** When it is checked. */
  public List<Phase> phases() {
    return phases;
  }

  /** Whether its value must be JSON. */
  public boolean json() {
    return json;
  }

  @Nullable
  public ValueSchema jsonSchema() {
    return jsonSchema;
  }

  @Nullable
  public OutputFormat outputFormat() {
    return outputFormat;
  }

  /** The most characters of a text, or bytes of a binary value. */
  @Nullable
  public Integer length() {
    return length;
  }

  @Nullable
  public Integer precision() {
    return precision;
  }

  @Nullable
  public Integer scale() {
    return scale;
  }

  @Nullable
  public Pattern pattern() {
    return pattern;
  }

  /** The mark that files use in this column. */
  @Nullable
  public Character decimalMark() {
    return decimalMark;
  }

  /** The allowed values as they were written, or none if any is allowed. */
  public List<String> values() {
    return values;
  }

  public Range<BigDecimal> numberRange() {
    return Objects.requireNonNull(numberRange, "not a number field");
  }

  public DateReader dates() {
    return Objects.requireNonNull(dates, "not a dateTime field");
  }

  public Range<Instant> dateRange() {
    return Objects.requireNonNull(dateRange, "not a dateTime field");
  }

  Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("name", name());
    map.put("type", type.toString());
    map.put("allowEmpty", allowEmpty);
    map.put("key", key);
    map.put("indexed", indexed);
    map.put("masked", masked);
    map.put("restricted", restricted);
    map.put("values", values);
    return map;
  }

  private static void refuseSettingsOfOtherTypes(Setting settings, FieldType type) {
    for (String setting : settings.members().keySet()) {
      if (!type.takes(setting)) {
        String others =
            Arrays.stream(FieldType.values())
                .filter(other -> other.takes(setting))
                .map(FieldType::toString)
                .collect(joining(", "));
        throw settings
            .get(setting)
            .error(
                String.format(
                    "'%s' does not apply to the type %s. Remove it, or set type to one of: %s.",
                    setting, type, others));
      }
    }
  }

  static Pattern compile(String pattern) {
    try {
      // Expressions limit a pattern's size. RE2/J alone runs out of memory on repeats of repeats.
      Expression.parse("body matches '" + pattern.replace("'", "''") + "'", Functions.builtIn());
    } catch (UsageException e) {
      throw new UsageException(
          "the pattern '"
              + pattern
              + "' is wrong or too large. Use RE2 syntax, with brackets in pairs, no look-around,"
              + " no back-reference and small counts in {}.",
          e);
    }
    return Pattern.compile(pattern);
  }

  private static BigDecimal number(String text) {
    try {
      return new BigDecimal(text);
    } catch (NumberFormatException e) {
      throw new UsageException("'" + text + "' is not a number. Write it like 1234.5.", e);
    }
  }
}
