package dev.veracity.console.api;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.TargetUnavailableException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Json;
import dev.veracity.core.work.Progress;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The JSON lines that answer a local command. Only a whole answer ends in done. */
final class LocalAnswer implements Progress {
  static final String TYPE = "application/x-ndjson";

  private static final Logger LOG = LoggerFactory.getLogger(LocalAnswer.class);
  private static final long PACE = TimeUnit.MILLISECONDS.toNanos(100);

  private final JsonGenerator json;
  private long lastProgress = System.nanoTime() - PACE;
  private long lastFlush = lastProgress;

  LocalAnswer(OutputStream out) throws IOException {
    this.json = Json.FACTORY.createGenerator(out).setRootValueSeparator(null);
  }

  @Override
  public void update(String step, long done, long total) {
    if (System.nanoTime() - lastProgress >= PACE) {
      lastProgress = System.nanoTime();
      try {
        line("progress", Map.of("step", step, "done", done, "total", total), true);
      } catch (UncheckedIOException e) {
        LOG.debug("The command has gone; its work goes on", e);
      }
    }
  }

  /** Results that follow each other closely share a flush. */
  void result(Map<String, Object> result) {
    line("result", result, System.nanoTime() - lastFlush >= PACE);
  }

  void done() {
    line("done", true, true);
  }

  void failed(RuntimeException failure) {
    if (Api.isHangUp(failure)) {
      throw failure;
    }
    String kind = kindOf(failure);
    boolean fault = kind.equals("fault");
    if (fault) {
      LOG.error("A local command failed", failure);
    }
    String message = Objects.toString(fault ? failure : failure.getMessage());
    line("error", Map.of("kind", kind, "message", message), true);
  }

  private static String kindOf(RuntimeException failure) {
    if (failure instanceof UsageException || failure instanceof Problem) {
      return "usage";
    }
    if (failure instanceof StoreException || failure instanceof TargetUnavailableException) {
      return "store";
    }
    return failure instanceof UncheckedIOException ? "io" : "fault";
  }

  private void line(String name, Object value, boolean flush) {
    try {
      Json.write(Map.of(name, value), json);
      json.writeRaw('\n');
      if (flush) {
        json.flush();
        lastFlush = System.nanoTime();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
