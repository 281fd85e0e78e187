package dev.veracity.core.access;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.ValueBody;
import dev.veracity.core.profile.FieldSet;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.validation.Validator;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** What one caller must not see of one profile. For most callers it hides nothing. */
public final class Mask {
  public static final Mask NONE = new Mask(null);

  /** Stands for a hidden value. */
  public static final String HIDDEN = "••••";

  /** Stands for a hidden message or expression. */
  public static final String HIDDEN_TEXT = "(hidden, as it may quote a masked value)";

  private static final Pattern WHOLE_BODY =
      Pattern.compile(
          "\\b(body|output|errors|message|deploy_message)\\b|\\b(payload|errorUDR|mim|metaData)\\b(?!\\.)");

  private static final Pattern MIM = Pattern.compile("\\b(mim|metaData)\\.");

  @Nullable private final FieldSet fields;
  private final Set<String> hiddenMims = new HashSet<>();
  // A record also has the MIMs of older versions, which may hold anything.
  private final Set<String> shownMims = new HashSet<>();
  private final Set<RecordError> ownErrors = new HashSet<>();
  private final Map<String, Boolean> hiddenPaths = new ConcurrentHashMap<>();
  private boolean hidesOutput;

  private Mask(@Nullable FieldSet fields) {
    this.fields = fields;
  }

  public static Mask of(Caller caller, Profile profile) {
    FieldSet masked = profile.maskedFields();
    if (masked.isEmpty() || caller.seesMasked(profile.name())) {
      return NONE;
    }
    Mask mask = new Mask(masked);
    profile
        .mims()
        .forEach(
            (name, mim) -> {
              if (mim.names().stream().anyMatch(used -> !mask.allows(used))) {
                mask.hiddenMims.add(name);
              } else {
                mask.shownMims.add(name);
              }
            });
    for (RecordType type : profile.types().values()) {
      type.checks().forEach(check -> mask.ownErrors.add(check.error()));
      mask.hidesOutput |=
          type.transforms().stream()
              .flatMap(transform -> transform.assignment().expression().names().stream())
              .anyMatch(used -> !mask.allows(used));
    }
    return mask;
  }

  /** Gives the caller's mask for each profile's name, reading each profile once if it must. */
  public static Function<String, Mask> byProfile(Caller caller, Profiles profiles) {
    Map<String, Mask> masks = new HashMap<>();
    return profile ->
        caller.seesMasked(profile)
            ? NONE
            : masks.computeIfAbsent(
                profile, name -> profiles.find(name).map(found -> of(caller, found)).orElse(NONE));
  }

  /** Whether it hides anything, and so all raw bytes and all text of exceptions. */
  public boolean hides() {
    return fields != null;
  }

  public void requireNone(String what) {
    if (hides()) {
      throw new ForbiddenException(
          what + " can show masked fields, which you may not see. Ask an admin for that right.");
    }
  }

  /** Refuses names that reach a masked field: even a search by one would give its value away. */
  public void allow(Collection<String> names) {
    names.stream().filter(name -> !allows(name)).forEach(this::requireNone);
  }

  public boolean allows(String name) {
    if (fields == null) {
      return true;
    }
    List<Object> steps = FieldPath.parse(name).steps();
    switch (steps.get(0).toString()) {
      case "deploy_message":
      case "message":
        return false;
      case "errors":
        return steps.size() == 3 && !steps.get(2).equals("message");
      case "mim":
        return steps.size() > 1
            && shownMims.stream()
                .anyMatch(mim -> name.equals("mim." + mim) || mim.equals(steps.get(1)))
            && hiddenMims.stream()
                .noneMatch(mim -> FieldPath.parse(mim).steps().get(0).equals(steps.get(1)));
      case "output":
        return !hidesOutput && !fields.isReachedBy(name);
      default:
        return !fields.isReachedBy(name);
    }
  }

  /** A body's {@link Body#payload payload}. One with no fields can't be masked in part. */
  @Nullable
  public Object payload(Body body) {
    if (fields == null || body.payload() == null) {
      return body.payload();
    }
    return body.hasFields() ? masked(fields, "", body.payload()) : HIDDEN;
  }

  /** The same for a body after its transforms, which may have copied a masked value. */
  @Nullable
  public Object output(Body body) {
    return hidesOutput ? HIDDEN : payload(body);
  }

  public Message message(Message message) {
    return fields == null ? message : message.withBody(new ValueBody(payload(message.body())));
  }

  public Map<String, Object> mims(Map<String, Object> mims) {
    if (fields == null) {
      return mims;
    }
    Map<String, Object> shown = new LinkedHashMap<>(mims);
    shown.replaceAll((name, value) -> shownMims.contains(name) ? value : HIDDEN);
    return shown;
  }

  /** The profile's own errors quote no value; those of routes and decoders may. */
  public List<RecordError> errors(List<RecordError> errors) {
    if (fields == null) {
      return errors;
    }
    return errors.stream()
        .map(
            error ->
                error.field() != null || ownErrors.contains(error) || Validator.isOfWholeRow(error)
                    ? error
                    : new RecordError(null, error.code(), HIDDEN_TEXT))
        .collect(Collectors.toList());
  }

  /** Text from outside the profile, such as an exception's. */
  @Nullable
  public String foreignText(@Nullable String text) {
    return fields == null || text == null ? text : HIDDEN_TEXT;
  }

  /** Whether someone else's expression may hold a masked value, as a search for one does. */
  public boolean hidesExpression(String text) {
    return fields != null
        && (fields.isMentionedIn(text)
            || WHOLE_BODY.matcher(text).find()
            || hiddenMims.stream().anyMatch(text::contains)
            || MIM.matcher(text)
                .results()
                .anyMatch(
                    found ->
                        shownMims.stream().noneMatch(mim -> text.startsWith(mim, found.end()))));
  }

  public String expression(String text) {
    return hidesExpression(text) ? HIDDEN_TEXT : text;
  }

  @Nullable
  private Object masked(FieldSet hidden, String path, @Nullable Object value) {
    if (value instanceof List) {
      List<Object> shown = new ArrayList<>();
      ((List<?>) value).forEach(element -> shown.add(masked(hidden, path, element)));
      return shown;
    }
    if (!(value instanceof Map)) {
      // Where a map with a masked member belongs, a single value may be that map as text.
      return value != null && isHidden(hidden, path) ? HIDDEN : value;
    }
    Map<Object, Object> shown = new LinkedHashMap<>();
    ((Map<?, ?>) value)
        .forEach(
            (name, member) -> {
              String inner = path + "." + name;
              shown.put(
                  name,
                  member instanceof Map && hidden.covers(inner)
                      ? HIDDEN
                      : masked(hidden, inner, member));
            });
    return shown;
  }

  private boolean isHidden(FieldSet hidden, String path) {
    if (hiddenPaths.size() > 10_000) {
      hiddenPaths.clear();
    }
    return hiddenPaths.computeIfAbsent(path, known -> hidden.isReachedBy("payload" + known));
  }
}
