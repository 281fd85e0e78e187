package dev.veracity.core.duplicate;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Json;
import dev.veracity.core.profile.DuplicateRule;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.Handling;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Waiver;
import dev.veracity.core.store.RowKey;
import dev.veracity.core.validation.OwnValues;
import dev.veracity.core.validation.TypedValue;
import dev.veracity.core.validation.Verdict;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * One type's rule for duplicates: the key of a row, and the fate of a match. Threads may share it.
 */
public final class DuplicateCheck {
  private static final String CODE = "DUPLICATE_UDR";

  private final String scope;
  private final DuplicateRule rule;
  private final List<Field> keyFields;
  private final OwnValues ownValues;
  private final RecordError repeated;
  private final RecordError withChildren;
  private final RecordError unsettled;

  private DuplicateCheck(Profile profile, RecordType type, DuplicateRule rule) {
    this.scope = profile.name() + "/" + type.name();
    this.rule = rule;
    this.keyFields = type.keyFields();
    this.ownValues = new OwnValues(type);
    String same =
        rule.by() == DuplicateRule.By.ROW
            ? "values"
            : keyFields.stream().map(Field::name).collect(Collectors.joining(" and "));
    this.repeated = new RecordError(null, CODE, "an earlier row has the same " + same);
    this.withChildren =
        new RecordError(null, CODE, repeated.message() + ", and this one's children can't join it");
    this.unsettled =
        new RecordError(null, CODE, "another run was delivering a row with the same " + same);
  }

  /** Null if the type allows duplicates. */
  @Nullable
  public static DuplicateCheck of(Profile profile, @Nullable RecordType type) {
    DuplicateRule rule = type == null ? null : type.duplicates();
    return type == null || rule == null ? null : new DuplicateCheck(profile, type, rule);
  }

  public boolean spansRuns() {
    return rule.by() == DuplicateRule.By.KEY_ACROSS_RUNS;
  }

  public boolean removes() {
    return rule.action().removes();
  }

  /** Null for a row that is stopped already, or whose key is empty: that repeats nothing. */
  @Nullable
  public RowKey keyOf(Verdict verdict) {
    if (!verdict.passed()) {
      return null;
    }
    Body row = verdict.values();
    List<String> parts = new ArrayList<>();
    if (rule.by() == DuplicateRule.By.ROW) {
      ownValues.of(row).forEach((path, value) -> parts.addAll(List.of(path, value)));
    } else {
      keyFields.forEach(field -> parts.add(TypedValue.text(field, row.get(field.path()))));
    }
    if (parts.stream().allMatch(String::isEmpty)) {
      return null;
    }
    Map<String, Object> children = Children.of(row);
    return digest(
        scope,
        parts,
        children.isEmpty() ? 0 : digest(scope, List.of(Json.write(children)), 0).high() | 1);
  }

  /** Whether the error says that a row is a duplicate. */
  public static boolean gives(RecordError error) {
    return error.code().equals(CODE);
  }

  /** Whether a record that is released with this waiver goes on, though it be a duplicate. */
  public boolean isWaivedBy(Waiver waiver) {
    return waiver.covers(repeated);
  }

  /** A row is removed only if nothing is lost with it. Otherwise a person decides. */
  public Verdict judge(Verdict passed, Match match) {
    switch (match) {
      case NONE:
        return passed;
      case COVERED:
        return passed.overruled(repeated, rule.action());
      case OTHER_CHILDREN:
        return passed.overruled(removes() ? withChildren : repeated, Handling.QUARANTINE);
      default:
        return passed.overruled(unsettled, Handling.QUARANTINE);
    }
  }

  static RowKey digest(String scope, List<String> parts, long children) {
    try {
      MessageDigest sha = MessageDigest.getInstance("SHA-512");
      sha.update(scope.getBytes(UTF_8));
      for (String part : parts) {
        sha.update((" " + part.length() + ":" + part).getBytes(UTF_8));
      }
      ByteBuffer bytes = ByteBuffer.wrap(sha.digest());
      return new RowKey(bytes.getLong(), bytes.getLong(), children);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java has SHA-512", e);
    }
  }
}
