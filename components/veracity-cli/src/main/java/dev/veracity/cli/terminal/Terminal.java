package dev.veracity.cli.terminal;

import dev.veracity.core.message.Json;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;

/** Results go to standard output and messages to standard error, in UTF-8 and made harmless. */
public final class Terminal {
  private final Writer out;
  private final Screen outScreen;
  private final PrintStream err;
  private final Screen errScreen;

  public Terminal(OutputStream out, Screen outScreen, OutputStream err, Screen errScreen) {
    this.out = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8), 1 << 15);
    this.outScreen = outScreen;
    this.err = new PrintStream(err, true, StandardCharsets.UTF_8);
    this.errScreen = errScreen;
  }

  public Screen screen() {
    return outScreen;
  }

  public void json(Map<?, ?> result) {
    write(Text.harmless(Json.write(result)));
  }

  public void blank() {
    write("");
  }

  public void line(String text) {
    line(Style.PLAIN, text);
  }

  public void line(Style style, String text) {
    for (String line : Text.wrap(Text.harmless(text), outScreen.width())) {
      write(outScreen.paint(style, line));
    }
  }

  /** Starts a section of a result. */
  public void heading(String text) {
    blank();
    line(Style.STRONG, text);
  }

  /** Writes a line as it is, so it must hold no text of a user's that is not yet harmless. */
  public void write(String line) {
    try {
      out.append(line).append('\n');
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** A message, of one line or several, which appears after the results so far. */
  public void tell(Style style, String message) {
    flush();
    message.lines().forEach(line -> err.println(errScreen.paint(style, Text.harmless(line))));
  }

  /** Shows long work, if someone is watching. */
  public ProgressBars progress(ProgressBars.Unit unit) {
    return new ProgressBars(err, errScreen, unit, Duration.ofMillis(700));
  }

  /** A closed pipe is no fault here: the work is done, and its exit status stands. */
  public void flush() {
    try {
      out.flush();
    } catch (ClosedPipeException readerHasGone) {
      return;
    } catch (IOException e) {
      throw unwritable(e);
    }
  }

  /** The last message of a command that failed, perhaps because its output did. */
  public void fail(String message) {
    try {
      tell(Style.BAD, message);
    } catch (UncheckedIOException outputFailed) {
      err.println(Text.harmless(message));
    }
  }

  private static UncheckedIOException unwritable(IOException e) {
    return new UncheckedIOException("Can't write to standard output: " + e.getMessage() + ".", e);
  }
}
