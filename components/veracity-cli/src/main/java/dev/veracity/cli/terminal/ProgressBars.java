package dev.veracity.cli.terminal;

import dev.veracity.core.work.Progress;
import java.io.PrintStream;
import java.time.Duration;
import javax.annotation.Nullable;
import me.tongfei.progressbar.DelegatingProgressBarConsumer;
import me.tongfei.progressbar.ProgressBar;
import me.tongfei.progressbar.ProgressBarBuilder;
import me.tongfei.progressbar.ProgressBarStyle;

/** One bar for the step in hand, drawn only on a terminal and once the work has proved long. */
public final class ProgressBars implements Progress, AutoCloseable {
  /** What a step counts. */
  public enum Unit {
    RECORDS,
    BYTES
  }

  private static final String ERASE_LINE = "\r\u001b[K";

  private final PrintStream err;
  private final Screen screen;
  private final Unit unit;
  private final long visibleFrom;
  private String step = "";
  @Nullable private ProgressBar bar;

  ProgressBars(PrintStream err, Screen screen, Unit unit, Duration patience) {
    this.err = err;
    this.screen = screen;
    this.unit = unit;
    this.visibleFrom = System.nanoTime() + patience.toNanos();
  }

  @Override
  public void update(String title, long done, long total) {
    if (!screen.isTerminal() || System.nanoTime() - visibleFrom < 0) {
      return;
    }
    if (bar == null || !step.equals(title)) {
      close();
      begin(title, done, total);
    } else {
      bar.stepTo(done);
    }
  }

  private synchronized void begin(String title, long done, long total) {
    step = title;
    ProgressBarBuilder builder =
        new ProgressBarBuilder()
            .setTaskName(Text.cut(Text.harmless(title), screen.width() / 3))
            .setInitialMax(total > 0 ? total : -1)
            .startsFrom(done, Duration.ZERO)
            .setStyle(ProgressBarStyle.UNICODE_BLOCK)
            .setUpdateIntervalMillis(150)
            .setConsumer(new DelegatingProgressBarConsumer(this::draw, screen.width() - 1));
    bar = (unit == Unit.BYTES ? builder.setUnit(" MB", 1_000_000) : builder).build();
  }

  /** The bar draws from a thread of its own, which must not draw over the result. */
  private synchronized void draw(String line) {
    if (bar != null) {
      err.print(ERASE_LINE + Text.cut(line, screen.width() - 1));
    }
  }

  @Override
  public void close() {
    if (bar != null) {
      bar.close();
      erase();
    }
  }

  private synchronized void erase() {
    bar = null;
    err.print(ERASE_LINE);
  }
}
