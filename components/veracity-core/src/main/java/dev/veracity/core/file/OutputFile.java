package dev.veracity.core.file;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Body;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A file of bodies that appears whole or not at all, and never in place of another: CSV, or JSON
 * Lines for a name that ends in {@code .jsonl}. It is for one thread at a time. A failure to write
 * is an {@link UncheckedIOException}, after which the file can only be closed.
 */
public final class OutputFile implements AutoCloseable {
  private enum State {
    OPEN,
    SYNCED,
    PUBLISHED,
    CLOSED,
    FAILED
  }

  /** Endings that promise a format that this does not write. */
  private static final Pattern OTHER_FORMAT =
      Pattern.compile(
          "(?i)\\.(xls[xmb]?|ods|tsv|json|ndjson|xml|ya?ml|html?|pdf|parquet|avro|orc|zip|gz|tgz|bz2|xz|zst|7z|tar)$");

  private final Path target;
  private final BodyWriter writer;
  private Draft draft;
  private State state = State.OPEN;
  private List<String> expected = List.of();
  private long mark;

  private OutputFile(Path target, Draft draft) {
    this.target = target;
    this.draft = draft;
    boolean jsonLines = target.toString().toLowerCase(Locale.ROOT).endsWith(".jsonl");
    this.writer = jsonLines ? new JsonLinesWriter(draft) : new CsvWriter(draft);
  }

  /** Throws {@link UsageException} if the file can't be made, or is named like another format. */
  public static OutputFile create(Path path) {
    Matcher ending = OTHER_FORMAT.matcher(path.toString());
    if (ending.find()) {
      throw new UsageException(
          "Rows can't be written as "
              + ending.group()
              + ". End the name in .csv, which spreadsheets open, or in .jsonl for JSON Lines.");
    }
    return new OutputFile(path.toAbsolutePath(), Draft.of(path));
  }

  /** The header of a CSV file that ends up with no rows. */
  public void expect(List<String> columnNames) {
    expected = List.copyOf(columnNames);
  }

  public void write(Body body) {
    require(State.OPEN);
    try {
      writer.write(body);
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /** Sets the point that {@link #rollBack} returns to, which is at first the start. */
  public void mark() {
    require(State.OPEN);
    try {
      mark = draft.size();
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /** Takes back all that was written since the mark, with the columns that it added. */
  public void rollBack() {
    require(State.OPEN);
    try {
      draft.truncate(mark);
      writer.forgetFrom(mark);
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /** Completes the file and forces it to disk, still hidden. Fails if its name is taken by now. */
  public void sync() {
    require(State.OPEN);
    try {
      draft = writer.complete(expected);
      draft.sync();
      state = State.SYNCED;
    } catch (IOException e) {
      throw failed(e);
    }
  }

  /** Gives the synced file its name. */
  public void publish() {
    require(State.SYNCED);
    try {
      draft.publish();
      state = State.PUBLISHED;
    } catch (IOException e) {
      throw failed(e);
    }
  }

  public void finish() {
    sync();
    publish();
  }

  /** Leaves nothing behind but a published file. */
  @Override
  public void close() {
    state = State.CLOSED;
    try {
      draft.close();
    } catch (IOException e) {
      throw failed(e);
    }
  }

  private void require(State needed) {
    if (state != needed) {
      throw new IllegalStateException(target + " is " + state + ", not " + needed);
    }
  }

  private UncheckedIOException failed(IOException e) {
    state = State.FAILED;
    String reason = e + ". Check the disk's free space and permissions.";
    if (e instanceof FileAlreadyExistsException) {
      reason = "another file has taken that name. Choose another, or move that file away.";
    } else if (e instanceof CharacterCodingException) {
      reason = "a value holds half of a surrogate pair, which UTF-8 can't store. Repair it.";
    }
    return new UncheckedIOException("Can't write " + target + ": " + reason, e);
  }
}
