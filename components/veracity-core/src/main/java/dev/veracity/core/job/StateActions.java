package dev.veracity.core.job;

import dev.veracity.core.record.Destination;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.StoredRecord;
import java.util.Set;

/** The actions that move records through their lifecycle and leave their messages alone. */
final class StateActions {
  static final String STAGED = "it is staged, and can leave only by a deployment";

  private StateActions() {}

  static Action release(boolean toCollectors) {
    return (record, step) -> {
      if (record.source().staged()) {
        step.skip(record, STAGED);
      } else if (record.status().state().isOpen()) {
        Destination destination = toCollectors ? Destination.COLLECTORS : record.source().home();
        step.change(record, record.status().toBuilder().destination(destination));
      } else {
        step.skipForState(record);
      }
    };
  }

  static Action recall() {
    return new Action() {
      @Override
      public void apply(StoredRecord record, Step step) {
        if (record.status().isPending()) {
          step.change(record, record.status().toBuilder().destination(null));
        } else {
          step.skip(record, "it is not released");
        }
      }

      @Override
      public boolean recalls() {
        return true;
      }
    };
  }

  static Action move(Set<State> from, State to) {
    return (record, step) -> {
      Status status = record.status();
      if (status.state() == to || !from.contains(status.state())) {
        step.skipForState(record);
      } else {
        boolean delivered = status.delivered() && !to.isOpen();
        // Others may take a staged row's key while it is away, so it comes back unapproved.
        boolean leavesStaging = record.isStaged() && !to.isOpen();
        step.change(
            record,
            status.toBuilder()
                .marks(leavesStaging ? record.stage().unapproved().marks() : status.marks())
                .state(to)
                .tried(status.tried() && !to.isOpen())
                .delivered(delivered));
      }
    };
  }

  /** Back to what it would be had it never been marked. */
  static Action rejectDeletion() {
    return (record, step) -> {
      Status status = record.status();
      if (status.state() != State.PRE_DELETE) {
        step.skipForState(record);
      } else {
        State open = status.messageRevision() > 0 && !status.tried() ? State.UPDATED : State.NEW;
        step.change(
            record, status.toBuilder().state(status.delivered() ? State.REPROCESSED : open));
      }
    };
  }
}
