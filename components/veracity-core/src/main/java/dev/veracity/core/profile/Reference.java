package dev.veracity.core.profile;

import dev.veracity.core.error.Nearest;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.message.Values;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/** Fields whose values must be those of an approved row of a type, or of a row of a list. */
public final class Reference {
  public static final String CODE = "REFERENCE";

  private final Profile profile;
  private final Setting written;
  private final List<Field> fields;
  private final String source;
  private final List<String> columns;
  private final boolean extracts;
  private boolean toOwnType;
  private final List<Field> comparedAs = new ArrayList<>();

  private Reference(
      Profile profile,
      Setting written,
      List<Field> fields,
      String source,
      List<String> columns,
      boolean extracts) {
    this.profile = profile;
    this.written = written;
    this.fields = List.copyOf(fields);
    this.source = source;
    this.columns = List.copyOf(columns);
    this.extracts = extracts;
  }

  /** Those that a type's fields state, and then those of several fields. */
  static List<Reference> allOf(Profile profile, Setting type, Map<String, Field> fields) {
    List<Reference> all = new ArrayList<>();
    Iterator<Field> declared = fields.values().iterator();
    for (Setting each : type.elements("fields")) {
      Field field = declared.next();
      if (each.has("reference")) {
        Setting to = each.get("reference");
        String[] parts = to.text().split("\\.", 2);
        if (parts.length < 2) {
          throw to.error("a reference names a type and its field, such as " + to.text() + ".code.");
        }
        all.add(
            new Reference(
                profile, to, List.of(field), parts[0], List.of(parts[1]), each.flag("extract")));
      } else if (each.flag("extract")) {
        throw each.error("extract needs a reference, such as reference: country.code.");
      }
    }
    for (Setting each : type.elements("references")) {
      List<Field> own = new ArrayList<>();
      List<String> theirs = new ArrayList<>();
      each.members("fields")
          .forEach(
              (name, column) -> {
                Field field = fields.get(name);
                if (field == null || field.path().hasWildcard()) {
                  throw column.error(
                      "the type has no single field "
                          + name
                          + ". Use a declared field that is not in a list.");
                }
                own.add(field);
                theirs.add(column.text());
              });
      all.add(
          new Reference(profile, each, own, each.get("to").text(), theirs, each.flag("extract")));
    }
    return List.copyOf(all);
  }

  /** Finds the fields that it names, once the profile has all its types. */
  void resolve() {
    RecordType type = type();
    if (type == null && !profile.externalLists().contains(source)) {
      throw written.error(
          String.format(
              "there is no type or external list named %s.%s Add it under types, or under lists as %s: external.",
              source, Nearest.hint(source, profile.types().keySet()), source));
    }
    toOwnType = type != null && type.references().contains(this);
    if (type == null && extracts) {
      throw written.error(
          "values can't be extracted into the external list " + source + ". Remove extract.");
    }
    for (int i = 0; i < fields.size(); i++) {
      Field own = fields.get(i);
      Field theirs = type == null ? own : type.field(columns.get(i));
      if (theirs == null || (type != null && theirs.path().hasWildcard())) {
        throw written.error(
            "the type "
                + source
                + " has no single field "
                + columns.get(i)
                + ". Name one of its declared fields that is not in a list.");
      }
      comparedAs.add(theirs);
      if (own.outputFormat() != null || theirs.outputFormat() != null) {
        throw written.error(
            "an outputFormat would change the values that this reference compares. Use a transform instead.");
      }
      if (own.masked() != theirs.masked()) {
        throw written.error(
            own.name()
                + " and "
                + source
                + "."
                + theirs.name()
                + " hold the same values. Mask both, or neither.");
      }
    }
  }

  public Profile profile() {
    return profile;
  }

  /** The fields that refer. An error is that of the first. */
  public List<Field> fields() {
    return fields;
  }

  /** The name of the type or list. */
  public String source() {
    return source;
  }

  /** Null for a list. */
  @Nullable
  public RecordType type() {
    return profile.types().get(source);
  }

  /** The source's field for each of {@link #fields}. */
  public List<String> columns() {
    return columns;
  }

  /** The fields whose types say which values are equal: the source's, if it has any. */
  public List<Field> comparedAs() {
    return comparedAs;
  }

  public boolean extracts() {
    return extracts;
  }

  /**
   * The values that a row refers to, by the name of their first field. An empty one refers to
   * nothing.
   */
  public Map<String, List<Object>> usesIn(Body row) {
    Map<String, List<Object>> uses = new LinkedHashMap<>(2);
    for (FieldPath first : fields.get(0).path().expand(row)) {
      List<Object> values = new ArrayList<>(fields.size());
      for (int i = 0; i < fields.size(); i++) {
        Object value = row.get(i == 0 ? first : fields.get(i).path());
        if (value != null && !Values.text(value).isBlank()) {
          values.add(value);
        }
      }
      if (values.size() == fields.size()) {
        uses.put(first.toString(), values);
      }
    }
    return uses;
  }

  /** Whether a row refers to itself, as the top of a hierarchy may. */
  public boolean isOwnRow(Body row, List<Object> values) {
    for (int i = 0; i < values.size(); i++) {
      if (!toOwnType || !values.get(i).equals(row.get(comparedAs.get(i).path()))) {
        return false;
      }
    }
    return true;
  }

  public ReferenceData.Presence find(List<Object> values) {
    return profile.referenceData().find(this, values);
  }

  /** Up to this many different values that its first field may have. */
  public List<String> approvedValues(int limit) {
    return profile.referenceData().approvedValues(this, limit);
  }

  /** Such as {@code country.code}. */
  @Override
  public String toString() {
    return columns.size() == 1
        ? source + "." + columns.get(0)
        : source + " (" + String.join(", ", columns) + ")";
  }
}
