package dev.veracity.camel.file;

import dev.veracity.camel.message.LocalFile;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.file.InputFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.camel.Exchange;
import org.apache.camel.ExtendedExchange;
import org.apache.camel.InvalidPayloadException;
import org.apache.camel.Ordered;
import org.apache.camel.WrappedFile;
import org.apache.camel.support.MessageHelper;
import org.apache.camel.support.SynchronizationAdapter;
import org.apache.camel.util.FileUtil;

/** An exchange's body as a file on this machine. */
public final class SourceFile {
  private SourceFile() {}

  /**
   * A local file is used where it lies. Any other body is copied to a temporary file, which takes a
   * stream's place as the body and is removed when the exchange is complete.
   */
  public static InputFile of(Exchange exchange) {
    Path local = LocalFile.behind(exchange.getMessage().getBody());
    String name = exchange.getMessage().getHeader(Exchange.FILE_NAME, String.class);
    if (local != null) {
      return InputFile.of(local, name != null ? name : String.valueOf(local.getFileName()));
    }
    return InputFile.of(spool(exchange), name != null ? name : "message");
  }

  private static Path spool(Exchange exchange) {
    org.apache.camel.Message message = exchange.getMessage();
    MessageHelper.resetStreamCache(message);
    try {
      InputStream in = message.getMandatoryBody(InputStream.class);
      Path copy = Files.createTempFile("veracity-", null);
      exchange.adapt(ExtendedExchange.class).addOnCompletion(new Removal(copy));
      // Written in place: a new file would not be for its owner alone.
      try (OutputStream out = Files.newOutputStream(copy)) {
        in.transferTo(out);
      }
      if (message.getBody() instanceof InputStream || message.getBody() instanceof WrappedFile) {
        message.setBody(copy.toFile());
      } else {
        in.close();
      }
      return copy;
    } catch (InvalidPayloadException e) {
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
      FileUtil.deleteFile(file.toFile());
    }

    @Override
    public int getOrder() {
      return Ordered.LOWEST;
    }
  }
}
