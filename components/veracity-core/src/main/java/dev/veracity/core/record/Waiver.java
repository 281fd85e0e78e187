package dev.veracity.core.record;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.error.UsageException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The checks that an approver has released a record past, and why. It is a mark of the record's
 * status, and lasts only as long as that release.
 */
public final class Waiver {
  public static final Waiver NONE = new Waiver(List.of(), "");

  private static final String CHECKS = "waived";
  private static final String REASON = "waiver-reason";
  private static final Pattern INDEX = Pattern.compile("\\[[0-9]+]");
  private static final int MAX_TEXT = 4000;

  private final List<String> checks;
  private final String reason;

  private Waiver(List<String> checks, String reason) {
    this.checks = List.copyOf(checks);
    this.reason = reason;
  }

  /** Each check is an error code, for any field, or {@code CODE:field}. */
  public static Waiver of(List<String> checks, String reason) {
    if (checks.isEmpty()
        || checks.stream().anyMatch(check -> check.isBlank() || check.contains("\n"))
        || String.join("", checks).length() > MAX_TEXT) {
      throw new UsageException(
          "Name each check to waive by its error code, or as CODE:field, such as RANGE:price.");
    }
    if (checks.stream().anyMatch(check -> check.strip().equals("MALFORMED"))) {
      throw new UsageException(
          "MALFORMED can't be waived: such a row has no fields to deliver. Repair its body.");
    }
    if (reason.isBlank() || reason.length() > MAX_TEXT) {
      throw new UsageException("A waiver needs a reason of 1 to " + MAX_TEXT + " characters.");
    }
    return new Waiver(
        checks.stream().map(String::strip).distinct().collect(Collectors.toList()), reason.strip());
  }

  public static Waiver of(Status status) {
    String checks = status.marks().get(CHECKS);
    return checks == null
        ? NONE
        : new Waiver(List.of(checks.split("\n")), status.marks().getOrDefault(REASON, ""));
  }

  /** These marks with no waiver among them. */
  public static Map<String, String> ended(Map<String, String> marks) {
    if (!marks.containsKey(CHECKS)) {
      return marks;
    }
    Map<String, String> left = new HashMap<>(marks);
    left.remove(CHECKS);
    left.remove(REASON);
    return Map.copyOf(left);
  }

  /** What an approver calls the check that gives this error. */
  public static String nameOf(RecordError error) {
    return error.field() == null ? error.code() : error.code() + ":" + error.field();
  }

  public List<String> checks() {
    return checks;
  }

  public String reason() {
    return reason;
  }

  public boolean isEmpty() {
    return checks.isEmpty();
  }

  public boolean covers(RecordError error) {
    return !checks.isEmpty()
        && (checks.contains(error.code())
            || checks.contains(nameOf(error))
            || checks.contains(INDEX.matcher(nameOf(error)).replaceAll("[*]")));
  }

  /** The errors that it does not cover. */
  public List<RecordError> rest(List<RecordError> errors) {
    return checks.isEmpty()
        ? errors
        : errors.stream().filter(error -> !covers(error)).collect(Collectors.toList());
  }

  public Map<String, String> addedTo(Map<String, String> marks) {
    Map<String, String> more = new HashMap<>(marks);
    more.put(CHECKS, String.join("\n", checks));
    more.put(REASON, reason);
    return Map.copyOf(more);
  }
}
