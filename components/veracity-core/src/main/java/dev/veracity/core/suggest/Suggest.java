package dev.veracity.core.suggest;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Mask;
import dev.veracity.core.access.Role;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.job.Jobs;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Block;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.work.Progress;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;

/** Proposes repairs for the waiting records of a selection, and runs them as ordinary jobs. */
public final class Suggest {
  /** How many of a type's records in the store show what its valid values are like. */
  private static final int COMPARED = 20_000;

  private static final int SAMPLES = 10;

  private final BlockStore store;
  private final Jobs jobs;
  private final Functions functions;
  private final Clock clock;

  public Suggest(BlockStore store, Jobs jobs, Functions functions, Clock clock) {
    this.store = store;
    this.jobs = jobs;
    this.functions = functions;
    this.clock = clock;
  }

  /**
   * The rules that fix most come first. None reads a field that is masked for the caller, or sets
   * one that is restricted for them.
   */
  public List<Suggestion> list(Caller caller, Selection selection, Progress progress) {
    Profile profile = selection.profile();
    caller.require(Role.VIEWER, profile.name());
    if (selection.inputType() == InputType.BATCH) {
      throw new UsageException(
          "A batch is a whole file and can't be repaired. Ask for suggestions for records.");
    }
    return profile.types().values().stream()
        .filter(type -> selection.udrType() == null || selection.udrType().equals(type.name()))
        .flatMap(type -> ofType(caller, waiting(selection, type.name()), type, progress).stream())
        .sorted(Comparator.comparingLong(Suggestion::count).reversed())
        .collect(toList());
  }

  /** Gives the {@code suggestions}, and the {@code jobs} that ran them: one for each type. */
  public Map<String, Object> apply(
      Caller caller, Selection selection, boolean preview, Progress progress) {
    caller.require(Role.OPERATOR, selection.profile().name());
    List<Suggestion> suggestions = list(caller, selection, progress);
    List<Map<String, Object>> reports = new ArrayList<>();
    suggestions.stream()
        // A value goes back to its column before another rule can cut it off as extra text.
        .sorted(Comparator.comparing(rule -> rule.kind() != Kind.SLID))
        .collect(groupingBy(Suggestion::type, LinkedHashMap::new, toList()))
        .forEach(
            (type, rules) -> {
              Selection failing =
                  waiting(selection, type)
                      .where(Expression.parse(Suggestion.where(rules), functions));
              JobRequest repair =
                  JobRequest.repairBy(
                      rules.stream().flatMap(rule -> rule.steps().stream()).collect(toList()),
                      false);
              JobReport report =
                  preview
                      ? jobs.preview(caller, failing, repair, SAMPLES, progress)
                      : jobs.run(caller, failing, repair, progress);
              Map<String, Object> described = report.describe();
              described.put("type", type);
              reports.add(described);
            });
    Map<String, Object> result = new LinkedHashMap<>();
    result.put("suggestions", suggestions.stream().map(Suggestion::toMap).collect(toList()));
    result.put("jobs", reports);
    return result;
  }

  private Selection waiting(Selection selection, String type) {
    return selection
        .ofType(type)
        .where(Expression.parse("state in (\"NEW\", \"UPDATED\") and not pending", functions));
  }

  private List<Suggestion> ofType(
      Caller caller, Selection waiting, RecordType type, Progress progress) {
    Profile profile = waiting.profile();
    Mask mask = Mask.of(caller, profile);
    boolean admin = caller.has(Role.ADMIN, profile.name());
    Study study =
        new Study(
            type,
            field -> {
              String name = "payload" + (field.startsWith("[") ? "" : ".") + field;
              return mask.allows(name) && (admin || !profile.restrictedFields().isReachedBy(name));
            });
    AtomicLong read = new AtomicLong();
    Scan.of(caller, store, waiting, clock)
        .forEach(
            record -> {
              study.addFailing(record);
              if (read.incrementAndGet() % Block.MAX_RECORDS == 0) {
                progress.update("Studying", read.get(), 0);
              }
              return true;
            });
    if (read.getAndSet(0) == 0) {
      return List.of();
    }
    Selection all = Selection.all(profile, InputType.UDR).ofType(type.name());
    Scan.of(caller, store, all, clock)
        .forEach(
            record -> {
              study.addValid(record);
              return read.incrementAndGet() < COMPARED;
            });
    List<ColumnFixes> columns = study.fixes();
    Rehearsal rehearsal = new Rehearsal(type, functions, columns);
    Scan.of(caller, store, all.withIds(rehearsal.ids()), clock)
        .forEach(
            record -> {
              rehearsal.run(record);
              return true;
            });
    List<Suggestion> rules = new ArrayList<>(study.slides().rules(type.name()));
    columns.forEach(column -> rules.addAll(column.rules(type.name())));
    return rules;
  }
}
