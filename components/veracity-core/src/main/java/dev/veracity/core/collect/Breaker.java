package dev.veracity.core.collect;

import dev.veracity.core.error.Fault;
import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Message;
import dev.veracity.core.record.Failure;
import dev.veracity.core.selection.StoredRecord;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import javax.annotation.Nullable;

/**
 * Stops a collector whose target seems to be down: at once if a failure says so, and otherwise
 * after a run of failures. Bad records can look just the same, so it then asks for a sample from
 * further on. If the target takes that, the records in front are to blame after all.
 */
final class Breaker {
  /** So many unexplained failures in a row are taken for an outage. */
  static final int RUN = 100;

  /** Each accepted sample doubles the next run, up to this many times. */
  private static final int MAX_DOUBLINGS = 6;

  private final int patience;

  /** Codes that look like an outage, but came while the target was taking other records. */
  private final Set<String> blamed = new HashSet<>();

  @Nullable private String justBlamed;
  @Nullable private Failure stoppedBy;
  private int allowance = RUN;
  private int stops;
  private int samplesAccepted;
  private int samplesWasted;
  private boolean sampling;

  /** The oldest record is tried again this often before any other may overtake it. */
  Breaker(int patience) {
    this.patience = patience;
  }

  /** Ends a delivery, and leaves its record and the rest released. */
  static final class Stop extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private Stop() {
      super(null, null, false, false);
    }
  }

  @Nullable
  Failure stoppedBy() {
    return stoppedBy;
  }

  /** Lets the next poll try. */
  void resume() {
    stoppedBy = null;
    sampling = false;
    if (allowance <= 0) {
      // The sample has failed too, so the target may really be down by now.
      blamed.clear();
      allowance = RUN;
    }
  }

  /** Nothing is waiting, so what it has learnt says nothing about the next release. */
  void forget() {
    accepted();
    blamed.clear();
  }

  /** If it says yes, the next delivery is the sample. */
  boolean startSample() {
    sampling = stoppedBy != null && (allowance <= 0 || stops > patience);
    samplesWasted += sampling ? 1 : 0;
    return sampling;
  }

  /** The newest record is the likeliest to differ from the oldest, but it may be bad too. */
  boolean wantsNewest() {
    return samplesWasted % 2 == 1;
  }

  Target guard(Target target) {
    return new Target() {
      @Override
      public boolean isOpen() {
        return target.isOpen();
      }

      @Nullable
      @Override
      public Failure deliver(StoredRecord record, Message output) {
        return attempt(1, () -> target.deliver(record, output));
      }
    };
  }

  RowTarget guard(RowTarget target) {
    return new RowTarget() {
      @Override
      public int batchSize() {
        return target.batchSize();
      }

      @Override
      public boolean isAllOrNothing() {
        return target.isAllOrNothing();
      }

      @Nullable
      @Override
      public Failure deliver(List<Body> rows) {
        boolean isHalvedNext = isAllOrNothing() && rows.size() > 1;
        return attempt(isHalvedNext ? 0 : rows.size(), () -> target.deliver(rows));
      }
    };
  }

  @Nullable
  private Failure attempt(int recordsAtStake, Supplier<Failure> delivery) {
    if (stoppedBy != null && !sampling) {
      throw new Stop();
    }
    Failure failure = delivery.get();
    if (failure == null && sampling && stoppedBy != null) {
      blame(stoppedBy);
    } else if (failure == null) {
      accepted();
    } else if (failure.fault().sparesRecord() && !blamed.contains(codeOf(failure))) {
      stop(failure);
      throw new Stop();
    } else if (failure.fault() != Fault.DATA) {
      justBlamed = null;
      allowance -= recordsAtStake;
      if (allowance <= 0) {
        stop(failure);
      }
    }
    return failure;
  }

  private void accepted() {
    // The record that was in doubt has passed: the target came back just before the sample.
    blamed.remove(justBlamed);
    justBlamed = null;
    allowance = RUN;
    stops = 0;
    samplesAccepted = 0;
  }

  private void blame(Failure failure) {
    justBlamed = codeOf(failure);
    blamed.add(justBlamed);
    allowance = RUN << Math.min(samplesAccepted++, MAX_DOUBLINGS);
    samplesWasted--;
    stoppedBy = null;
    stops = 0;
  }

  private void stop(Failure failure) {
    if (stoppedBy == null) {
      stoppedBy = failure;
      stops++;
    }
  }

  private static String codeOf(Failure failure) {
    return failure.errors().get(0).code();
  }
}
