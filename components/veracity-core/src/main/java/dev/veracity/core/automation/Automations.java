package dev.veracity.core.automation;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Caller;
import dev.veracity.core.access.ForbiddenException;
import dev.veracity.core.access.Role;
import dev.veracity.core.error.NotFoundException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.job.Jobs;
import dev.veracity.core.job.RepairStep;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.saved.Rules;
import dev.veracity.core.saved.Shelf;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.store.DocumentStore;
import dev.veracity.core.user.User;
import dev.veracity.core.user.Users;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** The automatic rules that operators have switched on, each under the name of whoever did. */
public final class Automations {
  private static final String STOPPED = "automation-stopped";
  private static final Caller KEEPER = Caller.trusted("veracity");

  private final DocumentStore store;
  private final Shelf shelf;
  private final Rules rules;
  private final Jobs jobs;
  private final Users users;
  private final Functions functions;
  private final ActivityLog log;

  public Automations(
      DocumentStore store,
      Rules rules,
      Jobs jobs,
      Users users,
      Functions functions,
      ActivityLog log,
      Clock clock) {
    this.store = store;
    this.shelf =
        new Shelf("automation", saved -> new Automation(saved).names(functions), store, log, clock);
    this.rules = rules;
    this.jobs = jobs;
    this.users = users;
    this.functions = functions;
    this.log = log;
  }

  /**
   * Makes the saved rule of this name automatic, or adds a retry under the name. It replaces what
   * was automatic under that name.
   *
   * @param backlog whether it also takes the records that have arrived already
   */
  public Map<String, Object> save(
      Caller caller, String name, Selection selection, Attempts attempts, boolean backlog) {
    Profile profile = selection.profile();
    caller.require(Role.OPERATOR, profile.name());
    List<RepairStep> steps = attempts.isRetry() ? List.of() : rules.steps(caller, profile, name);
    String ownerId =
        caller.isTrusted()
            ? null
            : users
                .find(caller.name())
                .map(User::id)
                .orElseThrow(
                    () ->
                        new ForbiddenException(
                            "Only a user of this store can own an automatic rule."));
    Map<String, Object> content = Automation.content(selection, steps, attempts, backlog, ownerId);
    Automation unsaved = new Automation(content);
    jobs.check(caller, unsaved.selection(profile, functions), unsaved.request());
    Optional<Automation> old = named(profile, name);
    Automation automation = new Automation(shelf.save(caller, profile, name, content, true));
    old.ifPresent(this::forgetStop);
    return automation.describe(Optional.empty());
  }

  /** Each has {@code stopped}: why it no longer runs, or null. */
  public List<Map<String, Object>> list(Caller caller, Profile profile) {
    return shelf.list(caller, profile).stream()
        .map(Automation::new)
        .map(
            automation ->
                automation.describe(stopped(automation).or(() -> obstacle(automation, profile))))
        .collect(Collectors.toList());
  }

  /** The saved rule stays. */
  public void delete(Caller caller, Profile profile, String name) {
    Optional<Automation> old = named(profile, name);
    shelf.delete(caller, profile, name);
    old.ifPresent(this::forgetStop);
  }

  List<Automation> all(String profile) {
    return shelf.list(KEEPER, Profile.bare(profile)).stream()
        .map(Automation::new)
        .collect(Collectors.toList());
  }

  /** Whom it runs as, with today's rights. If it may not run, it stops until it is saved again. */
  Optional<Caller> runsAs(Automation automation, Profile profile) {
    if (stopped(automation).isPresent()) {
      return Optional.empty();
    }
    Optional<String> obstacle = obstacle(automation, profile);
    if (obstacle.isPresent() && store.put(STOPPED, automation.id(), obstacle.get(), false)) {
      log.add(
          automation.owner(),
          profile.name(),
          "stop-automation",
          automation.name(),
          Map.of("reason", obstacle.get()));
    }
    return obstacle.isPresent() ? Optional.empty() : owner(automation);
  }

  /** Whether it may run, and has not been switched off or replaced since it was read. */
  boolean stillRuns(Automation automation, Profile profile) {
    return named(profile, automation.name())
            .filter(now -> now.id().equals(automation.id()))
            .isPresent()
        && runsAs(automation, profile).isPresent();
  }

  private Optional<String> obstacle(Automation automation, Profile profile) {
    Optional<Caller> owner = owner(automation);
    if (owner.isEmpty()) {
      return Optional.of("The user " + automation.owner() + " has been deleted.");
    }
    try {
      if (!automation.attempts().isRetry()
          && !rules
              .steps(KEEPER, profile, automation.name())
              .toString()
              .equals(automation.steps().toString())) {
        return Optional.of("The saved rule has changed.");
      }
    } catch (NotFoundException e) {
      return Optional.of("The saved rule has been deleted.");
    }
    try {
      jobs.check(owner.get(), automation.selection(profile, functions), automation.request());
      return Optional.empty();
    } catch (ForbiddenException e) {
      return Optional.of(automation.owner() + " no longer has the rights that it takes.");
    } catch (UsageException lacksFunction) {
      // Another process may have the function.
      return Optional.empty();
    }
  }

  private Optional<Caller> owner(Automation automation) {
    Optional<String> id = automation.ownerId();
    return id.isEmpty()
        ? Optional.of(Caller.trusted(automation.owner()))
        : users
            .find(automation.owner())
            .filter(user -> user.id().equals(id.get()))
            .map(User::caller);
  }

  private Optional<Automation> named(Profile profile, String name) {
    return all(profile.name()).stream().filter(each -> each.name().equals(name)).findFirst();
  }

  private Optional<String> stopped(Automation automation) {
    return Optional.ofNullable(store.get(STOPPED, automation.id()));
  }

  private void forgetStop(Automation automation) {
    store.remove(STOPPED, automation.id());
  }
}
