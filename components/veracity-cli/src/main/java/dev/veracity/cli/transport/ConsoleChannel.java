package dev.veracity.cli.transport;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.veracity.core.access.Caller;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.StoreInUseException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Json;
import dev.veracity.core.work.Progress;
import dev.veracity.store.StoreSettings;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.Proxy;
import java.net.URL;
import java.net.URLEncoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/** Runs operations in the process that holds the H2 file, through its console. */
final class ConsoleChannel implements Transport {
  private static final String FILE = "console.json";
  private static final int PATIENCE_MILLIS = 10_000;
  private static final int LONGEST_GREETING = 1000;

  private final String url;
  private final String token;
  private final Caller caller;

  private ConsoleChannel(String url, String token, Caller caller) {
    this.url = url;
    this.token = token;
    this.caller = caller;
  }

  static Transport open(StoreSettings settings, Caller caller, StoreInUseException held) {
    Path store = Objects.requireNonNull(settings.file());
    Path file = store.resolveSibling(FILE);
    if (Files.exists(file) && !Files.isReadable(file)) {
      throw new StoreException(
          "The store at "
              + store
              + " is in use, and only the owner of "
              + file
              + " can go through its console. Run the command as that user.",
          held);
    }
    try {
      Map<String, Object> address = Json.members(Files.readString(file));
      ConsoleChannel channel =
          new ConsoleChannel(
              String.valueOf(address.get("url")), String.valueOf(address.get("token")), caller);
      if (channel.answersAs(String.valueOf(address.get("id")))) {
        if (!Files.isSameFile(store, Path.of(String.valueOf(address.get("store"))))) {
          throw new StoreException(
              "The store at "
                  + store
                  + " is in use, and the console in its folder serves another store. Keep each H2 store in a folder of its own.",
              held);
        }
        return channel;
      }
    } catch (IOException | UsageException noConsole) {
      held.addSuppressed(noConsole);
    }
    throw new StoreException(
        "The store at "
            + store
            + " is in use by a process with no console to go through. If that is a command, wait for it. If it is an application, turn its console on, or stop it. PostgreSQL can be shared without one.",
        held);
  }

  /** A process that died leaves its file behind, and a stranger may have its port by now. */
  private boolean answersAs(String id) throws IOException {
    HttpURLConnection connection = connection("");
    connection.setReadTimeout(PATIENCE_MILLIS);
    try (InputStream answer = connection.getInputStream()) {
      return id.equals(
          Json.members(new String(answer.readNBytes(LONGEST_GREETING), UTF_8)).get("id"));
    }
  }

  @Override
  public void call(
      String operation,
      Map<String, ?> parameters,
      Progress progress,
      Consumer<Map<String, Object>> results) {
    try {
      HttpURLConnection connection = connection("/" + operation);
      try {
        send(connection, parameters);
        receive(connection, progress, results);
      } finally {
        connection.disconnect();
      }
    } catch (IOException e) {
      throw new StoreException(
          "The console at "
              + url
              + " stopped answering ("
              + e.getMessage()
              + "). Before you try again, see in veracity log what was done.",
          e);
    }
  }

  private HttpURLConnection connection(String path) throws IOException {
    URL address = new URL(url + "/api/v1/local" + path);
    if (!address.getProtocol().equals("http")
        || !InetAddress.getByName(address.getHost()).isLoopbackAddress()) {
      throw new IOException(url + " is not a console on this machine");
    }
    HttpURLConnection connection = (HttpURLConnection) address.openConnection(Proxy.NO_PROXY);
    connection.setInstanceFollowRedirects(false);
    connection.setConnectTimeout(PATIENCE_MILLIS);
    return connection;
  }

  private void send(HttpURLConnection connection, Map<String, ?> parameters) throws IOException {
    byte[] body = Json.write(parameters).getBytes(UTF_8);
    connection.setRequestProperty("Authorization", "Bearer " + token);
    connection.setRequestProperty("X-Veracity-User", URLEncoder.encode(caller.name(), UTF_8));
    connection.setRequestProperty("Content-Type", "application/json");
    connection.setDoOutput(true);
    // Java would otherwise send a request again, unasked, when its answer does not come.
    connection.setFixedLengthStreamingMode(body.length);
    try (OutputStream out = connection.getOutputStream()) {
      out.write(body);
    }
    if (connection.getResponseCode() != HttpURLConnection.HTTP_OK) {
      throw new StoreException(
          "The console at "
              + url
              + " refused the command, with status "
              + connection.getResponseCode()
              + ". Check that both are of the same version.");
    }
  }

  @SuppressWarnings("unchecked")
  private static void receive(
      HttpURLConnection connection, Progress progress, Consumer<Map<String, Object>> results)
      throws IOException {
    BufferedReader lines =
        new BufferedReader(new InputStreamReader(connection.getInputStream(), UTF_8));
    for (String line; (line = lines.readLine()) != null; ) {
      Map<String, Object> event = (Map<String, Object>) Objects.requireNonNull(Json.parseOwn(line));
      if (event.containsKey("result")) {
        results.accept((Map<String, Object>) event.get("result"));
      } else if (event.containsKey("progress")) {
        Map<?, ?> step = (Map<?, ?>) event.get("progress");
        progress.update(
            String.valueOf(step.get("step")), count(step, "done"), count(step, "total"));
      } else if (event.containsKey("error")) {
        throw failure((Map<?, ?>) event.get("error"));
      } else if (event.containsKey("done")) {
        return;
      }
    }
    throw new IOException("its answer was cut short");
  }

  private static long count(Map<?, ?> step, String name) {
    return ((Number) Objects.requireNonNull(step.get(name))).longValue();
  }

  /** What the operation would have thrown in this process. */
  private static RuntimeException failure(Map<?, ?> error) {
    String message = String.valueOf(error.get("message"));
    switch (String.valueOf(error.get("kind"))) {
      case "usage":
        return new UsageException(message);
      case "io":
        return new UncheckedIOException(message, new IOException(message));
      case "store":
        return new StoreException(message);
      default:
        return new StoreException("The console failed: " + message);
    }
  }

  @Override
  public boolean outlivesCommand() {
    return true;
  }

  @Override
  public void close() {
    // Each call closes its own connection.
  }
}
