package dev.veracity.core;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.automation.Automations;
import dev.veracity.core.automation.Autopilot;
import dev.veracity.core.automation.RuleRunner;
import dev.veracity.core.backup.Backups;
import dev.veracity.core.capture.Batches;
import dev.veracity.core.capture.Capture;
import dev.veracity.core.collect.Collect;
import dev.veracity.core.duplicate.KeyMemory;
import dev.veracity.core.export.Export;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.ingest.Ingest;
import dev.veracity.core.ingest.Originals;
import dev.veracity.core.job.Background;
import dev.veracity.core.job.Jobs;
import dev.veracity.core.job.Purge;
import dev.veracity.core.job.Releases;
import dev.veracity.core.monitor.Monitor;
import dev.veracity.core.notice.Notices;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.reference.References;
import dev.veracity.core.saved.Filters;
import dev.veracity.core.saved.Rules;
import dev.veracity.core.search.Pager;
import dev.veracity.core.search.Reconciliation;
import dev.veracity.core.search.Search;
import dev.veracity.core.search.Summary;
import dev.veracity.core.selection.StagedRows;
import dev.veracity.core.staging.Deploy;
import dev.veracity.core.staging.Staging;
import dev.veracity.core.store.Store;
import dev.veracity.core.suggest.Suggest;
import dev.veracity.core.user.Sessions;
import dev.veracity.core.user.Users;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Every operation of the product, on one store. Commands, endpoints and templates only translate.
 */
public final class Operations implements AutoCloseable {
  private final Store store;
  private final Clock clock;
  private final Functions functions;
  private final Profiles profiles;
  private final ActivityLog log;
  private final Capture capture;
  private final Batches batches;
  private final Ingest ingest;
  private final Search search;
  private final Summary summary;
  private final Jobs jobs;
  private final Collect collect;
  private final Originals originals;
  private final Export export;
  private final Filters filters;
  private final Rules rules;
  private final References references;
  private final Staging staging;
  private final Deploy deploy;
  private final Suggest suggest;
  private final Purge purge;
  private final Pager pager;
  private final Background background;
  private final Backups backups;
  private final Monitor monitor;
  private final Users users;
  private final Sessions sessions;
  private final Notices notices;
  private final Releases releases;
  private final Automations automations;
  private final RuleRunner ruleRunner;
  private final Autopilot autopilot;

  private Operations(Store store, Functions functions, Clock clock) {
    this.store = store;
    this.clock = clock;
    this.functions = functions;
    this.references = new References(new StagedRows(store.blocks(), clock), clock);
    this.profiles = new Profiles(store.profiles(), functions, references);
    this.log = new ActivityLog(store.activity(), profiles, clock);
    this.capture = new Capture(store, clock);
    this.batches = new Batches(store, capture, clock);
    this.ingest = new Ingest(store, capture, batches, log, clock);
    this.search = new Search(store.blocks(), profiles, functions, clock);
    this.summary = new Summary(store, clock);
    this.jobs = new Jobs(store, profiles, functions, log, clock);
    this.collect = new Collect(store, ingest, log, clock);
    this.originals = new Originals(profiles, search, capture, batches, log, clock);
    this.export = new Export(search, log);
    this.filters = new Filters(store.documents(), search, functions, log, clock);
    this.rules = new Rules(store.documents(), jobs, functions, log, clock);
    this.suggest = new Suggest(store.blocks(), jobs, functions, clock);
    this.purge = new Purge(jobs, store.keys(), log, clock);
    this.staging = new Staging(store.blocks(), capture, batches, jobs, log, clock);
    this.deploy = new Deploy(store.blocks(), capture, log, clock);

    this.pager = new Pager(store.blocks(), search, functions, clock, Pager.MAX_BLOCKS);
    this.background = new Background(clock);
    this.backups = new Backups(store, log);
    this.monitor = new Monitor(store, clock);
    this.users = new Users(store.documents(), profiles, log, clock);
    this.releases = new Releases(store, jobs, log);
    this.automations =
        new Automations(store.documents(), rules, jobs, users, functions, log, clock);
    this.ruleRunner = new RuleRunner(store, automations, profiles, jobs, functions, clock);
    this.autopilot = new Autopilot(this::recover, releases, ruleRunner);
    this.notices = new Notices(store, log, clock);
    this.sessions = new Sessions(store.documents(), users, clock);
  }

  /** Takes the store over, and first finishes or clears away what dead processes left in it. */
  public static Operations open(Store store, Functions functions, Clock clock) {
    return open(store, functions, clock, operations -> {});
  }

  /** The same, with settings that come first, since a job that it finishes may need a list. */
  public static Operations open(
      Store store, Functions functions, Clock clock, Consumer<Operations> settings) {
    Operations operations = new Operations(store, functions, clock);
    try {
      settings.accept(operations);
      operations.recover();
      return operations;
    } catch (RuntimeException e) {
      store.close();
      throw e;
    }
  }

  /** Deals with abandoned transactions, claims and jobs. */
  public void recover() {
    capture.sweep();
    KeyMemory.sweep(store);
    background.forgetExpired();
    collect.freeDeadClaims();
    jobs.resumeAbandoned();
  }

  /**
   * Runs automatic rules, paced releases and {@link #recover} until it is closed. For a process
   * that runs for long.
   */
  public void startAutopilot() {
    autopilot.start();
  }

  /** Parses with the functions that this process has. */
  public Expression expression(String text) {
    return Expression.parse(text, functions);
  }

  /** The file that holds the store, if it was opened by the path of one. */
  public Optional<Path> storeFile() {
    return Optional.ofNullable(store.file());
  }

  public Profiles profiles() {
    return profiles;
  }

  public Capture capture() {
    return capture;
  }

  /** A new one, for the rows that one message of a route delivers. */
  public KeyMemory keyMemory() {
    return new KeyMemory(store, clock);
  }

  public Batches batches() {
    return batches;
  }

  public Ingest ingest() {
    return ingest;
  }

  public Search search() {
    return search;
  }

  public Summary summary() {
    return summary;
  }

  public Reconciliation reconciliation() {
    return new Reconciliation(store.ledger());
  }

  public Jobs jobs() {
    return jobs;
  }

  public Collect collect() {
    return collect;
  }

  public Originals originals() {
    return originals;
  }

  public Export export() {
    return export;
  }

  public Filters filters() {
    return filters;
  }

  public Releases releases() {
    return releases;
  }

  public Automations automations() {
    return automations;
  }

  public RuleRunner ruleRunner() {
    return ruleRunner;
  }

  public Rules rules() {
    return rules;
  }

  public References references() {
    return references;
  }

  public Staging staging() {
    return staging;
  }

  public Deploy deploy() {
    return deploy;
  }

  public Suggest suggest() {
    return suggest;
  }

  public Purge purge() {
    return purge;
  }

  public Pager pager() {
    return pager;
  }

  public Background background() {
    return background;
  }

  public Backups backups() {
    return backups;
  }

  public Monitor monitor() {
    return monitor;
  }

  public Users users() {
    return users;
  }

  public Sessions sessions() {
    return sessions;
  }

  public Notices notices() {
    return notices;
  }

  public Clock clock() {
    return clock;
  }

  public Functions functions() {
    return functions;
  }

  public ActivityLog log() {
    return log;
  }

  @Override
  public void close() {
    autopilot.close();
    background.close();
    store.close();
  }
}
