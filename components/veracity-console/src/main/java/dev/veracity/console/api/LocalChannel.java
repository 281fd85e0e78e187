package dev.veracity.console.api;

import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.file.OwnerOnly;
import dev.veracity.core.message.Json;
import dev.veracity.core.request.Catalog;
import dev.veracity.core.request.Request;
import dev.veracity.core.user.Secrets;
import io.javalin.http.Context;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import java.util.UUID;
import org.eclipse.jetty.server.HttpChannel;
import org.slf4j.LoggerFactory;

/**
 * Lets the command line reach a store that this process holds. Whoever can read the token in the
 * home could open the store too, and so is trusted.
 */
public final class LocalChannel {
  static final String USER_HEADER = "X-Veracity-User";

  private final Operations operations;
  private final Path file;
  private final String id = UUID.randomUUID().toString();
  private final String token = Secrets.token();

  public LocalChannel(Operations operations, Path home) {
    this.operations = operations;
    this.file = home.resolve("console.json");
  }

  /** Writes {@code console.json}, whole and for its owner alone. */
  public void announce(String url) {
    try {
      Path draft = Files.createTempFile(OwnerOnly.folder(file.getParent()), ".console", null);
      String store = operations.storeFile().map(Path::toString).orElse("");
      Files.writeString(
          draft, Json.write(Map.of("url", url, "token", token, "id", id, "store", store)));
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      throw new UsageException(
          "The console can't write " + file + ". Check its folder's permissions and space.", e);
    }
  }

  /** Removes the file, unless another console has written it since. */
  public void withdraw() {
    try {
      if (Files.exists(file) && Files.readString(file).contains(id)) {
        Files.delete(file);
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(LocalChannel.class)
          .warn("Could not remove {}: {}", file, e.toString());
    }
  }

  void identify(Call call) {
    requireLoopback(call.http());
    call.answer(Map.of("id", id));
  }

  void run(Call call) throws IOException {
    Context http = call.http();
    requireLoopback(http);
    if (!Secrets.same(Logins.bearer(http).orElse(""), token)) {
      throw Problem.noLogin("This route takes the token in the home's console.json.");
    }
    Caller caller = Caller.trusted(user(http));
    // A command that is piped into a pager may not read for hours.
    channel(http).setIdleTimeout(0);
    http.contentType(LocalAnswer.TYPE);
    LocalAnswer answer = new LocalAnswer(http.res.getOutputStream());
    try {
      Request request = new Request(operations, caller, Bodies.json(http, Bodies.MAX_JSON), answer);
      Catalog.named(http.pathParam("operation")).run(request, answer::result);
      answer.done();
    } catch (RuntimeException e) {
      answer.failed(e);
    }
  }

  private static String user(Context http) {
    String name = http.header(USER_HEADER);
    String advice = "Send the user's name, URL-encoded, as " + USER_HEADER + ".";
    if (name == null || name.isBlank()) {
      throw new UsageException(advice);
    }
    try {
      return URLDecoder.decode(name, StandardCharsets.UTF_8);
    } catch (IllegalArgumentException e) {
      throw new UsageException(advice, e);
    }
  }

  /** What a proxy on this machine passes on comes from loopback too, but says so. */
  private static void requireLoopback(Context http) {
    if (!channel(http).getRemoteAddress().getAddress().isLoopbackAddress()
        || http.header("X-Forwarded-For") != null
        || http.header("Forwarded") != null) {
      throw new Problem(403, "This route is only for commands on the console's own machine.");
    }
  }

  private static HttpChannel channel(Context http) {
    return org.eclipse.jetty.server.Request.getBaseRequest(http.req).getHttpChannel();
  }
}
