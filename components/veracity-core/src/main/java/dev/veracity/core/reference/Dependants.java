package dev.veracity.core.reference;

import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.profile.Reference;
import dev.veracity.core.profile.ReferenceData;
import dev.veracity.core.selection.StageEdits;
import dev.veracity.core.selection.StagedRows;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.BlockStore;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;

/** Sends staged rows back to be validated when a row that they refer to has lost its approval. */
public final class Dependants {
  private static final String ACTION = "reference-withdrawn";

  private final BlockStore store;
  private final Clock clock;

  public Dependants(BlockStore store, Clock clock) {
    this.store = store;
    this.clock = clock;
  }

  /** For the types of which a row may have lost its approval, and so on down. */
  public void sendBack(Profile profile, Set<String> types, String user) {
    Deque<String> withdrawn = new ArrayDeque<>(types);
    profile.referenceData().refresh();
    while (!withdrawn.isEmpty()) {
      String source = withdrawn.remove();
      for (RecordType type : profile.types().values()) {
        if (sendBack(profile, type, source, user) && !withdrawn.contains(type.name())) {
          withdrawn.add(type.name());
        }
      }
      profile.referenceData().refresh();
    }
  }

  /** Whether one of the rows was approved itself. */
  private boolean sendBack(Profile profile, RecordType type, String source, String user) {
    List<Reference> references =
        type.references().stream()
            .filter(each -> each.source().equals(source))
            .collect(Collectors.toList());
    if (references.isEmpty()) {
      return false;
    }
    StageEdits edits = new StageEdits(store, clock, ACTION, user);
    AtomicBoolean wasApproved = new AtomicBoolean();
    new StagedRows(store, clock)
        .forEach(
            profile,
            type,
            row -> {
              if (row.stage().isValidated()
                  && !row.stage().isDeleted()
                  && references.stream().anyMatch(reference -> isBroken(reference, row))) {
                wasApproved.compareAndSet(false, row.stage().isApproved());
                edits.add(
                    row.block().id(),
                    row.offset(),
                    ACTION,
                    stage -> stage.unapproved().validated(false));
              }
            });
    edits.save();
    return wasApproved.get();
  }

  private static boolean isBroken(Reference reference, StoredRecord row) {
    return reference.usesIn(row.output()).entrySet().stream()
        .filter(use -> row.errors().stream().noneMatch(error -> use.getKey().equals(error.field())))
        .anyMatch(
            use ->
                !reference.isOwnRow(row.output(), use.getValue())
                    && reference.find(use.getValue()) != ReferenceData.Presence.APPROVED);
  }
}
