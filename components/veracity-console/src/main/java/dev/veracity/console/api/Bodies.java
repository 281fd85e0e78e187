package dev.veracity.console.api;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Json;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.input.ProxyInputStream;
import org.eclipse.jetty.server.Request;

/** Reads the bodies of requests, up to their limits. */
final class Bodies {
  static final long MAX_LOGIN = 8L << 10;
  static final long MAX_JSON = 2L << 20;
  private static final long MAX_FILE = 4L << 30;

  private Bodies() {}

  /** An empty body has no members. */
  static Map<String, Object> json(Context http, long limit) {
    try {
      ByteBuffer bytes = ByteBuffer.wrap(open(http, limit).readAllBytes());
      String text = StandardCharsets.UTF_8.newDecoder().decode(bytes).toString();
      return text.isBlank() ? Map.of() : Json.members(text);
    } catch (CharacterCodingException e) {
      throw new UsageException("The body must be JSON in UTF-8.", e);
    } catch (IOException e) {
      throw new UsageException("The body did not arrive whole. Send it again.", e);
    }
  }

  static InputStream file(Context http) throws IOException {
    if (http.isMultipart()) {
      throw new Problem(
          415, "Send the file's bytes as the body, not as a form. Only a staging load takes one.");
    }
    return upload(http);
  }

  /** One file's bytes, or a form. */
  static InputStream upload(Context http) throws IOException {
    return open(http, MAX_FILE);
  }

  private static InputStream open(Context http, long limit) throws IOException {
    if (http.req.getContentLengthLong() > limit) {
      throw tooLarge(limit);
    }
    // Jetty's own stream, as Javalin's keeps a copy in memory.
    return new ProxyInputStream(Request.getBaseRequest(http.req).getInputStream()) {
      private long count;

      @Override
      protected void afterRead(int bytes) {
        count += Math.max(bytes, 0);
        if (count > limit) {
          throw tooLarge(limit);
        }
      }
    };
  }

  private static Problem tooLarge(long limit) {
    return new Problem(
        413,
        "This body may have " + FileUtils.byteCountToDisplaySize(limit) + ". Send it in parts.");
  }
}
