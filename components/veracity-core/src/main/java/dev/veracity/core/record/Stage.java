package dev.veracity.core.record;

import dev.veracity.core.error.RecordError;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * Where a staged row stands. It is kept in the marks of the row's status, and names messages by
 * their revision, not by a hash, so that rows with the same fate still share one status.
 */
public final class Stage {
  /** What the last load that had a say found, or that the row is approved. */
  public enum RecordStatus {
    NEW,
    MODIFIED,
    EXISTING,
    APPROVED,
    DELETED
  }

  public enum DataStatus {
    NOT_VALIDATED,
    ERROR,
    VALIDATED,
    READY
  }

  /** Of the row's present output, on one target. */
  public enum DeployStatus {
    NOT_DEPLOYED,
    DEPLOYED,
    FAILED
  }

  /** In place of a revision: there is no such message. */
  public static final int NONE = -1;

  private static final String PREFIX = "stage:";
  private static final String LOAD = PREFIX + "load";
  private static final String LOADED = PREFIX + "loaded";
  private static final String VALIDATED = PREFIX + "validated";
  private static final String APPROVED = PREFIX + "approved";
  private static final String OUTPUT = PREFIX + "output";
  private static final String ON = PREFIX + "on:";
  private static final String LEFT_ON = PREFIX + "left-on:";
  private static final String FAILED = PREFIX + "failed:";

  private final Map<String, String> marks;

  private Stage(Map<String, String> marks) {
    this.marks = marks;
  }

  public static boolean isStaged(Status status) {
    return status.marks().containsKey(LOAD);
  }

  /** Of a staged row. */
  public static Stage of(Status status) {
    return new Stage(status.marks());
  }

  /** A row that is staged for the first time, with these other marks. */
  public static Stage first(Map<String, String> marks) {
    return new Stage(marks).found(RecordStatus.NEW).with(LOADED, "0");
  }

  /** All marks of the row's status, those of others included. */
  public Map<String, String> marks() {
    return marks;
  }

  public RecordStatus recordStatus() {
    return isApproved()
        ? RecordStatus.APPROVED
        : RecordStatus.valueOf(Objects.requireNonNull(marks.get(LOAD), "not staged"));
  }

  public DataStatus dataStatus(List<RecordError> errors) {
    if (!isValidated()) {
      return DataStatus.NOT_VALIDATED;
    }
    if (!errors.isEmpty()) {
      return DataStatus.ERROR;
    }
    boolean waits = isApproved() && targets().stream().noneMatch(this::isDeployed);
    return waits ? DataStatus.READY : DataStatus.VALIDATED;
  }

  /** With no target: failed if it failed on any, or else deployed if it is on any. */
  public DeployStatus deployStatus(@Nullable String target) {
    if (target == null) {
      return targets().stream()
          .map(this::deployStatus)
          .max(Comparator.naturalOrder())
          .orElse(DeployStatus.NOT_DEPLOYED);
    }
    if (marks.containsKey(FAILED + target)) {
      return DeployStatus.FAILED;
    }
    return isDeployed(target) ? DeployStatus.DEPLOYED : DeployStatus.NOT_DEPLOYED;
  }

  /** Why the target refused the row. With no target: why the first that did. */
  @Nullable
  public String deployMessage(@Nullable String target) {
    return target != null
        ? marks.get(FAILED + target)
        : targets().stream()
            .map(this::deployMessage)
            .filter(Objects::nonNull)
            .findFirst()
            .orElse(null);
  }

  /** The targets that hold some version of the row, or have refused it. */
  public SortedSet<String> targets() {
    SortedSet<String> targets = new TreeSet<>();
    for (String name : marks.keySet()) {
      if (name.startsWith(ON) || name.startsWith(FAILED)) {
        targets.add(name.substring(name.lastIndexOf(':') + 1));
      }
    }
    return targets;
  }

  public boolean isApproved() {
    return marks.containsKey(APPROVED);
  }

  public boolean isValidated() {
    return marks.containsKey(VALIDATED);
  }

  /** Whether a full load lacked it. */
  public boolean isDeleted() {
    return RecordStatus.DELETED.name().equals(marks.get(LOAD));
  }

  /** The revision of the row as its last load gave it, before any repair. */
  public int loaded() {
    return revision(LOADED);
  }

