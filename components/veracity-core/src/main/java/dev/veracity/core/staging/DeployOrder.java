package dev.veracity.core.staging;

import dev.veracity.core.access.Caller;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.RecordType;
import dev.veracity.core.record.Stage;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.work.Progress;
import java.util.List;
import java.util.Set;
import javax.annotation.Nullable;

/** Who deploys what to which target. */
public final class DeployOrder {
  /** What can be asked for besides. */
  public enum Option {
    /** Works out what would go, and neither sends nor notes it. A file is still written. */
    DRY_RUN,
    /** The target has been wiped, so every approved row is new to it. */
    RESET
  }

  final Caller caller;
  final Profile profile;
  final List<RecordType> types;
  final String target;
  final boolean dryRun;
  final boolean reset;
  final Progress progress;

  /** With no type, all of them. */
  public DeployOrder(
      Caller caller,
      Profile profile,
      @Nullable String type,
      String target,
      Set<Option> options,
      Progress progress) {
    this.caller = caller;
    this.profile = profile;
    this.types = type == null ? Deployment.inOrder(profile) : List.of(profile.type(type));
    this.target = Profile.checkedName("target", target);
    this.dryRun = options.contains(Option.DRY_RUN);
    this.reset = options.contains(Option.RESET);
    this.progress = progress;
  }

  /** The row's stage, as this deployment takes it. */
  Stage stageOf(StoredRecord row) {
    return reset && dryRun ? row.stage().unknownTo(target) : row.stage();
  }
}
