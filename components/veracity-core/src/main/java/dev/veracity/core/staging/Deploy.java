package dev.veracity.core.staging;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Mask;
import dev.veracity.core.access.Role;
import dev.veracity.core.capture.Capture;
import dev.veracity.core.capture.FileTransaction;
import dev.veracity.core.capture.Intake;
import dev.veracity.core.error.Nearest;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.file.OutputFile;
import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.FieldPath;
import dev.veracity.core.profile.Field;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.InputType;
import dev.veracity.core.selection.StageEdits;
import dev.veracity.core.selection.StagedRows;
import dev.veracity.core.store.BlockStore;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** Sends approved rows to named targets. It takes an approver, since it also sends deletions. */
public final class Deploy {
  /** The column of a deployed file that says whether a row is new, changed or deleted. */
  public static final String CHANGE_COLUMN = "veracity_change";

  /** The column that gives a row's type, in a file of several. */
  public static final String TYPE_COLUMN = "veracity_type";

  private static final String ACTION = "deploy";

  private final BlockStore store;
  private final Capture capture;
  private final ActivityLog log;
  private final Clock clock;
  private final Map<String, Supplier<DeployTarget>> targets = new ConcurrentHashMap<>();

  public Deploy(BlockStore store, Capture capture, ActivityLog log, Clock clock) {
    this.store = store;
    this.capture = capture;
    this.log = log;
    this.clock = clock;
  }

  /** Gives this process a target, which is opened for each deployment. */
  public void define(String name, Supplier<DeployTarget> target) {
    targets.put(Profile.checkedName("target", name), target);
  }

  public List<String> targets() {
    return List.copyOf(new TreeSet<>(targets.keySet()));
  }

  /** Throws unless this process has it. */
  public void requireTarget(String name) {
    if (!targets.containsKey(name)) {
      throw new UsageException(
          String.format(
              "The settings name no target %s.%s Add camel.component.veracity.targets[%s] to application.properties, or deploy to a file.",
              name, Nearest.hint(name, targets.keySet()), name));
    }
  }

  /** To the target of that name. What it accepts is noted at least every 1,000 rows. */
  public Map<String, Object> toTarget(DeployOrder order) {
    order.caller.require(Role.APPROVER, order.profile.name());
    Supplier<DeployTarget> defined = targets.get(order.target);
    if (!order.dryRun) {
      requireTarget(order.target);
    }
    try (DeployTarget target =
        defined == null || order.dryRun ? (type, change) -> accepting(row -> {}) : defined.get()) {
      return run(order, target, null);
    }
  }

  /** To a new file. Its rows count as deployed once it is complete. */
  public Map<String, Object> toFile(DeployOrder order, Path out) {
    order.caller.require(Role.APPROVER, order.profile.name());
    Mask.of(order.caller, order.profile).requireNone("A deployed file");
    try (OutputFile file = OutputFile.create(out)) {
      boolean severalTypes = order.types.size() > 1;
      Stream<String> fields =
          order.types.stream().flatMap(type -> type.fields().stream()).map(Field::name);
      file.expect(
          Stream.concat(fields, Stream.of(CHANGE_COLUMN)).distinct().collect(Collectors.toList()));
      FieldPath changeColumn = FieldPath.parse(CHANGE_COLUMN);
      FieldPath typeColumn = FieldPath.parse(TYPE_COLUMN);
      DeployTarget target =
          (type, change) ->
              accepting(
                  row -> {
                    Body marked = row.with(changeColumn, change.toString());
                    file.write(severalTypes ? marked.with(typeColumn, type.name()) : marked);
                  });
      return run(order, target, file);
    }
  }

  private Map<String, Object> run(
      DeployOrder order, DeployTarget target, @Nullable OutputFile file) {
    // The transaction writes nothing. It keeps a second deployment from sending the same rows.
    Intake intake = Staging.intake(order.profile, InputType.UDR, null, ACTION, order.target);
    try (FileTransaction alone =
        capture.begin(
            order.caller, intake, order.target, "Someone else is deploying to " + order.target)) {
      StagedRows staged = new StagedRows(store, clock);
      String user = order.caller.name();
      StageEdits edits = new StageEdits(store, clock, ACTION + " " + order.target, user);
      if (order.reset && !order.dryRun) {
        reset(order, staged);
      }
      DeployReport report =
          new Deployment(
                  order,
                  staged,
                  target,
                  edits,
                  order.dryRun || file != null ? () -> {} : edits::save)
              .run();
      if (file != null) {
        file.finish();
      }
      if (!order.dryRun) {
        edits.save();
        log.add(
            user,
            order.profile.name(),
            order.reset ? "deploy-reset" : ACTION,
            order.target,
            report.counts());
      }
      return report.toMap();
    }
  }

  private void reset(DeployOrder order, StagedRows staged) {
    StageEdits edits = new StageEdits(store, clock, "reset " + order.target, order.caller.name());
    for (RecordType type : order.types) {
      staged.forEach(
          order.profile,
          type,
          row ->
              edits.add(
                  row.block().id(), row.offset(), "", stage -> stage.unknownTo(order.target)));
    }
    edits.save();
  }

  private static RowTarget accepting(Consumer<Body> each) {
    return new RowTarget() {
      @Override
      public int batchSize() {
        return Integer.MAX_VALUE;
      }

      @Nullable
      @Override
      public Failure deliver(List<Body> rows) {
        rows.forEach(each);
        return null;
      }
    };
  }
}
