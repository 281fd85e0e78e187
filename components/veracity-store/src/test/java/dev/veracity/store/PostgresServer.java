package dev.veracity.store;

import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.UserPrincipal;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** A throwaway PostgreSQL server on a loopback port: one for each JVM, removed when that exits. */
public final class PostgresServer {
  private static final String USER = "veracity";
  private static final boolean ROOT = "root".equals(System.getProperty("user.name"));
  private static PostgresServer shared;

  private final Path programs;
  private final Path folder;
  private final int port;
  private final String password = UUID.randomUUID().toString();
  private final AtomicInteger schemas = new AtomicInteger();
  private boolean running;

  private PostgresServer(Path programs) throws IOException {
    this.programs = programs;
    folder = Files.createTempDirectory("veracity-postgres");
    Path passwordFile = Files.writeString(folder.resolve("password"), password);
    if (ROOT) {
      // PostgreSQL refuses to run as root.
      UserPrincipal owner =
          folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("postgres");
      Files.setOwner(folder, owner);
      Files.setOwner(passwordFile, owner);
    }
    try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      port = free.getLocalPort();
    }
    Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
    run(
        "initdb",
        "-D",
        "data",
        "-U",
        USER,
        "--pwfile=password",
        "-A",
        "md5",
        "-E",
        "UTF8",
        "--no-locale",
        "--no-sync");
    Files.writeString(
        folder.resolve("data/postgresql.conf"),
        String.format(
            "port = %d%nlisten_addresses = '127.0.0.1'%nunix_socket_directories = ''%n", port),
        StandardOpenOption.APPEND);
    start();
  }

  /** Starts it on first use. */
  public static synchronized PostgresServer shared() {
    try {
      if (shared == null) {
        Optional<Path> programs = findPrograms();
        String missing =
            "PostgreSQL is not installed: initdb is neither on PATH nor in /usr/lib/postgresql";
        if (programs.isEmpty() && "true".equals(System.getenv("CI"))) {
          throw new IllegalStateException(missing);
        }
        Assumptions.assumeTrue(programs.isPresent(), missing);
        shared = new PostgresServer(programs.get());
      }
      return shared;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The url holds the user and password too, so it is all that a command line needs. */
  public StoreSettings freshSchema() {
    String schema = "store_" + schemas.incrementAndGet();
    String url =
        String.format(
            "jdbc:postgresql://127.0.0.1:%d/postgres?currentSchema=%s&user=%s&password=%s",
            port, schema, USER, password);
    try (Connection connection = DriverManager.getConnection(url);
        Statement statement = connection.createStatement()) {
      statement.execute("CREATE SCHEMA " + schema);
    } catch (SQLException e) {
      throw new IllegalStateException(e);
    }
    return StoreSettings.url(url, USER, password);
  }

  /** Stops it as a crash would. Start it again in a {@code finally}: other tests share it. */
  public synchronized void stop() {
    if (running) {
      run("pg_ctl", "-D", "data", "-w", "-m", "immediate", "stop");
      running = false;
    }
  }

  /** Returns when it takes connections. */
  public synchronized void start() {
    if (!running) {
      run("pg_ctl", "-D", "data", "-w", "-l", "server.log", "start");
      running = true;
    }
  }

  /**
   * Runs the work while the server can write nothing. Its first commit brings the server down, as
   * when the disk of its log is full, and afterwards it is started again.
   */
  public synchronized void withFullDisk(Runnable work) throws IOException {
    long pid = Long.parseLong(Files.readAllLines(folder.resolve("data/postmaster.pid")).get(0));
    ProcessHandle server = ProcessHandle.of(pid).orElseThrow();
    try {
      DiskSpace.limit(asOwner(), pid, 0);
      server.children().forEach(child -> DiskSpace.limit(asOwner(), child.pid(), 0));
      work.run();
    } finally {
      // It fails if the server has ended by itself already.
      catchThrowable(this::stop);
      running = false;
      start();
    }
  }

  private static List<String> asOwner() {
    return ROOT ? List.of("runuser", "-u", "postgres", "--") : List.of();
  }

  private void remove() {
    stop();
    try (Stream<Path> files = Files.walk(folder)) {
      files.sorted(Comparator.reverseOrder()).map(Path::toFile).forEach(File::delete);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void run(String program, String... arguments) {
    List<String> command = new ArrayList<>(asOwner());
    command.add(programs.resolve(program).toString());
    Collections.addAll(command, arguments);
    Path output = folder.resolve(program + ".out");
    try {
      Process process =
          new ProcessBuilder(command)
              .directory(folder.toFile())
              .redirectErrorStream(true)
              .redirectOutput(output.toFile())
              .start();
      if (process.onExit().join().exitValue() != 0) {
        throw new IllegalStateException(command + " failed: " + Files.readString(output));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Optional<Path> findPrograms() throws IOException {
    List<Path> folders = new ArrayList<>();
    for (String entry : System.getenv().getOrDefault("PATH", "").split(File.pathSeparator)) {
      folders.add(Path.of(entry).toAbsolutePath());
    }
    Path debian = Path.of("/usr/lib/postgresql");
    if (Files.isDirectory(debian)) {
      try (Stream<Path> versions = Files.list(debian)) {
        versions
            .sorted(Comparator.reverseOrder())
            .forEach(version -> folders.add(version.resolve("bin")));
      }
    }
    return folders.stream()
        .filter(
            bin ->
                Files.isExecutable(bin.resolve("initdb"))
                    && Files.isExecutable(bin.resolve("pg_ctl")))
        .findFirst();
  }
}