  /** The revision of the output that was approved, until the row gives another. */
  public int output() {
    return revision(OUTPUT);
  }

  /** The revision of the output that a target holds. */
  public int on(String target) {
    return revision(ON + target);
  }

  /** The revisions of outputs with an earlier key, which the target has yet to delete. */
  public List<Integer> leftOn(String target) {
    String prefix = LEFT_ON + target + ":";
    return marks.keySet().stream()
        .filter(name -> name.startsWith(prefix))
        .map(this::revision)
        .sorted()
        .collect(Collectors.toList());
  }

  /** Every revision whose message it names. */
  public Set<Integer> revisions() {
    return marks.keySet().stream()
        .filter(
            name ->
                name.equals(LOADED)
                    || name.equals(OUTPUT)
                    || name.startsWith(ON)
                    || name.startsWith(LEFT_ON))
        .map(this::revision)
        .collect(Collectors.toSet());
  }

  public boolean standsAs(Stage other) {
    return marks.equals(other.marks) || own().equals(other.own());
  }

  /** When a row goes or comes back, what targets refused is no longer due. */
  public Stage found(RecordStatus byLoad) {
    Stage next = with(LOAD, byLoad.name());
    return next.isDeleted() == isDeleted() ? next : next.withoutRefusals();
  }

  /**
   * With new content from a load, which ends all that was said of the old but its tags and notes.
   */
  public Stage reloaded(int revision, Map<String, String> marksOfLoad) {
    Map<String, String> kept = new HashMap<>(marksOfLoad);
    marks.forEach(
        (name, value) -> {
          if (name.startsWith(PREFIX) || Annotations.isOne(name)) {
            kept.put(name, value);
          }
        });
    return new Stage(kept)
        .withOtherOutput()
        .validated(false)
        .with(LOADED, Integer.toString(revision));
  }

  public Stage validated(boolean value) {
    return with(VALIDATED, value ? "" : null);
  }

  public Stage approved(int outputRevision) {
    return validated(true).with(APPROVED, "").with(OUTPUT, Integer.toString(outputRevision));
  }

  public Stage unapproved() {
    return with(APPROVED, null);
  }

  /** What was approved, and what targets refused, is no longer the row's output. */
  public Stage withOtherOutput() {
    return unapproved().with(OUTPUT, null).withoutRefusals();
  }

  /**
   * The target took this output. If its key differs from that of the last, that one stays there.
   */
  public Stage deployed(String target, int revision, boolean otherKey) {
    Stage next =
        otherKey && on(target) != NONE
            ? with(leftOn(target, on(target)), Integer.toString(on(target)))
            : this;
    return next.with(leftOn(target, revision), null)
        .with(ON + target, Integer.toString(revision))
        .with(FAILED + target, null);
  }

  /** The target no longer holds this output. */
  public Stage removed(String target, int revision) {
    Stage next =
        on(target) == revision ? with(ON + target, null) : with(leftOn(target, revision), null);
    return next.isApproved() && !next.isDeployed(target) ? next : next.with(FAILED + target, null);
  }

  public Stage refused(String target, String message) {
    return with(FAILED + target, message);
  }

  /** As if nothing had ever been sent to the target. */
  public Stage unknownTo(String target) {
    Stage next = with(ON + target, null).with(FAILED + target, null);
    for (int revision : leftOn(target)) {
      next = next.with(leftOn(target, revision), null);
    }
    return next;
  }

  private Stage withoutRefusals() {
    Stage next = this;
    for (String target : targets()) {
      next = next.with(FAILED + target, null);
    }
    return next;
  }

  private static String leftOn(String target, int revision) {
    return LEFT_ON + target + ":" + revision;
  }

  private boolean isDeployed(String target) {
    return output() != NONE && on(target) == output();
  }

  private int revision(String name) {
    String value = marks.get(name);
    return value == null ? NONE : Integer.parseInt(value);
  }

  private Map<String, String> own() {
    Map<String, String> own = new HashMap<>(marks);
    own.keySet().removeIf(name -> !name.startsWith(PREFIX));
    return own;
  }

  private Stage with(String name, @Nullable String value) {
    if (Objects.equals(marks.get(name), value)) {
      return this;
    }
    Map<String, String> next = new HashMap<>(marks);
    next.compute(name, (any, old) -> value);
    return new Stage(next);
  }
}
