package dev.veracity.core.job;

import dev.veracity.core.access.Role;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.record.Annotations;
import dev.veracity.core.record.Destination;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Waiver;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.JobOrder;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What a job is to do to each record. It is plain text, so that any process can take the job up.
 */
public final class JobRequest {
  static final String REPAIR = "repair";
  static final String REPAIR_AND_RELEASE = "repair-reprocess";
  static final String RELEASE = "reprocess";
  static final String RECALL = "recall";
  static final String WAIVE = "waive";
  static final String MARK_DELETE = "mark-delete";
  static final String APPROVE_DELETE = "approve-delete";
  static final String REJECT_DELETE = "reject-delete";
  static final String DELETE = "delete";
  static final String SET_STATE = "set-state";
  static final String UNDO = "undo";
  static final String PURGE = "purge";
  static final String TAG = "tag";
  static final String UNTAG = "untag";
  static final String NOTE = "note";
  static final String VALIDATE = "validate";
  static final String APPROVE = "approve";
  static final String UNAPPROVE = "unapprove";
  static final String LOAD = "load";
  static final String EXTRACT = "extract";

  private final String action;
  private final List<String> arguments;

  JobRequest(String action, List<String> arguments) {
    this.action = action;
    this.arguments = List.copyOf(arguments);
  }

  /** Each assignment is {@code FIELD=EXPRESSION}; they run in order. */
  public static JobRequest repair(List<String> assignments, boolean thenRelease) {
    if (assignments.isEmpty()) {
      throw new UsageException("A repair needs at least one assignment, such as price=0.");
    }
    return new JobRequest(thenRelease ? REPAIR_AND_RELEASE : REPAIR, assignments);
  }

  /**
   * A record that an error handler captured goes back to its route, unless sent to the collectors.
   */
  public static JobRequest release(boolean toCollectors) {
    return new JobRequest(
        RELEASE, toCollectors ? List.of(Destination.COLLECTORS.name()) : List.of());
  }

  public static JobRequest repairBy(List<RepairStep> steps, boolean thenRelease) {
    return repair(
        steps.stream().map(RepairStep::toString).collect(Collectors.toList()), thenRelease);
  }

  /** Puts the tags on, or takes them off. */
  public static JobRequest tag(List<String> tags, boolean present) {
    if (tags.isEmpty()) {
      throw new UsageException("Name at least one tag.");
    }
    return new JobRequest(
        present ? TAG : UNTAG,
        tags.stream().map(Annotations::checkedTag).collect(Collectors.toList()));
  }

  public static JobRequest note(String text) {
    return new JobRequest(NOTE, List.of(Annotations.checkedNote(text)));
  }

  public static JobRequest validate() {
    return new JobRequest(VALIDATE, List.of());
  }

  /** The validation with which a load ends. */
  public static JobRequest load() {
    return new JobRequest(LOAD, List.of());
  }

  /** The validation with which an extraction ends. */
  public static JobRequest extract() {
    return new JobRequest(EXTRACT, List.of());
  }

  public static JobRequest approve() {
    return new JobRequest(APPROVE, List.of());
  }

  public static JobRequest unapprove() {
    return new JobRequest(UNAPPROVE, List.of());
  }

  /** Releases records past checks that they still fail. */
  public static JobRequest waive(Waiver waiver) {
    return new JobRequest(WAIVE, Waive.arguments(waiver));
  }

  public static JobRequest recall() {
    return new JobRequest(RECALL, List.of());
  }

  public static JobRequest markDelete() {
    return new JobRequest(MARK_DELETE, List.of());
  }

  public static JobRequest approveDelete() {
    return new JobRequest(APPROVE_DELETE, List.of());
  }

  public static JobRequest rejectDelete() {
    return new JobRequest(REJECT_DELETE, List.of());
  }

  /** Erases records with their history. It has no undo. */
  public static JobRequest delete() {
    return new JobRequest(DELETE, List.of());
  }

  public static JobRequest setState(State state) {
    return new JobRequest(SET_STATE, List.of(state.name()));
  }

  /** A deletion that the profile's retention allows, and so takes no admin. */
  static JobRequest purge() {
    return new JobRequest(PURGE, List.of());
  }

  static JobRequest of(JobOrder order) {
    return new JobRequest(order.action(), order.arguments());
  }

  String action() {
    return action;
  }

  List<String> arguments() {
    return arguments;
  }

  boolean isRepair() {
    return action.equals(REPAIR) || action.equals(REPAIR_AND_RELEASE);
  }

  /** Whether it ends work that staged rows, which undoing the job would not take back. */
  boolean stages() {
    return action.equals(LOAD) || action.equals(EXTRACT);
  }

  /** Whether its outcome says how many of the changed records now pass. */
  boolean checks() {
    return isRepair() || stages() || action.equals(VALIDATE);
  }

  boolean erases() {
    return action.equals(DELETE) || action.equals(PURGE);
  }

  Role role() {
    boolean approves =
        action.equals(APPROVE_DELETE)
            || action.equals(REJECT_DELETE)
            || action.equals(WAIVE)
            || action.equals(APPROVE)
            || action.equals(UNAPPROVE)
            || (action.equals(SET_STATE) && arguments.contains(State.DELETE_APPROVED.name()));
    return action.equals(DELETE) ? Role.ADMIN : approves ? Role.APPROVER : Role.OPERATOR;
  }

  Action toAction(BlockStore store, Profiles profiles, Functions functions) {
    switch (action) {
      case REPAIR:
      case REPAIR_AND_RELEASE:
        return new Repair(
            arguments, action.equals(REPAIR_AND_RELEASE), functions, new KeyOwners(store));
      case VALIDATE:
      case LOAD:
      case EXTRACT:
        return StagingActions.validate(new KeyOwners(store));
      case APPROVE:
        return StagingActions.approve(new KeyOwners(store));
      case UNAPPROVE:
        return StagingActions.unapprove();
      case RELEASE:
        return StateActions.release(!arguments.isEmpty());
      case WAIVE:
        return new Waive(arguments);
      case RECALL:
        return StateActions.recall();
      case MARK_DELETE:
        return StateActions.move(
            EnumSet.of(State.NEW, State.UPDATED, State.REPROCESSED), State.PRE_DELETE);
      case APPROVE_DELETE:
        return StateActions.move(EnumSet.of(State.PRE_DELETE), State.DELETE_APPROVED);
      case REJECT_DELETE:
        return StateActions.rejectDeletion();
      case SET_STATE:
        return StateActions.move(EnumSet.allOf(State.class), State.parse(arguments.get(0)));
      case TAG:
      case UNTAG:
        return Annotate.tags(arguments, action.equals(TAG));
      case NOTE:
        return Annotate.note(arguments.get(0));
      case PURGE:
      case DELETE:
        return (record, step) -> step.delete(record);
      case UNDO:
        return new Undo(store, profiles, arguments);
      default:
        throw new UsageException("This version has no action '" + action + "'. Upgrade it.");
    }
  }
}
