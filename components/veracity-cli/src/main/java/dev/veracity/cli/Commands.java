package dev.veracity.cli;

import dev.veracity.cli.command.ApproveCommand;
import dev.veracity.cli.command.ApproveDeleteCommand;
import dev.veracity.cli.command.BackupCommand;
import dev.veracity.cli.command.CollectCommand;
import dev.veracity.cli.command.DeleteCommand;
import dev.veracity.cli.command.DeployCommand;
import dev.veracity.cli.command.DownloadCommand;
import dev.veracity.cli.command.ExportCommand;
import dev.veracity.cli.command.ExtractCommand;
import dev.veracity.cli.command.FilterCommands;
import dev.veracity.cli.command.InferCommand;
import dev.veracity.cli.command.IngestCommand;
import dev.veracity.cli.command.JobsCommand;
import dev.veracity.cli.command.LogCommand;
import dev.veracity.cli.command.MarkDeleteCommand;
import dev.veracity.cli.command.NoteCommand;
import dev.veracity.cli.command.NotifyCommand;
import dev.veracity.cli.command.ProfilesCommand;
import dev.veracity.cli.command.PurgeCommand;
import dev.veracity.cli.command.RecallCommand;
import dev.veracity.cli.command.ReconcileCommand;
import dev.veracity.cli.command.RejectDeleteCommand;
import dev.veracity.cli.command.RepairCommand;
import dev.veracity.cli.command.ReplaceCommand;
import dev.veracity.cli.command.ReprocessCommand;
import dev.veracity.cli.command.RestoreCommand;
import dev.veracity.cli.command.RuleCommands;
import dev.veracity.cli.command.SchemaCommand;
import dev.veracity.cli.command.SearchCommand;
import dev.veracity.cli.command.ServeCommand;
import dev.veracity.cli.command.SetStateCommand;
import dev.veracity.cli.command.ShowCommand;
import dev.veracity.cli.command.StagingCommand;
import dev.veracity.cli.command.Subcommand;
import dev.veracity.cli.command.SuggestCommand;
import dev.veracity.cli.command.SummaryCommand;
import dev.veracity.cli.command.TagCommand;
import dev.veracity.cli.command.UnapproveCommand;
import dev.veracity.cli.command.UndoCommand;
import dev.veracity.cli.command.UntagCommand;
import dev.veracity.cli.command.UserCommands;
import dev.veracity.cli.command.ValidateCommand;
import dev.veracity.cli.command.WaiveCommand;
import dev.veracity.cli.demo.DemoCommand;
import java.util.List;
import java.util.Optional;
import javax.annotation.Nullable;

/** The commands by name. Only the one that is called is loaded, which keeps the start quick. */
final class Commands {
  /** In the order of the help. */
  static final List<String> NAMES =
      List.of(
          "demo",
          "infer",
          "ingest",
          "profiles",
          "schema",
          "summary",
          "search",
          "show",
          "filter",
          "export",
          "suggest",
          "repair",
          "rule",
          "tag",
          "untag",
          "note",
          "undo",
          "reprocess",
          "waive",
          "recall",
          "collect",
          "download",
          "replace",
          "staging",
          "validate",
          "extract",
          "approve",
          "unapprove",
          "deploy",
          "mark-delete",
          "approve-delete",
          "reject-delete",
          "delete",
          "purge",
          "set-state",
          "reconcile",
          "jobs",
          "log",
          "notify",
          "backup",
          "restore",
          "serve",
          "user");

  private Commands() {}

  static Optional<Subcommand> named(String name) {
    return Optional.ofNullable(create(name));
  }

  /** Null for a command of one word. */
  @Nullable
  static Group group(String name) {
    switch (name) {
      case "filter":
        return new Group(name, "List, show, save and delete saved searches.", FilterCommands.all());
      case "user":
        return new Group(name, "Manage the console's users and API tokens.", UserCommands.all());
      case "rule":
        return new Group(
            name, "Save repairs, and make them or retries automatic.", RuleCommands.all());
      default:
        return null;
    }
  }

  @Nullable
  private static Subcommand create(String name) {
    switch (name) {
      case "demo":
        return new DemoCommand();
      case "ingest":
        return new IngestCommand();
      case "infer":
        return new InferCommand();
      case "notify":
        return new NotifyCommand();
      case "schema":
        return new SchemaCommand();
      case "summary":
        return new SummaryCommand();
      case "search":
        return new SearchCommand();
      case "show":
        return new ShowCommand();
      case "suggest":
        return new SuggestCommand();
      case "repair":
        return new RepairCommand();
      case "undo":
        return new UndoCommand();
      case "reprocess":
        return new ReprocessCommand();
      case "recall":
        return new RecallCommand();
      case "collect":
        return new CollectCommand();
      case "staging":
        return new StagingCommand();
      case "validate":
        return new ValidateCommand();
      case "extract":
        return new ExtractCommand();
      case "approve":
        return new ApproveCommand();
      case "unapprove":
        return new UnapproveCommand();
      case "deploy":
        return new DeployCommand();
      case "mark-delete":
        return new MarkDeleteCommand();
      case "approve-delete":
        return new ApproveDeleteCommand();
      case "delete":
        return new DeleteCommand();
      case "set-state":
        return new SetStateCommand();
      case "waive":
        return new WaiveCommand();
      case "reconcile":
        return new ReconcileCommand();
      case "reject-delete":
        return new RejectDeleteCommand();
      case "tag":
        return new TagCommand();
      case "untag":
        return new UntagCommand();
      case "note":
        return new NoteCommand();
      case "export":
        return new ExportCommand();
      case "download":
        return new DownloadCommand();
      case "replace":
        return new ReplaceCommand();
      case "purge":
        return new PurgeCommand();
      case "profiles":
        return new ProfilesCommand();
      case "jobs":
        return new JobsCommand();
      case "backup":
        return new BackupCommand();
      case "restore":
        return new RestoreCommand();
      case "serve":
        return new ServeCommand();
      case "log":
        return new LogCommand();
      default:
        return null;
    }
  }
}
