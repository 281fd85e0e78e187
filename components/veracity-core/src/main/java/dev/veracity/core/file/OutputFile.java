package dev.veracity.core.file;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Body;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;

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

  /** Throws {@link UsageException} if the file exists, or its folder is missing or unwritable. */
  public static OutputFile create(Path path) {
    Path target = path.toAbsolutePath();
    if (Files.exists(target, LinkOption.NOFOLLOW_LINKS)) {
      throw new UsageException(path + " already exists. Choose another name, or move it away.");
    }
    if (!Files.isDirectory(target.getParent())) {
      throw new UsageException("There is no folder " + target.getParent() + ". Create it first.");
    }
    try {
      return new OutputFile(target, Draft.beside(target));
    } catch (IOException e) {
      throw new UsageException(
          "Can't write in " + target.getParent() + ". Check its permissions and free space.", e);
    }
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
