package dev.veracity.core.reference;

import dev.veracity.core.profile.Handling;
import dev.veracity.core.profile.Phase;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.profile.Reference;
import dev.veracity.core.profile.ReferenceData;
import dev.veracity.core.selection.StageEdits;
import dev.veracity.core.selection.StagedRows;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.validation.Verdict;
import java.time.Clock;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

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

  /** Of these references to staged types, one that the row needs and that finds no approved row. */
  @Nullable
  public static Reference withdrawnFrom(StoredRecord row, List<Reference> references) {
    for (Reference reference : references) {
      if (reference.type() != null && isBroken(reference, row) && !isExcused(reference, row)) {
        return reference;
      }
    }
    return null;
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
                  && withdrawnFrom(row, references) != null) {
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

  /** A profile may let such an error pass, or transform a value after it was checked. */
  private static boolean isExcused(Reference reference, StoredRecord row) {
    RecordType type = Objects.requireNonNull(row.type());
    boolean bindsOutput =
        reference.fields().get(0).phases().stream()
                .anyMatch(phase -> type.onError(phase) != Handling.KEEP)
            && type.transforms().stream().noneMatch(each -> each.phase() == Phase.EXPORT);
    if (bindsOutput) {
      return false;
    }
    Verdict verdict = row.check();
    return verdict.errors().equals(row.errors())
        && Objects.equals(verdict.output().body().payload(), row.output().payload());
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
