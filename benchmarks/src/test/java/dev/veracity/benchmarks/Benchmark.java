package dev.veracity.benchmarks;

import dev.veracity.store.PostgresServer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.apache.commons.io.FileUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The program behind {@code benchmarks/run}. */
@Command(
    name = "benchmarks/run",
    description = "Times Veracity beside stock Camel, and prints a Markdown table.",
    sortOptions = false)
public final class Benchmark implements Callable<Integer> {
  private static final int SMALL_FILE = 100;

  private enum Kind {
    H2,
    POSTGRESQL
  }

  @Spec private CommandSpec spec;

  @Option(
      names = "--rows",
      paramLabel = "N",
      description = "Rows in a large file (default: ${DEFAULT-VALUE}).")
  private int rows = 1_000_000;

  @Option(
      names = "--dead-letter-rows",
      paramLabel = "N",
      description = "The most rows for the dead letter channel (default: ${DEFAULT-VALUE}).")
  private int deadLetterRows = 20_000;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description = "Runs of each contender (default: ${DEFAULT-VALUE}).")
  private int rounds = 5;

  @Option(
      names = "--database",
      split = ",",
      paramLabel = "NAME",
      description = "h2, postgresql (default: both).")
  private Set<Kind> kinds = EnumSet.allOf(Kind.class);

  @Option(
      names = "--url",
      paramLabel = "JDBC",
      description = "A PostgreSQL database to use in place of a throwaway server.")
  private String url;

  @Option(
      names = "--contenders",
      split = ",",
      paramLabel = "NAME",
      description = "${COMPLETION-CANDIDATES} (default: all).")
  private Set<Contender> contenders = EnumSet.allOf(Contender.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  private boolean help;

  public static void main(String[] args) {
    System.exit(
        new CommandLine(new Benchmark())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler(
                (failure, command, parsed) -> {
                  command.getErr().println("The benchmark failed. " + failure);
                  return 1;
                })
            .execute(args));
  }

  @Override
  public Integer call() throws Exception {
    if (rows < 1 || deadLetterRows < 1 || rounds < 1) {
      throw new ParameterException(spec.commandLine(), "Rows and rounds must be at least 1.");
    }
    if (url != null && !(url.startsWith("jdbc:postgresql:") && kinds.contains(Kind.POSTGRESQL))) {
      throw new ParameterException(
          spec.commandLine(),
          "--url takes a jdbc:postgresql: url, and needs postgresql in --database.");
    }
    Path project = Path.of(System.getProperty("project"));
    // Not the system's temporary folder, which may be in memory.
    Path work = Files.createTempDirectory(project.resolve("benchmarks/target"), "work");
    try {
      String table = measure(new Processes(project), work);
      System.out.print(table + "\n" + Report.conditions(rounds, work));
      return 0;
    } finally {
      FileUtils.deleteDirectory(work.toFile());
    }
  }

  private String measure(Processes processes, Path work) throws Exception {
    List<Database> databases = databases();
    Comparison small = new FileIngest(SMALL_FILE, 10, true, processes, work);
    System.err.println("Warming up: these runs don't count.");
    for (Database database : databases) {
      new Rounds(1, contenders, processes, work).measure(small, database);
    }

    System.err.println("Measuring.");
    List<Comparison> comparisons = largeIngests(processes, work);
    comparisons.add(small);
    Rounds timed = new Rounds(rounds, contenders, processes, work);
    Report report = new Report();
    for (Comparison comparison : comparisons) {
      for (Database database : databases) {
        report.add(comparison, database, timed.measure(comparison, database));
      }
    }
    return report.table();
  }

  private List<Comparison> largeIngests(Processes processes, Path work) throws Exception {
    Set<Integer> sizes = new LinkedHashSet<>(List.of(rows));
    if (contenders.contains(Contender.DEAD_LETTER)) {
      sizes.add(Math.min(rows, deadLetterRows));
    }
    List<Comparison> ingests = new ArrayList<>();
    for (int size : sizes) {
      for (int badPercent : List.of(100, 10)) {
        ingests.add(new FileIngest(size, badPercent, size <= deadLetterRows, processes, work));
      }
    }
    return ingests;
  }

  private List<Database> databases() throws SQLException {
    List<Database> databases = new ArrayList<>();
    if (kinds.contains(Kind.H2)) {
      databases.add(new H2());
    }
    if (kinds.contains(Kind.POSTGRESQL)) {
      databases.add(new Postgres(url != null ? url : PostgresServer.shared().freshSchema().url()));
    }
    return databases;
  }
}
