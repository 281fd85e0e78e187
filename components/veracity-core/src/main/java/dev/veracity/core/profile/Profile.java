package dev.veracity.core.profile;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.expression.UnknownValueException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** One immutable version of a profile: its record types, error codes and MIMs. */
public final class Profile {
  private static final int MAX_NAME = 100;

  private final String name;
  private final String source;
  private final Setting written;
  private final Map<String, RecordType> types;
  private final Map<String, Expression> mims;
  private final Map<String, String> errorCodes;
  private final ExceptionCodes exceptions;
  private final ReferenceData referenceData;
  private final Map<String, ConversionList> conversions = new HashMap<>();
  private final Set<String> externalLists = new TreeSet<>();
  @Nullable private final Audience audience;
  private final FieldSet maskedFields;
  private final FieldSet restrictedFields;
  @Nullable private final Duration duplicateFilesWithin;
  private final Retention retention;
  private final Set<String> keepHeaders = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);

  Profile(String source, Setting settings, Functions functions, ReferenceData referenceData) {
    this.referenceData = referenceData;
    this.source = source;
    this.written = settings;
    this.name = settings.get("name").as(text -> checkedName("profile", text));
    this.mims =
        map(settings, "mims", (mim, to) -> to.as(text -> Expression.parse(text, functions)));
    Map<String, String> codes = map(settings, "errorCodes", (code, meaning) -> meaning.text());
    this.errorCodes = codes;
    this.exceptions = new ExceptionCodes(map(settings, "exceptions", (type, code) -> code.text()));
    this.types =
        map(
            settings,
            "types",
            (key, type) ->
                new RecordType(
                    this, type.as(text -> checkedName("type", key)), type, codes, functions));
    settings.elements("keepHeaders").forEach(header -> keepHeaders.add(header.text()));
    this.audience = settings.has("notify") ? new Audience(settings.get("notify")) : null;
    this.maskedFields = new FieldSet(types.values(), Field::masked);
    this.restrictedFields = new FieldSet(types.values(), Field::restricted);
    this.duplicateFilesWithin =
        settings.has("duplicateFiles")
            ? settings.get("duplicateFiles").get("within").as(Ages::parse)
            : null;
    Map<String, Duration> ages = map(settings, "retention", (what, age) -> age.as(Ages::parse));
    this.retention = new Retention(ages);

    settings.members("lists").forEach(this::addList);
    types.values().forEach(type -> type.references().forEach(Reference::resolve));
  }

  private void addList(String listName, Setting list) {
    if (types.containsKey(list.as(text -> checkedName("list", listName)))) {
      throw list.error("a type is named " + listName + " too. Give the list another name.");
    }
    if (list.kind() == Setting.Kind.MAP) {
      ConversionList conversion = new ConversionList();
      list.members().forEach((from, to) -> conversion.add(from, to.text()));
      conversions.put(listName, conversion);
    } else if (list.text().equals("external")) {
      externalLists.add(listName);
    } else {
      throw list.error("a list is a map such as {Sverige: SE}, or the word external.");
    }
  }

  /** A profile that has no file, and so no checks. */
  public static Profile bare(String name) {
    String yaml = "name: \"" + checkedName("profile", name) + "\"\n";
    return ProfileReader.restore(yaml, Functions.builtIn());
  }

  public String name() {
    return name;
  }

  /** The YAML text, from which {@link ProfileReader#restore} makes this version again. */
  public String source() {
    return source;
  }

  /** Its settings as they were written: text, and lists and maps of it. */
  public Map<String, Object> settings() {
    return written.toMap();
  }

  public Map<String, Object> settings(RecordType type) {
    return written.get("types").get(type.name()).toMap();
  }

  public Map<String, Object> settings(RecordType type, Field field) {
    List<Setting> fields = written.get("types").get(type.name()).elements("fields");
    return fields.get(type.fields().indexOf(field)).toMap();
  }

  public Map<String, RecordType> types() {
    return types;
  }

  public RecordType type(String typeName) {
    RecordType type = types.get(typeName);
    if (type == null) {
      String fix =
          types.isEmpty()
              ? "It has no types: leave the type out, or add it under types: in the profile."
              : "Use one of: " + String.join(", ", types.keySet()) + ".";
      throw new UsageException("The profile " + name + " has no type '" + typeName + "'. " + fix);
    }
    return type;
  }

  /** The named type; with no name, the only type, or null if the profile has none. */
  @Nullable
  public RecordType typeOrOnly(@Nullable String typeName) {
    if (typeName != null) {
      return type(typeName);
    }
    if (types.size() > 1) {
      throw new UsageException(
          String.format(
              "The profile %s has several types. Name one of them: %s.",
              name, String.join(", ", types.keySet())));
    }
    return types.isEmpty() ? null : types.values().iterator().next();
  }

  /** The lists that it expects the settings to name. */
  public Set<String> externalLists() {
    return Collections.unmodifiableSet(externalLists);
  }

  public ReferenceData referenceData() {
    return referenceData;
  }

  /** What {@code lookup} gives: the new value in one of its lists or types, or null. */
  @Nullable
  public Object lookup(String list, String value) {
    ConversionList own = conversions.get(list);
    if (own != null) {
      return own.convert(value);
    }
    int dot = list.indexOf('.');
    String named = dot < 0 ? list : list.substring(0, dot);
    if (!types.containsKey(named) && !externalLists.contains(named)) {
      throw new UnknownValueException("the profile has no list or type named \"" + list + "\"");
    }
    return referenceData.list(this, list).convert(value);
  }

  public Map<String, Expression> mims() {
    return mims;
  }

  /** Each code with its description. */
  public Map<String, String> errorCodes() {
    return errorCodes;
  }

  /** The code that {@code exceptions:} gives this failure, or else its class's simple name. */
  public String errorCodeOf(Throwable failure) {
    return exceptions.codeOf(failure);
  }

  /** The credential headers to store. The set ignores case, as Camel's headers do. */
  public Set<String> keepHeaders() {
    return Collections.unmodifiableSet(keepHeaders);
  }

  /** Null if nobody gets mail. */
  @Nullable
  public Audience audience() {
    return audience;
  }

  public FieldSet maskedFields() {
    return maskedFields;
  }

  public FieldSet restrictedFields() {
    return restrictedFields;
  }

  /** For how long a file that was read makes another with its checksum a duplicate; or null. */
  @Nullable
  public Duration duplicateFilesWithin() {
    return duplicateFilesWithin;
  }

  public Retention retention() {
    return retention;
  }

  /** What a person needs to know of it to search and repair. */
  public Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("name", name);
    map.put(
        "types",
        types.values().stream()
            .map(
                type ->
                    Map.of(
                        "name",
                        type.name(),
                        "fields",
                        type.fields().stream().map(Field::toMap).collect(Collectors.toList())))
            .collect(Collectors.toList()));
    map.put("mims", List.copyOf(mims.keySet()));
    map.put("errorCodes", errorCodes);
    map.put("retention", retention.toMap());
    return map;
  }

  private static <T> Map<String, T> map(
      Setting settings, String key, BiFunction<String, Setting, T> reader) {
    Map<String, T> map = new LinkedHashMap<>();
    settings.members(key).forEach((member, value) -> map.put(member, reader.apply(member, value)));
    return Collections.unmodifiableMap(map);
  }

  public static String checkedName(String kind, String name) {
    if (name.isEmpty()
        || name.length() > MAX_NAME
        || !name.chars().allMatch(c -> Character.isLetterOrDigit(c) || c == '_' || c == '-')) {
      throw new UsageException(
          String.format(
              "'%s' can't name a %s. Use 1 to %d letters, digits, _ and -.", name, kind, MAX_NAME));
    }
    return name;
  }
}
