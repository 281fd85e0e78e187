package dev.veracity.core.collect;

import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.message.Body;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Weight;
import dev.veracity.core.selection.Page;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.validation.Verdict;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import javax.annotation.Nullable;

/** Checks claimed records again and hands those that pass to a target. */
final class Replay {
  private Replay() {}

  /** Notes each outcome in the holding, for as long as the target is open and there is time. */
  static void deliver(
      Page claimed, Holding holding, Sieve sieve, Target target, BooleanSupplier hasTime) {
    sieve.during(
        claimed, holding.reservation(), () -> oneByOne(claimed, holding, sieve, target, hasTime));
  }

  /** The same for records whose payloads go to the target in lists. */
  static void deliverInLists(
      Page claimed, Holding holding, Sieve sieve, RowTarget target, BooleanSupplier hasTime) {
    sieve.during(
        claimed, holding.reservation(), () -> inLists(claimed, holding, sieve, target, hasTime));
  }

  private static void oneByOne(
      Page claimed, Holding holding, Sieve sieve, Target target, BooleanSupplier hasTime) {
    for (Block block : claimed.blocks()) {
      Receipt receipt = holding.receipt(block.id());
      BitSet offsets = Objects.requireNonNull(block.claim()).offsets();
      for (int offset = offsets.nextSetBit(0);
          offset >= 0;
          offset = offsets.nextSetBit(offset + 1)) {
        if (!target.isOpen()) {
          return;
        }
        receipt.note(
            offset, deliver(Objects.requireNonNull(claimed.record(block, offset)), sieve, target));
        if (!hasTime.getAsBoolean()) {
          return;
        }
      }
    }
  }

  private static void inLists(
      Page claimed, Holding holding, Sieve sieve, RowTarget target, BooleanSupplier hasTime) {
    List<StoredRecord> records = new ArrayList<>();
    List<Body> rows = new ArrayList<>();
    long weight = 0;
    for (Block block : claimed.blocks()) {
      for (int offset : Objects.requireNonNull(block.claim()).offsets().stream().toArray()) {
        StoredRecord record = Objects.requireNonNull(claimed.record(block, offset));
        Verdict verdict = sieve.check(record);
        if (verdict.passed()) {
          records.add(record);
          rows.add(verdict.output().body());
          weight += Weight.of(verdict.output().body());
        } else {
          holding.receipt(block.id()).note(offset, failureOf(verdict));
        }
        if (rows.size() == target.batchSize() || Page.isFull(0, weight)) {
          send(records, rows, holding, sieve, target);
          records = new ArrayList<>();
          rows = new ArrayList<>();
          weight = 0;
          if (!hasTime.getAsBoolean()) {
            return;
          }
        }
      }
    }
    if (!rows.isEmpty()) {
      send(records, rows, holding, sieve, target);
    }
  }

  private static void send(
      List<StoredRecord> records, List<Body> rows, Holding holding, Sieve sieve, RowTarget target) {
    target.deliver(
        rows,
        (index, failure) -> {
          StoredRecord record = records.get(index);
          holding.receipt(record.block().id()).note(record.offset(), failure);
          sieve.sent(record, failure);
        });
  }

  @Nullable
  private static Failure deliver(StoredRecord record, Sieve sieve, Target target) {
    if (record.source().inputType() == InputType.BATCH) {
      return target.deliver(record, record.message());
    }
    Verdict verdict = sieve.check(record);
    Failure failure =
        verdict.passed() ? target.deliver(record, verdict.output()) : failureOf(verdict);
    sieve.sent(record, failure);
    return failure;
  }

  /** A record has no file to fail, so it fails alone. */
  private static Failure failureOf(Verdict verdict) {
    return verdict.handling().removes()
        ? Failure.removal(verdict.errors())
        : Failure.of(verdict.errors());
  }
}
