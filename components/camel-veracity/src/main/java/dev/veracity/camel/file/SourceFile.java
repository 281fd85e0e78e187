package dev.veracity.camel.file;

import dev.veracity.camel.message.LocalFile;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.file.InputFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.ExtendedExchange;
import org.apache.camel.NoTypeConversionAvailableException;
import org.apache.camel.Ordered;
import org.apache.camel.component.file.GenericFile;
import org.apache.camel.support.MessageHelper;
import org.apache.camel.support.SynchronizationAdapter;
import org.apache.camel.util.FileUtil;
import org.apache.commons.io.FileUtils;

/** An exchange's body as a file on this machine. */
public final class SourceFile {
  private SourceFile() {}

  /**
   * A local file is used where it lies. Any other body is copied to a temporary file, which takes a
   * stream's place as the body and is removed when the exchange is complete.
   */
  public static InputFile of(Exchange exchange) {
    org.apache.camel.Message message = exchange.getMessage();
    MessageHelper.resetStreamCache(message);
    Object body = message.getBody();
    InputFile file = of(exchange, body, nameOf(exchange));
    if (isUsedUpByReading(body)) {
      message.setBody(file.path().toFile());
    }
    return file;
  }

  /** The same for a body that the exchange had earlier. */
  public static InputFile of(Exchange exchange, @Nullable Object body, String name) {
    Path local = LocalFile.behind(body);
    return InputFile.of(local != null ? local : spool(exchange, body), name);
  }

  /** A file of this name and content, which is removed when the exchange is complete. */
  public static File lend(Exchange exchange, String name, byte[] content) throws IOException {
    Path folder = Files.createTempDirectory("veracity-");
    String own = FileUtil.stripPath(name);
    try {
      Path file = Files.write(folder.resolve(own.matches("\\.*") ? "message" : own), content);
      exchange.adapt(ExtendedExchange.class).addOnCompletion(new Removal(folder));
      return file.toFile();
    } catch (IOException | RuntimeException e) {
      FileUtils.deleteQuietly(folder.toFile());
      throw e;
    }
  }

  public static String nameOf(Exchange exchange) {
    String name = exchange.getMessage().getHeader(Exchange.FILE_NAME, String.class);
    Path local = LocalFile.behind(exchange.getMessage().getBody());
    return name != null ? name : local != null ? String.valueOf(local.getFileName()) : "message";
  }

  public static boolean isUsedUpByReading(@Nullable Object body) {
    return (body instanceof GenericFile ? ((GenericFile<?>) body).getBody() : body)
        instanceof InputStream;
  }

  private static Path spool(Exchange exchange, @Nullable Object body) {
    try (InputStream in =
        exchange
            .getContext()
            .getTypeConverter()
            .mandatoryConvertTo(InputStream.class, exchange, body)) {
      Path copy = Files.createTempFile("veracity-", null);
      exchange.adapt(ExtendedExchange.class).addOnCompletion(new Removal(copy));
      // Written in place: a new file would not be for its owner alone.
      try (OutputStream out = Files.newOutputStream(copy)) {
        in.transferTo(out);
      }
      return copy;
    } catch (NoTypeConversionAvailableException e) {
      throw new UsageException("The body is not a file. Send a file, a stream, bytes or text.", e);
    } catch (IOException e) {
      throw new UncheckedIOException("Could not copy the body to the temporary folder: " + e, e);
    }
  }

  private static final class Removal extends SynchronizationAdapter {
    private final Path file;

    Removal(Path file) {
      this.file = file;
    }

    @Override
    public void onDone(Exchange exchange) {
      FileUtils.deleteQuietly(file.toFile());
    }

    @Override
    public int getOrder() {
      return Ordered.LOWEST;
    }
  }
}
