package dev.veracity.core.staging;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Role;
import dev.veracity.core.capture.Batches;
import dev.veracity.core.capture.Capture;
import dev.veracity.core.capture.FileTransaction;
import dev.veracity.core.capture.Intake;
import dev.veracity.core.error.CancelBatchException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.ingest.CancelledFile;
import dev.veracity.core.ingest.IngestOrder;
import dev.veracity.core.ingest.SoundFile;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.job.Jobs;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.profile.Reference;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import dev.veracity.core.record.Stage;
import dev.veracity.core.reference.Dependants;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.selection.StagedRows;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.RowCounts;
import dev.veracity.core.work.Progress;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import javax.annotation.Nullable;

/** Brings rows into staging, by loads and by extraction, and says how far they have come. */
public final class Staging {
  private static final String LOAD_WORKFLOW = "stage";
  private static final String EXTRACT_WORKFLOW = "extract";

  private final BlockStore store;
  private final Capture capture;
  private final Batches batches;
  private final Jobs jobs;
  private final ActivityLog log;
  private final Clock clock;

  public Staging(
      BlockStore store, Capture capture, Batches batches, Jobs jobs, ActivityLog log, Clock clock) {
    this.store = store;
    this.capture = capture;
    this.batches = batches;
    this.jobs = jobs;
    this.log = log;
    this.clock = clock;
  }

  /**
   * Stages and validates every row of the files. If one can't be read, nothing is staged: the rest
   * of a full load would delete its rows.
   *
   * @param full whether a staged row that the files lack is deleted from the source
   */
  public LoadResult load(IngestOrder order, List<InputFile> files, boolean full) {
    Profile profile = order.profile();
    RecordType type = order.type();
    order.caller().require(Role.OPERATOR, profile.name());
    if (type == null) {
      throw new UsageException(
          "The profile "
              + profile.name()
              + " has no types, and staging needs one. Add it under types.");
    }
    if (files.isEmpty()) {
      throw new UsageException("Name at least one file to load.");
    }
    List<SoundFile> sound = new ArrayList<>();
    List<CancelledFile> cancelled = new ArrayList<>();
    for (InputFile file : files) {
      try {
        sound.add(SoundFile.check(order, file, clock.instant()));
      } catch (CancelBatchException e) {
        cancelled.add(
            SoundFile.keep(
                batches,
                order.caller(),
                intake(profile, InputType.BATCH, type, LOAD_WORKFLOW, file.name()),
                file,
                e));
      }
    }
    LoadResult result =
        cancelled.isEmpty()
            ? stage(order, type, sound, full)
            : new LoadResult(Map.of("staged", 0L), cancelled);
    String names = files.stream().map(InputFile::name).collect(Collectors.joining(", "));
    log.add(
        order.caller().name(),
        profile.name(),
        full ? "stage-full" : "stage",
        names,
        result.toMap());
    return result;
  }

  /**
   * Makes a row of each missing value of a reference that says {@code extract}, and validates it.
   */
  public JobReport extract(Caller caller, Profile profile, Progress progress) {
    caller.require(Role.OPERATOR, profile.name());
    if (profile.types().values().stream()
        .flatMap(type -> type.references().stream())
        .noneMatch(Reference::extracts)) {
      throw new UsageException(
          "No reference of the profile "
              + profile.name()
              + " says extract: true. Add that to a field that has a reference.");
    }
    for (RecordType into : profile.types().values()) {
      List<RecordType> feeding =
          profile.types().values().stream()
              .filter(type -> Extraction.feeds(type, into))
              .collect(Collectors.toList());
      if (!feeding.isEmpty()) {
        extract(caller, profile, feeding, into);
      }
    }
    Selection fresh =
        Selection.all(profile, InputType.UDR)
            .where(
                condition(
                    "workflow_name = '"
                        + EXTRACT_WORKFLOW
                        + "' and data_status = 'NOT_VALIDATED'"));
    return jobs.run(caller, fresh, JobRequest.extract(), progress);
  }

  /** For each type, referenced ones first, how many rows have each status. It reads no message. */
  public List<Map<String, Object>> progress(Caller caller, Profile profile) {
    caller.require(Role.VIEWER, profile.name());
    return Deployment.inOrder(profile).stream()
        .map(type -> countsOf(profile, type).toMap(type))
        .collect(Collectors.toList());
  }

  private LoadResult stage(
      IngestOrder order, RecordType type, List<SoundFile> files, boolean full) {
    Profile profile = order.profile();
    Map<String, Long> counts;
    try (FileTransaction transaction = begin(order.caller(), profile, type, files.get(0).name())) {
      Load load = new Load(store, clock, order, type);
      for (SoundFile file : files) {
        load.read(
            file,
            rows(transaction, intake(profile, InputType.UDR, type, LOAD_WORKFLOW, file.name())));
      }
      counts = load.finish(full);
      transaction.commit(new RowCounts(0, 0, 0));
    }
    if (counts.getOrDefault("modified", 0L)
            + counts.getOrDefault("deleted", 0L)
            + counts.getOrDefault("existing", 0L)
        > 0) {
      // Also if nothing differs, since an earlier try may have been cut off before this.
      new Dependants(store, clock).sendBack(profile, Set.of(type.name()), order.caller().name());
    }
    Selection unapproved =
        Selection.all(profile, InputType.UDR)
            .ofType(type.name())
            .where(condition("record_status in ('NEW', 'MODIFIED', 'EXISTING')"));
    counts.put(
        "job",
        jobs.run(order.caller(), unapproved, JobRequest.load(), order.progress()).job().id());
    counts.put("errors", countsOf(profile, type).with(Stage.DataStatus.ERROR));
    return new LoadResult(counts, List.of());
  }

  private void extract(Caller caller, Profile profile, List<RecordType> feeding, RecordType into) {
    try (FileTransaction transaction = begin(caller, profile, into, "")) {
      profile.referenceData().refresh();
      Extraction extraction =
          new Extraction(
              into, rows(transaction, intake(profile, InputType.UDR, into, EXTRACT_WORKFLOW, "")));
      for (RecordType type : feeding) {

        Scan.of(caller, store, Selection.all(profile, InputType.UDR).ofType(type.name()), clock)
            .forEach(
                record -> {
                  extraction.add(record, type);
                  return true;
                });
      }
      if (extraction.count() > 0) {
        transaction.commit(new RowCounts(0, 0, 0));
      }
    }
  }

  /** Two at once would each stage a key that neither found. */
  private FileTransaction begin(Caller caller, Profile profile, RecordType type, String name) {
    return capture.begin(
        caller,
        intake(profile, InputType.UDR, type, LOAD_WORKFLOW, name),
        Load.ACTION,
        "Someone else is staging rows of " + type.name());
  }

  /** A staged row is known by its key, so its place in its file is never that of another. */
  private static FileTransaction.Rows rows(FileTransaction transaction, Intake intake) {
    return transaction.rows(intake, UUID.randomUUID().toString());
  }

  private StageCounts countsOf(Profile profile, RecordType type) {
    StageCounts counts = new StageCounts();
    new StagedRows(store, clock).forEach(profile, type, counts::add);
    return counts;
  }

  static Intake intake(
      Profile profile,
      InputType inputType,
      @Nullable RecordType type,
      String workflow,
      String name) {
    return new Intake(
        profile,
        new Source(
            profile.name(),
            inputType,
            type == null ? null : type.name(),
            workflow,
            name,
            false,
            true));
  }

  private static Expression condition(String text) {
    return Expression.parse(text, Functions.builtIn());
  }
}
