package dev.veracity.core.job;

import dev.veracity.core.access.Role;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.record.Destination;
import dev.veracity.core.record.State;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.JobOrder;
import java.util.EnumSet;
import java.util.List;

/**
 * What a job is to do to each record. It is plain text, so that any process can take the job up.
 */
public final class JobRequest {
  static final String REPAIR = "repair";
  static final String REPAIR_AND_RELEASE = "repair-reprocess";
  static final String RELEASE = "reprocess";
  static final String RECALL = "recall";
  static final String MARK_DELETE = "mark-delete";
  static final String APPROVE_DELETE = "approve-delete";
  static final String DELETE = "delete";
  static final String SET_STATE = "set-state";
  static final String UNDO = "undo";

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

  public static JobRequest recall() {
    return new JobRequest(RECALL, List.of());
  }

  public static JobRequest markDelete() {
    return new JobRequest(MARK_DELETE, List.of());
  }

  public static JobRequest approveDelete() {
    return new JobRequest(APPROVE_DELETE, List.of());
  }

  /** Erases records with their history. It has no undo. */
  public static JobRequest delete() {
    return new JobRequest(DELETE, List.of());
  }

  public static JobRequest setState(State state) {
    return new JobRequest(SET_STATE, List.of(state.name()));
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

  Role role() {
    boolean approves =
        action.equals(APPROVE_DELETE)
            || (action.equals(SET_STATE) && arguments.contains(State.DELETE_APPROVED.name()));
    return action.equals(DELETE) ? Role.ADMIN : approves ? Role.APPROVER : Role.OPERATOR;
  }

  Action toAction(BlockStore store, Functions functions) {
    switch (action) {
      case REPAIR:
      case REPAIR_AND_RELEASE:
        return new Repair(arguments, action.equals(REPAIR_AND_RELEASE), functions);
      case RELEASE:
        return StateActions.release(!arguments.isEmpty());
      case RECALL:
        return StateActions.recall();
      case MARK_DELETE:
        return StateActions.move(
            EnumSet.of(State.NEW, State.UPDATED, State.REPROCESSED), State.PRE_DELETE);
      case APPROVE_DELETE:
        return StateActions.move(EnumSet.of(State.PRE_DELETE), State.DELETE_APPROVED);
      case SET_STATE:
        return StateActions.move(EnumSet.allOf(State.class), State.parse(arguments.get(0)));
      case DELETE:
        return (record, step) -> step.delete(record);
      case UNDO:
        return new Undo(store, arguments);
      default:
        throw new UsageException("This version has no action '" + action + "'. Upgrade it.");
    }
  }
}
