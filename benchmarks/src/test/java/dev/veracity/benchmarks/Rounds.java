package dev.veracity.benchmarks;

import static java.util.stream.Collectors.toList;

import dev.veracity.benchmarks.Result.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/** Times contenders in turn, so that a slow spell of the machine falls on all of them. */
final class Rounds {
  private final int count;
  private final Set<Contender> contenders;
  private final Processes processes;
  private final Path work;

  Rounds(int count, Set<Contender> contenders, Processes processes, Path work) {
    this.count = count;
    this.contenders = contenders;
    this.processes = processes;
    this.work = work;
  }

  Map<Contender, Result> measure(Comparison comparison, Database database) throws Exception {
    List<Contender> order = contenders.stream().filter(comparison::includes).collect(toList());
    Map<Contender, List<Run>> runs = new EnumMap<>(Contender.class);
    for (int round = 1; round <= count; round++) {
      for (Contender contender : order) {
        System.err.printf(
            "%s; %s; round %d of %d; %s: ",
            comparison.name(), database.name(), round, count, contender);
        Run run = run(comparison, database, contender);
        System.err.printf("%.2f s%n", run.seconds);
        runs.computeIfAbsent(contender, first -> new ArrayList<>()).add(run);
      }
      Collections.rotate(order, 1);
    }
    Map<Contender, Result> results = new EnumMap<>(Contender.class);
    runs.forEach((contender, all) -> results.put(contender, new Result(all)));
    return results;
  }

  private Run run(Comparison comparison, Database database, Contender contender) throws Exception {
    Path folder = Files.createTempDirectory(work, "run");
    try (Database.Store store = database.newStore(folder)) {
      List<String> command = comparison.prepare(contender, folder, store.url());
      long start = System.nanoTime();
      processes.run(command, folder);
      double seconds = (System.nanoTime() - start) / 1e9;
      // Before the verification, because opening an H2 file again can shrink it.
      long bytes = store.bytesOnDisk();
      comparison.verify(contender, folder, store.url());
      return new Run(seconds, bytes);
    } finally {
      FileUtils.deleteDirectory(folder.toFile());
    }
  }
}
