package dev.veracity.core.user;

import static dev.veracity.core.access.Caller.EVERY_PROFILE;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Role;
import dev.veracity.core.error.NotFoundException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.store.DocumentStore;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who can log in, and with which rights. Nothing is cached, so a change holds at once. */
public final class Users {
  /** The name of the user that the first start makes. */
  public static final String FIRST = "admin";

  private static final String FOLDER = "user";
  private static final int MAX_NAME = 64;

  private final DocumentStore store;
  private final Profiles profiles;
  private final ActivityLog log;
  private final Tokens tokens;

  public Users(DocumentStore store, Profiles profiles, ActivityLog log, Clock clock) {
    this.store = store;
    this.profiles = profiles;
    this.log = log;
    this.tokens = new Tokens(store, clock);
  }

  /** If nobody manages users, makes {@link #FIRST}. Only the call that made it gets a password. */
  public Optional<String> makeFirstAdmin() {
    if (all().anyMatch(User::isAdmin)) {
      return Optional.empty();
    }
    String password = Secrets.password();
    User admin =
        new User(
            UUID.randomUUID().toString(),
            FIRST,
            Map.of(EVERY_PROFILE, Role.ADMIN),
            Set.of(EVERY_PROFILE),
            Passwords.hash(password));
    if (!store.put(FOLDER, FIRST, admin.write(), false)) {
      return Optional.empty();
    }
    log.add("console:start", EVERY_PROFILE, "add-user", FIRST, admin.toMap());
    return Optional.of(password);
  }

  /** Takes as long for an unknown name as for a wrong password. */
  public Optional<User> withPassword(String name, String password) {
    Optional<User> user = find(name);
    String hash = user.map(User::passwordHash).orElse(Passwords.NOBODY);
    return Passwords.matches(password, hash) ? user : Optional.empty();
  }

  public Optional<User> withToken(String token) {
    return tokens.owner(token, this::find);
  }

  public List<Map<String, Object>> list(Caller caller) {
    caller.require(Role.ADMIN, EVERY_PROFILE);
    return all().map(this::describe).collect(Collectors.toList());
  }

  /** Adds a user, or with {@code replace} changes one. A random password is in the result. */
  public synchronized Map<String, Object> save(
      Caller caller, String name, UserChange change, boolean replace) {
    caller.require(Role.ADMIN, EVERY_PROFILE);
    change.profiles().filter(profile -> !profile.equals(EVERY_PROFILE)).forEach(profiles::named);
    User before = replace ? named(name) : blank(name);
    boolean random = change.password() == null && (change.resetsPassword() || !replace);
    String password = random ? Secrets.password() : change.password();
    User after = change.applyTo(before, password == null ? null : Passwords.hash(password));
    if (!after.isAdmin()) {
      keepAnAdmin(caller, before);
    }
    if (!store.put(FOLDER, name, after.write(), replace)) {
      throw taken(name);
    }
    Map<String, Object> entry = after.toMap();
    entry.put("passwordSet", password != null);
    log.add(caller.name(), EVERY_PROFILE, replace ? "change-user" : "add-user", name, entry);
    Map<String, Object> result = describe(after);
    if (random) {
      result.put("password", password);
    }
    return result;
  }

  /** For a user who has just given the old password. It ends all their sessions. */
  public synchronized User changePassword(User user, String password) {
    String hash = Passwords.hash(password);
    User now =
        find(user.name())
            .filter(found -> found.stamp().equals(user.stamp()))
            .orElseThrow(() -> new UsageException("An admin has just changed this user."));
    User after = new User(now.id(), now.name(), now.roles(), now.unmasked(), hash);
    store.put(FOLDER, after.name(), after.write(), true);
    log.add(user.name(), EVERY_PROFILE, "change-password", user.name(), Map.of());
    return after;
  }

  public synchronized void delete(Caller caller, String name) {
    caller.require(Role.ADMIN, EVERY_PROFILE);
    User user = named(name);
    keepAnAdmin(caller, user);
    store.remove(FOLDER, name);
    tokens.removeAll(user);
    log.add(caller.name(), EVERY_PROFILE, "delete-user", name, Map.of());
  }

  /** The token, which can't be read again. */
  public synchronized String addToken(Caller caller, String name, String label) {
    String token = tokens.add(selfOrManaged(caller, name), label);
    log.add(caller.name(), EVERY_PROFILE, "add-token", name, Map.of("label", label));
    return token;
  }

  public void deleteToken(Caller caller, String name, String label) {
    tokens.remove(selfOrManaged(caller, name), label);
    log.add(caller.name(), EVERY_PROFILE, "delete-token", name, Map.of("label", label));
  }

  public Optional<User> find(String name) {
    return Optional.ofNullable(isName(name) ? store.get(FOLDER, name) : null).map(User::read);
  }

  private User selfOrManaged(Caller caller, String name) {
    if (!caller.name().equals(name)) {
      caller.require(Role.ADMIN, EVERY_PROFILE);
    }
    return named(name);
  }

  private User named(String name) {
    return find(name).orElseThrow(() -> new NotFoundException("There is no user '" + name + "'."));
  }

  private User blank(String name) {
    if (!isName(name)) {
      throw new UsageException(
          "A user's name has 1 to "
              + MAX_NAME
              + " letters, digits and the signs . _ @ -, and starts with a letter or digit.");
    }
    if (all().anyMatch(user -> user.name().equalsIgnoreCase(name))) {
      throw taken(name);
    }
    return new User(UUID.randomUUID().toString(), name, Map.of(), Set.of(), Passwords.NOBODY);
  }

  private void keepAnAdmin(Caller caller, User leaving) {
    if (leaving.isAdmin() && all().filter(User::isAdmin).count() == 1) {
      caller.requireTrusted("Removing or demoting the last admin");
    }
  }

  private Stream<User> all() {
    return store.list(FOLDER).values().stream().map(User::read);
  }

  private Map<String, Object> describe(User user) {
    Map<String, Object> map = user.toMap();
    map.put("tokens", tokens.describe(user));
    return map;
  }

  /** With no colon, a user can't pass for a route or an agent in the log. */
  private static boolean isName(String name) {
    return !name.isEmpty()
        && name.length() <= MAX_NAME
        && Character.isLetterOrDigit(name.charAt(0))
        && name.chars().allMatch(c -> Character.isLetterOrDigit(c) || "._@-".indexOf(c) >= 0);
  }

  private static UsageException taken(String name) {
    return new UsageException(
        "There is a user named '" + name + "' already. Choose another name, or change that user.");
  }
}
