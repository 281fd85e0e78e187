package dev.veracity.core.job;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Message;
import dev.veracity.core.profile.Reference;
import dev.veracity.core.record.Stage;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.validation.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The actions that take staged rows from loaded to approved. */
final class StagingActions {
  private StagingActions() {}

  /** It also brings the errors of a quarantined record up to date. */
  static Action validate(KeyOwners keys) {
    return (record, step) -> {
      if (!isOpen(record, step)) {
        return;
      }
      if (!record.isStaged() && !record.hasErrorsOfChecks()) {
        step.skip(record, "its error came from a route, and only a replay can clear it");
        return;
      }
      Verdict verdict = record.check();
      Status.Builder next =
          record.isStaged()
              ? validated(record, record.stage(), verdict, keys.errors(record, verdict))
              : record.status().toBuilder().errors(verdict.errors());
      if (next.build().equals(record.status())) {
        step.skip(
            record,
            record.errors().isEmpty() ? "it is still valid" : "it still has the same errors");
      } else {
        step.change(record, next);
      }
    };
  }

  static Action approve(KeyOwners keys) {
    return (record, step) -> {
      if (!isStaged(record, step) || !isOpen(record, step)) {
        return;
      }
      if (record.stage().isApproved()) {
        step.skip(record, "it is approved already");
      } else if (record.stage().isValidated() && !record.errors().isEmpty()) {
        step.skip(
            record,
            hasOnlySettledReferences(record)
                ? "what it refers to is approved now, so validate it first"
                : "it has errors");
      } else {
        Verdict verdict = record.check();
        if (keys.errors(record, verdict).isEmpty()) {
          approve(record, verdict.output(), step);
        } else {
          step.skip(record, "it has errors, which validate will show");
        }
      }
    };
  }

  private static boolean hasOnlySettledReferences(StoredRecord row) {
    return row.errors().stream().allMatch(error -> error.code().equals(Reference.CODE))
        && row.check().errors().isEmpty();
  }

  static Action unapprove() {
    return (record, step) -> {
      if (!isStaged(record, step)) {
        return;
      }
      if (record.stage().isApproved()) {
        step.change(record, record.status().toBuilder().marks(record.stage().unapproved().marks()));
      } else {
        step.skip(record, "it is not approved");
      }
    };
  }

  /**
   * A staged row with this verdict. Its approval lasts only while it passes with the same output.
   */
  static Status.Builder validated(
      StoredRecord row, Stage stage, Verdict verdict, List<RecordError> errors) {
    Stage next = errors.isEmpty() ? stage : stage.unapproved();
    if (stage.output() != Stage.NONE && !isSame(row.messageAt(stage.output()), verdict.output())) {
      next = next.withOtherOutput();
    }
    return row.status().toBuilder()
        .errors(errors)
        .errorCode(errors.isEmpty() ? "" : errors.get(0).code())
        .marks(next.validated(true).marks());
  }

  /**
   * An output that is stored already keeps its revision, so a target that has it is not sent it
   * again.
   */
  private static void approve(StoredRecord row, Message output, Step step) {
    Stage stage = row.stage();
    List<Integer> stored = new ArrayList<>();
    stage.targets().forEach(target -> stored.add(stage.on(target)));
    stored.addAll(List.of(stage.output(), row.status().messageRevision()));
    Status.Builder valid = row.status().toBuilder().errors(List.of()).errorCode("");
    for (int revision : stored) {
      if (revision != Stage.NONE && isSame(row.messageAt(revision), output)) {
        step.change(row, valid.marks(stage.approved(revision).marks()));
        return;
      }
    }
    step.approve(row, valid.build(), output);
  }

  private static boolean isSame(Message one, Message other) {
    return one.body().equals(other.body())
        || Objects.equals(one.body().payload(), other.body().payload());
  }

  private static boolean isStaged(StoredRecord record, Step step) {
    if (!record.isStaged()) {
      step.skip(record, "it is not staged");
    }
    return record.isStaged();
  }

  /** Skips a record that is not to be worked on any more. */
  static boolean isOpen(StoredRecord record, Step step) {
    if (!record.status().state().isOpen()) {
      step.skipForState(record);
      return false;
    }
    if (record.isStaged() && record.stage().isDeleted()) {
      step.skip(record, "the last full load did not have it");
      return false;
    }
    return true;
  }
}
