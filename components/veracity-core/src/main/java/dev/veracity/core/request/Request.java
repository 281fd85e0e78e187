package dev.veracity.core.request;

import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Role;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.export.ExportFormat;
import dev.veracity.core.job.RepairStep;
import dev.veracity.core.message.Json;
import dev.veracity.core.message.Values;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.InputType;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.work.Progress;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** One call of an operation: who asks, with which parameters, and where the results go. */
public final class Request {
  /** The most jobs or log entries that one call gives. */
  public static final int MOST_LISTED = 100_000;

  private final Operations operations;
  private final Caller caller;
  private final Map<String, ?> values;
  private final Progress progress;

  /**
   * Values are those of JSON. Numbers and flags may be text, and one value may stand for a list.
   */
  public Request(Operations operations, Caller caller, Map<String, ?> values, Progress progress) {
    this.operations = operations;
    this.caller = caller;
    this.values = values;
    this.progress = progress;
  }

  public Operations operations() {
    return operations;
  }

  public Caller caller() {
    return caller;
  }

  Progress progress() {
    return progress;
  }

  Set<String> names() {
    return values.keySet();
  }

  boolean has(Parameter parameter) {
    return values.get(parameter.toString()) != null;
  }

  List<?> list(Parameter parameter) {
    Object value = values.get(parameter.toString());
    return value instanceof Collection
        ? new ArrayList<>((Collection<?>) value)
        : value == null ? List.of() : List.of(value);
  }

  List<String> texts(Parameter parameter) {
    List<String> texts = new ArrayList<>();
    for (Object value : list(parameter)) {
      if (value == null || value instanceof Map || value instanceof Collection) {
        throw new UsageException(parameter + " takes plain values, not " + Json.write(value) + ".");
      }
      texts.add(Values.text(value));
    }
    return texts;
  }

  @Nullable
  public String optionalText(Parameter parameter) {
    List<String> texts = texts(parameter);
    if (texts.size() > 1) {
      throw new UsageException(parameter + " takes one value, not " + texts.size() + ".");
    }
    return texts.isEmpty() ? null : texts.get(0);
  }

  public String text(Parameter parameter) {
    String text = optionalText(parameter);
    if (text == null) {
      throw new UsageException(parameter + " is missing. " + parameter.help());
    }
    return text;
  }

  public boolean flag(Parameter parameter) {
    String text = Objects.requireNonNullElse(optionalText(parameter), "false");
    if (!text.equals("true") && !text.equals("false")) {
      throw new UsageException(parameter + " must be true or false.");
    }
    return text.equals("true");
  }

  public long number(Parameter parameter) {
    return whole(parameter, text(parameter));
  }

  long number(Parameter parameter, long byDefault) {
    return has(parameter) ? number(parameter) : byDefault;
  }

  @Nullable
  Long optionalNumber(Parameter parameter) {
    return has(parameter) ? number(parameter) : null;
  }

  /** A number that can't be below zero. */
  public long amount(Parameter parameter, long byDefault) {
    long amount = number(parameter, byDefault);
    if (amount < 0) {
      throw new UsageException(parameter + " can't be below 0.");
    }
    return amount;
  }

  /** The limit of a list of jobs or of the log. */
  int newest() {
    long limit = number(Parameter.LIMIT, 50);
    if (limit < 1) {
      throw new UsageException("The limit must be at least 1.");
    }
    return (int) Math.min(limit, MOST_LISTED);
  }

  /** The role is checked first, so that a stranger does not learn which profiles there are. */
  public Profile profile() {
    String name = text(Parameter.PROFILE);
    caller.require(Role.VIEWER, name);
    if (!has(Parameter.VERSION)) {
      return operations.profiles().named(name);
    }
    // An older version may mask less.
    caller.requireTrusted("Choosing a profile's version");
    return operations.profiles().version(text(Parameter.VERSION));
  }

  /** Everything, unless a parameter narrows it. */
  public Selection selection() {
    if (flag(Parameter.ALL) && narrows()) {
      throw new UsageException("all can't go with where, filter or ids. Leave one of them out.");
    }
    Profile profile = profile();
    Selection selection =
        has(Parameter.FILTER)
            ? operations.filters().selection(caller, profile, text(Parameter.FILTER))
            : Selection.all(profile, flag(Parameter.BATCHES) ? InputType.BATCH : InputType.UDR);
    String type = optionalText(Parameter.TYPE);
    boolean otherType =
        type != null && selection.udrType() != null && !type.equals(selection.udrType());
    if (otherType || (flag(Parameter.BATCHES) && selection.inputType() != InputType.BATCH)) {
      throw new UsageException(
          "The filter '"
              + text(Parameter.FILTER)
              + "' selects "
              + selection
              + ". Use it without asking for another type or for batches.");
    }
    selection = selection.ofType(type);
    for (String condition : texts(Parameter.WHERE)) {
      selection = selection.where(operations.expression(condition));
    }
    if (!has(Parameter.IDS)) {
      return selection;
    }
    return selection.withIds(
        texts(Parameter.IDS).stream()
            .map(id -> whole(Parameter.IDS, id))
            .collect(Collectors.toList()));
  }

  /** An action is never about every record just because nobody said which. */
  Selection explicitSelection() {
    if (!flag(Parameter.ALL) && !narrows()) {
      throw new UsageException("Say what to act on, with where, filter, ids or all.");
    }
    return selection();
  }

  boolean narrows() {
    return !texts(Parameter.WHERE).isEmpty() || has(Parameter.FILTER) || has(Parameter.IDS);
  }

  /** A saved filter gives the fields and the order that the request leaves out. */
  public View view(long defaultLimit) {
    View saved =
        has(Parameter.FILTER)
            ? operations.filters().view(caller, profile(), text(Parameter.FILTER))
            : View.ALL;
    List<String> fields = texts(Parameter.FIELDS);
    List<String> sort = texts(Parameter.SORT);
    return new View(
        fields.isEmpty() ? saved.fields() : fields,
        sort.isEmpty() ? saved.sort() : sort,
        number(Parameter.LIMIT, defaultLimit));
  }

  List<RepairStep> steps() {
    List<RepairStep> steps = new ArrayList<>();
    if (has(Parameter.RULE)) {
      steps.addAll(operations.rules().steps(caller, profile(), text(Parameter.RULE)));
    }
    list(Parameter.STEPS).forEach(step -> steps.add(RepairStep.read(step)));
    return steps;
  }

  public ExportFormat exportFormat() {
    return new ExportFormat(
        text(Parameter.NAME),
        Objects.requireNonNullElse(optionalText(Parameter.DELIMITER), ","),
        !flag(Parameter.NO_HEADER));
  }

  private static long whole(Parameter parameter, String text) {
    try {
      return Long.parseLong(text.strip());
    } catch (NumberFormatException e) {
      throw new UsageException(parameter + " takes whole numbers, not '" + text + "'.", e);
    }
  }
}
