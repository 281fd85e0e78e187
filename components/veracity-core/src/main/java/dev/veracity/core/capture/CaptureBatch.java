package dev.veracity.core.capture;

import dev.veracity.core.error.StoreException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/**
 * Messages that wait for one commit, because their source is acknowledged for many at a time. None
 * is durable before {@link #write} returns.
 */
public final class CaptureBatch {
  private final GroupCommit commits;
  private final List<GroupCommit.Waiter> waiting = new ArrayList<>();

  CaptureBatch(GroupCommit commits) {
    this.commits = commits;
  }

  /** The position is as for {@link Capture#keep}, and makes it safe to write twice. */
  public synchronized void add(
      Intake intake, Reject reject, String position, @Nullable String fingerprint) {
    waiting.add(
        new GroupCommit.Waiter(
            intake, reject, intake.sourceKey(position), Echoes.digestOf(intake, fingerprint)));
  }

  /** Throws {@link StoreException} if the store fails, and then keeps them for the next call. */
  public synchronized void write() {
    if (!waiting.isEmpty()) {
      commits.write(waiting.stream().map(GroupCommit.Waiter::again).collect(Collectors.toList()));
      waiting.clear();
    }
  }
}
