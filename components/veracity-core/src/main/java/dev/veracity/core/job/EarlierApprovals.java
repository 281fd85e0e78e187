package dev.veracity.core.job;

import dev.veracity.core.profile.Profiles;
import dev.veracity.core.record.Status;
import dev.veracity.core.selection.Checker;
import dev.veracity.core.selection.Page;
import dev.veracity.core.selection.StagedRows;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.validation.Verdict;
import java.util.List;
import java.util.Objects;
import javax.annotation.Nullable;

/** Checks the approvals that an undo would give back, by today's profile, references and keys. */
final class EarlierApprovals {
  private final BlockStore store;
  private final Profiles profiles;
  private final KeyOwners keys;
  @Nullable private Checker checker;
  @Nullable private Page page;

  EarlierApprovals(BlockStore store, Profiles profiles) {
    this.store = store;
    this.profiles = profiles;
    this.keys = new KeyOwners(store);
  }

  /** The earlier status, which is approved only if the row would pass with the same output. */
  Status.Builder ifStillDue(StoredRecord record, Status.Builder earlier) {
    if (!record.isStaged()
        || StagedRows.isApproved(record.status())
        || !StagedRows.isApproved(earlier.build())) {
      return earlier;
    }
    StoredRecord row = byTodaysProfile(record).as(earlier.build());
    Verdict verdict = row.check();
    return StagingActions.validated(row, row.stage(), verdict, keys.errors(row, verdict));
  }

  private StoredRecord byTodaysProfile(StoredRecord record) {
    if (checker == null) {
      profiles.referenceData().refresh();
      checker = new Checker(profiles.named(record.source().profile()));
    }
    if (page == null || !page.blocks().contains(record.block())) {
      page = new Page(store, checker, record.now(), List.of(record.block()));
    }
    return Objects.requireNonNull(page.record(record.block(), record.offset()));
  }
}
