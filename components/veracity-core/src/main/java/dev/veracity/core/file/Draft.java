package dev.veracity.core.file;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.veracity.core.error.UsageException;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.CoderResult;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;
import org.apache.commons.io.input.CloseShieldInputStream;
import org.apache.commons.io.output.CloseShieldOutputStream;
import org.slf4j.LoggerFactory;

/** A hidden file beside its target, locked so that others can tell it from a leftover. */
public final class Draft implements Closeable {
  private static final int CHUNK = 1 << 16;

  /** Marks this process's drafts: to try the lock of one would release it. */
  private static final String PROCESS = randomHex();

  private final Path target;
  private final Path path;
  private final FileChannel channel;
  private final StringBuilder pending = new StringBuilder();
  private final CharsetEncoder encoder = UTF_8.newEncoder();
  private char[] chars = {};
  private ByteBuffer bytes = ByteBuffer.allocate(0);

  private Draft(Path target, FileAttribute<?>... attributes) throws IOException {
    this.target = target;
    this.path = target.resolveSibling(prefix(target) + PROCESS + "-" + randomHex() + ".tmp");
    this.channel = FileChannel.open(path, Set.of(CREATE_NEW, READ, WRITE), attributes);
    try {
      channel.tryLock();
    } catch (IOException noLocksHere) {
      // Then nobody can lock it to remove it either.
      ignore("lock", path, noLocksHere);
    }
  }

  /** Throws {@link UsageException} if the file exists, or its folder is missing or unwritable. */
  static Draft of(Path path, FileAttribute<?>... attributes) {
    Path target = path.toAbsolutePath();
    if (Files.exists(target, NOFOLLOW_LINKS)) {
      throw new UsageException(path + " already exists. Choose another name, or move it away.");
    }
    if (!Files.isDirectory(target.getParent())) {
      throw new UsageException("There is no folder " + target.getParent() + ". Create it first.");
    }
    try {
      return beside(target, attributes);
    } catch (IOException e) {
      throw new UsageException(
          "Can't write in " + target.getParent() + ". Check its permissions and free space.", e);
    }
  }

  /** Starts a draft, after removing those that dead processes left for the same target. */
  public static Draft beside(Path target, FileAttribute<?>... attributes) throws IOException {
    removeLeftovers(target);
    return new Draft(target, attributes);
  }

  /** Where to append bytes. Closing it leaves the draft open. */
  public OutputStream append() {
    return CloseShieldOutputStream.wrap(Channels.newOutputStream(channel));
  }

  /** Its bytes from the start. Nothing can be written afterwards. */
  public InputStream bytes() throws IOException {
    return CloseShieldInputStream.wrap(Channels.newInputStream(channel.position(0)));
  }

  /** Removes the drafts for this target whose process has died. */
  private static void removeLeftovers(Path target) throws IOException {
    Pattern name =
        Pattern.compile(
            Pattern.quote(prefix(target)) + "(?!" + PROCESS + "-)[0-9a-f]+-[0-9a-f]+\\.tmp");
    DirectoryStream.Filter<Path> drafts = p -> name.matcher(p.getFileName().toString()).matches();
    if (!Files.isReadable(target.getParent())) {
      return;
    }
    try (DirectoryStream<Path> found = Files.newDirectoryStream(target.getParent(), drafts)) {
      for (Path draft : found) {
        try (FileChannel channel = FileChannel.open(draft, READ, WRITE, NOFOLLOW_LINKS)) {
          if (channel.tryLock() != null) {
            Files.delete(draft);
          }
        } catch (IOException | OverlappingFileLockException notOurs) {
          ignore("remove", draft, notOurs);
        }
      }
    }
  }

  /** A long name is cut, so that the draft's name still fits the file system. */
  private static String prefix(Path target) {
    String name = target.getFileName().toString();
    int end = name.offsetByCodePoints(0, Math.min(48, name.codePointCount(0, name.length())));
    return "." + name.substring(0, end) + ".";
  }

  private static String randomHex() {
    return Long.toHexString(ThreadLocalRandom.current().nextLong());
  }

  private static void ignore(String action, Path path, Exception e) {
    LoggerFactory.getLogger(Draft.class).debug("Could not {} {}", action, path, e);
  }

  Draft another() throws IOException {
    return new Draft(target);
  }

  /** Where to append the text of the next line. */
  StringBuilder line() {
    return pending;
  }

  void endLine() throws IOException {
    if (pending.append('\n').length() >= CHUNK) {
      flush();
    }
  }

  long size() throws IOException {
    flush();
    return channel.position();
  }

  /** Cuts it back to a size that {@link #size} gave. */
  void truncate(long size) throws IOException {
    pending.setLength(0);
    channel.truncate(size);
  }

  /** Its text from the start. Nothing can be written afterwards. */
  Reader readBack() throws IOException {
    flush();
    return Channels.newReader(channel.position(0), UTF_8);
  }

  private void flush() throws IOException {
    int length = pending.length();
    if (length > chars.length) {
      chars = new char[length + CHUNK];
      bytes = ByteBuffer.allocate(chars.length * 3);
    }
    pending.getChars(0, length, chars, 0);
    pending.setLength(0);
    CoderResult result =
        encoder.reset().encode(CharBuffer.wrap(chars, 0, length), bytes.clear(), true);
    if (result.isError()) {
      result.throwException();
    }
    for (bytes.flip(); bytes.hasRemaining(); ) {
      channel.write(bytes);
    }
  }

  /** Forces it to disk, still hidden. */
  public void sync() throws IOException {
    flush();
    channel.force(true);
    if (Files.exists(target, NOFOLLOW_LINKS)) {
      throw new FileAlreadyExistsException(target.toString());
    }
    if (!Files.exists(path)) {
      throw new NoSuchFileException(path.toString());
    }
  }

  /** Gives the synced draft its target's name, unless another file has taken that. */
  public void publish() throws IOException {
    try {
      // Unlike a rename, a link fails if the name is taken, with no gap between test and act.
      Files.createLink(target, path);
    } catch (FileAlreadyExistsException taken) {
      throw taken;
    } catch (UnsupportedOperationException | FileSystemException noLinksHere) {
      Files.move(path, target);
    }
    close();
    syncFolder();
  }

  private void syncFolder() throws IOException {
    FileChannel folder;
    try {
      folder = FileChannel.open(target.getParent(), READ);
    } catch (AccessDeniedException asOnWindows) {
      ignore("sync", target.getParent(), asOnWindows);
      return;
    }
    try (folder) {
      folder.force(true);
    }
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      Files.deleteIfExists(path);
    }
  }
}
