package dev.veracity.core.profile;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.veracity.core.expression.Assignment;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.message.FieldPath;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** A kind of record: its fields, the transforms that run first, and the checks that run last. */
public final class RecordType {
  private final Profile profile;
  private final String name;
  private final List<Field> fields;
  private final FileSettings file;
  private final List<FieldPath> lookupFields;
  private final List<Transform> transforms;
  private final List<Check> checks;
  private final List<Reference> references;
  private final List<Field> keyFields;
  private final Map<Phase, Handling> onError = new EnumMap<>(Phase.class);
  private final Handling emptyRows;
  private final Handling emptyTable;
  @Nullable private final DuplicateRule duplicates;
  private final Criteria success;

  RecordType(
      Profile profile,
      String name,
      Setting settings,
      Map<String, String> errorCodes,
      Functions functions) {
    this.name = name;
    Map<String, Field> byName = new LinkedHashMap<>();
    for (Setting declared : settings.elements("fields")) {
      Field field = new Field(declared);
      if (byName.put(field.name(), field) != null) {
        throw declared.error("the field '" + field.name() + "' is declared twice. Keep one.");
      }
    }
    this.fields = List.copyOf(byName.values());
    this.keyFields = fields.stream().filter(Field::key).collect(toUnmodifiableList());
    this.profile = profile;
    this.references = Reference.allOf(profile, settings, byName);
    ColumnNames.checkAliases(settings.elements("fields"));
    this.file =
        settings.has("file")
            ? new FileSettings(settings.get("file"), fields)
            : FileSettings.DETECTED;
    this.lookupFields =
        fields.stream()
            .filter(field -> field.key() || field.indexed())
            .map(Field::path)
            .collect(toUnmodifiableList());
    this.transforms =
        settings.elements("transform").stream()
            .map(transform -> new Transform(transform, functions))
            .collect(toUnmodifiableList());
    this.checks =
        settings.elements("checks").stream()
            .map(check -> new Check(check, errorCodes, functions))
            .collect(toUnmodifiableList());
    for (Phase phase : Phase.values()) {
      onError.put(
          phase,
          settings.has("onError")
              ? Handling.of(settings.get("onError"), phase.toString(), Handling.QUARANTINE)
              : Handling.QUARANTINE);
    }
    this.emptyRows = Handling.of(settings, "emptyRows", Handling.KEEP);
    this.emptyTable = Handling.of(settings, "emptyTable", Handling.KEEP);
    this.duplicates =
        settings.has("duplicates") ? new DuplicateRule(settings.get("duplicates"), fields) : null;
    this.success = settings.has("success") ? Criteria.of(settings.get("success")) : Criteria.NONE;
    refuseMistypedFields(settings);
  }

  /** A mistyped field reads as empty, so a check of it would refuse every record, or none. */
  private void refuseMistypedFields(Setting settings) {
    DeclaredFields declared =
        new DeclaredFields(fields.stream().map(Field::name).collect(Collectors.toList()));
    for (int i = 0; i < transforms.size(); i++) {
      Setting written = settings.elements("transform").get(i);
      Assignment assignment = transforms.get(i).assignment();
      refuseMistyped(declared, written.get("set"), Set.of(assignment.target()));
      refuseMistyped(declared, written.get("to"), assignment.expression().names());
    }
    for (int i = 0; i < checks.size(); i++) {
      Setting written = settings.elements("checks").get(i);
      refuseMistyped(declared, written.get("expect"), checks.get(i).expect().names());
      if (written.has("field")) {
        Setting field = written.get("field");
        refuseMistyped(declared, field, Set.of("payload." + field.text()));
      }
    }
  }

  private static void refuseMistyped(DeclaredFields declared, Setting place, Set<String> names) {
    for (String name : names) {
      Optional<String> field = DeclaredFields.fieldOf(name);
      Optional<String> meant = field.flatMap(declared::meantBy);
      if (meant.isPresent()) {
        throw place.error(
            String.format(
                "the type has no field %s. Did you mean %s? If not, declare it under fields.",
                field.orElseThrow(), meant.get()));
      }
    }
  }

  public String name() {
    return name;
  }

  public List<Field> fields() {
    return fields;
  }

  public FileSettings file() {
    return file;
  }

  @Nullable
  public Field field(String fieldName) {
    return fields.stream().filter(field -> field.name().equals(fieldName)).findFirst().orElse(null);
  }

  public List<Field> keyFields() {
    return keyFields;
  }

  public List<Reference> references() {
    return references;
  }

  public Profile profile() {
    return profile;
  }

  /** The key and indexed fields, in the profile's order. */
  public List<FieldPath> lookupFields() {
    return lookupFields;
  }

  /** The fields that a table must have a column for: no row could pass without it. */
  public Set<String> requiredColumns() {
    Set<String> made =
        transforms.stream()
            .map(transform -> transform.assignment().target())
            .collect(Collectors.toSet());
    return fields.stream()
        .filter(field -> !field.allowEmpty() && !field.path().hasWildcard())
        .filter(field -> field.phases().stream().anyMatch(at -> onError(at) != Handling.KEEP))
        .map(Field::name)
        .filter(field -> !made.contains("payload." + field))
        .collect(Collectors.toSet());
  }

  public List<Transform> transforms() {
    return transforms;
  }

  public List<Check> checks() {
    return checks;
  }

  /** What becomes of a row that has an error in this phase. */
  public Handling onError(Phase phase) {
    return Objects.requireNonNull(onError.get(phase));
  }

  public Handling emptyRows() {
    return emptyRows;
  }

  /** What becomes of the output of a file that has no row to deliver. */
  public Handling emptyTable() {
    return emptyTable;
  }

  /** Whether an output with so many rows is written at all. */
  public boolean exportsTable(long rows) {
    return rows > 0 || emptyTable == Handling.KEEP;
  }

  /** Null if duplicates are not looked for. */
  @Nullable
  public DuplicateRule duplicates() {
    return duplicates;
  }

  public Criteria success() {
    return success;
  }
}
