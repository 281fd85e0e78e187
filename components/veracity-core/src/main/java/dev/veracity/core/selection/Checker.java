package dev.veracity.core.selection;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Scope;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Waiver;
import dev.veracity.core.validation.Validator;
import dev.veracity.core.validation.Verdict;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.annotation.Nullable;

/** Checks stored records by one version of their profile. */
public final class Checker {
  /** The code of a record whose type that version lacks. It must not pass for want of checks. */
  public static final String UNKNOWN_TYPE = "UNKNOWN_TYPE";

  private final Profile profile;
  private final Validator untyped = Validator.of(null);
  private final Map<String, Validator> validators = new ConcurrentHashMap<>();
  private final Map<String, Validator> transformers = new ConcurrentHashMap<>();

  public Checker(Profile profile) {
    this.profile = profile;
  }

  /** Whether checks give such an error. Those of routes and targets name no field. */
  boolean isOwn(RecordError error) {
    return error.field() != null
        || error.code().equals(UNKNOWN_TYPE)
        || Validator.isOfWholeRow(error)
        || profile.types().values().stream()
            .flatMap(type -> type.checks().stream())
            .anyMatch(check -> check.error().equals(error));
  }

  @Nullable
  RecordType type(@Nullable String name) {
    return name == null ? null : profile.types().get(name);
  }

  Profile profile() {
    return profile;
  }

  /** Null if the type's output is always its input. */
  @Nullable
  Validator transformer(@Nullable String name) {
    RecordType type = type(name);
    if (type == null) {
      return null;
    }
    Validator validator =
        transformers.computeIfAbsent(type.name(), any -> Validator.withoutReferences(type));
    return validator.transforms() ? validator : null;
  }

  Verdict check(@Nullable String type, Scope scope, Waiver waiver) {
    if (type == null) {
      return untyped.check(scope);
    }
    if (!profile.types().containsKey(type)) {
      String message = "this version of the profile has no type " + type;
      return untyped.check(scope).withErrors(List.of(new RecordError(null, UNKNOWN_TYPE, message)));
    }
    Validator validator = validators.get(type);
    if (validator == null) {
      validator = validators.computeIfAbsent(type, name -> Validator.of(profile.type(name)));
    }
    return validator.check(scope, waiver);
  }
}
