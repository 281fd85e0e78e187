package dev.veracity.camel.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.ValueBody;
import dev.veracity.core.message.Values;
import dev.veracity.core.record.Weight;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.StreamCache;
import org.apache.camel.WrappedFile;
import org.apache.camel.component.file.GenericFile;
import org.apache.camel.converter.stream.InputStreamCache;
import org.apache.camel.support.ExchangeHelper;
import org.apache.camel.support.MessageHelper;
import org.apache.commons.io.input.BrokenInputStream;
import org.w3c.dom.Node;

/** Turns Java values into bodies that no longer change with them. */
final class Bodies {
  private static final int MAX_BYTES = Snapshot.MAX_MEGABYTES << 20;

  private Bodies() {}

  /**
   * Reads what the route could use up or change. A file is read only when its body is asked for.
   */
  static Supplier<Body> take(Exchange exchange) {
    Object value = exchange.getMessage().getBody();
    try {
      Path file = value instanceof String ? null : LocalFile.behind(value);
      if (file != null) {
        Charset charset = charsetOf(exchange);
        EncodedBody.Form form =
            value instanceof Path ? EncodedBody.Form.PATH : EncodedBody.Form.FILE;
        return () -> ofFile(file, form, charset);
      }
      Body body = of(value, exchange);
      return () -> Weight.of(body) > MAX_BYTES + 1024 ? tooLarge() : body;
    } catch (IOException e) {
      // Part of the stream is gone, so the route must not take the rest for the whole.
      exchange.getMessage().setBody(new BrokenInputStream(e));
      return () -> {
        throw new UncheckedIOException("Could not read the message's body: " + e.getMessage(), e);
      };
    } catch (UsageException unstorable) {
      // It matters only if this message fails.
      return () -> {
        throw unstorable;
      };
    }
  }

  static UsageException unstorable(Object value, String reason) {
    return new UsageException(
        String.format(
            "The body, a %s, can't be stored: %s. Convert it to text, bytes, a map or a bean first.",
            value.getClass().getName(), reason));
  }

  private static Body of(@Nullable Object value, Exchange exchange) throws IOException {
    if (value instanceof CharSequence) {
      return EncodedBody.ofText(value.toString());
    }
    if (value instanceof byte[]) {
      return EncodedBody.ofBytes(
          EncodedBody.Form.BYTES, ((byte[]) value).clone(), charsetOf(exchange));
    }
    if (value == null || Values.isStorable(value)) {
      return new ValueBody(Trees.take(value));
    }
    if (value instanceof Stored) {
      return ((Stored) value).storedBody();
    }
    if (value instanceof ByteBuffer) {
      byte[] bytes = new byte[((ByteBuffer) value).remaining()];
      ((ByteBuffer) value).duplicate().get(bytes);
      return EncodedBody.ofBytes(EncodedBody.Form.BYTES, bytes, charsetOf(exchange));
    }
    if (value instanceof InputStream
        || value instanceof StreamCache
        || value instanceof WrappedFile) {
      EncodedBody.Form form =
          value instanceof WrappedFile ? EncodedBody.Form.FILE : EncodedBody.Form.STREAM;
      return EncodedBody.ofBytes(form, drain(exchange), charsetOf(exchange));
    }
    return Dom.isTree(value) ? Dom.write((Node) value) : Beans.write(value);
  }

  /** Leaves the exchange with a stream that has all of the bytes still to give. */
  private static byte[] drain(Exchange exchange) throws IOException {
    org.apache.camel.Message message = exchange.getMessage();
    MessageHelper.resetStreamCache(message);
    InputStream in = message.getBody(InputStream.class);
    if (in == null) {
      throw unstorable(message.getBody(), "its content was not fetched");
    }
    byte[] bytes = in.readNBytes(MAX_BYTES + 1);
    Object body = message.getBody();
    if (body instanceof StreamCache) {
      MessageHelper.resetStreamCache(message);
    } else if (bytes.length > MAX_BYTES) {
      message.setBody(new SequenceInputStream(new ByteArrayInputStream(bytes), in));
    } else {
      in.close();
      if (!(body instanceof GenericFile)
          || ((GenericFile<?>) body).getBody() instanceof InputStream) {
        message.setBody(new InputStreamCache(bytes));
      }
    }
    return bytes.length > MAX_BYTES ? tooLarge() : bytes;
  }

  private static Body ofFile(Path file, EncodedBody.Form form, Charset charset) {
    try {
      return Files.size(file) > MAX_BYTES
          ? tooLarge()
          : EncodedBody.ofBytes(form, Files.readAllBytes(file), charset);
    } catch (IOException e) {
      throw new UncheckedIOException("Could not read " + file + " to store it: " + e, e);
    }
  }

  private static Charset charsetOf(Exchange exchange) {
    return Charset.forName(
        Objects.toString(ExchangeHelper.getCharsetName(exchange, false), UTF_8.name()));
  }

  private static <T> T tooLarge() {
    throw new UsageException(
        "The body is over the limit of "
            + Snapshot.MAX_MEGABYTES
            + " MB for a record. Split it, or store it with inputType=batch.");
  }
}
