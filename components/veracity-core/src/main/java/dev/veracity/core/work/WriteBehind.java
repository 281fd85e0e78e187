package dev.veracity.core.work;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import javax.annotation.Nullable;

/** Runs one write at a time on a second thread, while its owner prepares the next. */
public final class WriteBehind<T> implements AutoCloseable {
  private final ExecutorService thread =
      Executors.newSingleThreadExecutor(
          task -> {
            Thread writer = new Thread(task, "veracity-writer");
            writer.setDaemon(true);
            return writer;
          });

  @Nullable private CompletableFuture<T> running;

  /** Waits for the last write, then starts this one. */
  public void start(Supplier<T> write) {
    await();
    running = CompletableFuture.supplyAsync(write, thread);
  }

  /** The result of the last write, or null if there was none. Its failure is thrown every time. */
  @Nullable
  public T await() {
    try {
      return running == null ? null : running.join();
    } catch (CompletionException e) {
      if (e.getCause() instanceof Error) {
        throw (Error) e.getCause();
      }
      throw e.getCause() instanceof RuntimeException ? (RuntimeException) e.getCause() : e;
    }
  }

  /** Waits for the last write to end, however it ends. */
  @Override
  public void close() {
    if (running != null) {
      CompletableFuture<?> ended = running.handle((result, failure) -> true);
      ended.join();
    }
    thread.shutdown();
  }
}
