package dev.veracity.operations;

import static java.util.stream.Collectors.toList;

import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.collect.CollectOrder;
import dev.veracity.core.collect.Collector;
import dev.veracity.core.collect.Target;
import dev.veracity.core.error.RecordError;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.ingest.IngestOrder;
import dev.veracity.core.ingest.IngestResult;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.message.Message;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.store.JobCounts;
import dev.veracity.core.store.Store;
import dev.veracity.core.work.Progress;
import dev.veracity.store.JdbcStore;
import dev.veracity.store.StoreSettings;
import dev.veracity.store.TestDatabase;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;

/** An operator's desk: core's operations on a real store, with a small profile of parts. */
final class Desk implements AutoCloseable {
  static final Caller OPERATOR = Caller.trusted("operator");
  static final String PARTS =
      String.join(
          "\n",
          "name: parts",
          "mims:",
          "  Source Filename: header.CamelFileName",
          "types:",
          "  part:",
          "    fields:",
          "      - {name: sku, key: true}",
          "      - {name: price, type: decimal, min: 0}",
          "");

  private final Path folder;
  private final StoreSettings settings;
  private final Clock clock;
  private int names;
  Store store;
  Operations operations;
  Profile profile;

  Desk(TestDatabase database, Path folder) {
    this(database.fresh(folder), folder, Clock.systemUTC());
  }

  Desk(StoreSettings settings, Path folder, Clock clock) {
    this.folder = folder;
    this.settings = settings;
    this.clock = clock;
    open();
    use(PARTS);
  }

  void use(String yaml) {
    profile = operations.profiles().register(yaml, "parts.yaml");
  }

  /** As after a crash: nothing is settled, and every lease is dead. */
  void restart() {
    store.close();
    open();
  }

  private void open() {
    store = JdbcStore.open(settings, clock);
    operations = Operations.open(store, Functions.builtIn(), clock);
  }

  InputFile file(String text) {
    try {
      Path path = Files.writeString(newPath(), text);
      return InputFile.of(path, path.getFileName().toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Path newPath() {
    return folder.resolve("file-" + ++names + ".csv");
  }

  IngestOrder order() {
    return new IngestOrder(OPERATOR, profile, profile.typeOrOnly(null), "ingest", Progress.NONE);
  }

  IngestResult ingest(String text) {
    return operations.ingest().toFile(order(), List.of(file(text)), newPath());
  }

  /** Stores the parts p1, p2 and so on, each with its number below zero as its price. */
  void quarantine(int count) {
    StringBuilder text = new StringBuilder("sku,price\n");
    IntStream.rangeClosed(1, count).forEach(n -> text.append("p" + n + ",-" + n + "\n"));
    ingest(text.toString());
  }

  Selection all() {
    return Selection.all(profile, InputType.UDR);
  }

  Selection batches() {
    return Selection.all(profile, InputType.BATCH);
  }

  Selection where(String expression) {
    return all().where(operations.expression(expression));
  }

  long count(String expression) {
    return operations.search().count(OPERATOR, where(expression));
  }

  List<String> values(Selection selection, String field, String... sort) {
    List<Map<String, Object>> found = new ArrayList<>();
    View view = new View(List.of(field), List.of(sort), Long.MAX_VALUE);
    operations.search().find(OPERATOR, selection, view, found::add);
    return found.stream().map(map -> String.valueOf(map.get(field))).collect(toList());
  }

  List<String> values(String field) {
    return values(all(), field);
  }

  JobReport run(Selection selection, JobRequest request) {
    return operations.jobs().run(OPERATOR, selection, request, Progress.NONE);
  }

  JobReport repair(Selection selection, String... assignments) {
    return run(selection, JobRequest.repair(List.of(assignments), false));
  }

  JobReport release(Selection selection) {
    return run(selection, JobRequest.release(false));
  }

  JobReport undo(JobReport job) {
    return operations.jobs().undo(OPERATOR, job.job().id(), Progress.NONE);
  }

  /** The lines of the file that a collection writes. */
  List<String> collect(Selection selection) {
    Path out = newPath();
    operations.collect().toFile(OPERATOR, selection, out, Progress.NONE);
    return lines(out);
  }

  Collector collector(Selection selection, int batchSize, State... releases) {
    return operations
        .collect()
        .collector(new CollectOrder(OPERATOR, selection, null, Set.of(releases), batchSize));
  }

  static List<String> lines(Path file) {
    try {
      return Files.readAllLines(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Changed, skipped and failed. */
  static List<Integer> outcome(JobReport report) {
    JobCounts counts = report.job().counts();
    return List.of((int) counts.changed(), (int) counts.skipped(), (int) counts.failed());
  }

  static Target target(Function<StoredRecord, Failure> fate) {
    return new Target() {
      @Override
      public boolean isOpen() {
        return true;
      }

      @Override
      public Failure deliver(StoredRecord record, Message output) {
        return fate.apply(record);
      }
    };
  }

  static Failure failure(String code) {
    return Failure.of(List.of(new RecordError(null, code, "the target said no")));
  }

  static void drain(Collector collector, Target target) {
    long collected;
    do {
      collected = collector.poll(target).collected();
    } while (collected > 0);
  }

  @Override
  public void close() {
    operations.close();
  }

  /** Operations on the same store, where someone else acts just before each call of a method. */
  Operations interruptedAt(String storeMethod, Runnable someoneElse) {
    return Operations.open(
        (Store) watched(Store.class, store, storeMethod, someoneElse),
        Functions.builtIn(),
        Clock.systemUTC());
  }

  private static Object watched(Class<?> type, Object real, String name, Runnable first) {
    return Proxy.newProxyInstance(
        type.getClassLoader(),
        new Class<?>[] {type},
        (proxy, method, arguments) -> {
          if (method.getName().equals(name)) {
            first.run();
          }
          try {
            Object result = method.invoke(real, arguments);
            return type == Store.class && result != null
                ? watched(method.getReturnType(), result, name, first)
                : result;
          } catch (InvocationTargetException e) {
            throw e.getCause();
          }
        });
  }
}
