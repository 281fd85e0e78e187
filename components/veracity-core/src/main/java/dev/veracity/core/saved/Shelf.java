package dev.veracity.core.saved;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Mask;
import dev.veracity.core.access.Role;
import dev.veracity.core.error.NotFoundException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.message.Json;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.store.DocumentStore;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What operators have saved of one kind, by profile and name. Each is a JSON object. */
public final class Shelf {
  private static final int MAX_NAME = 100;

  private final String kind;
  private final Function<Map<String, Object>, Stream<String>> names;
  private final DocumentStore store;
  private final ActivityLog log;
  private final Clock clock;

  /** {@code names} gives the names that the expressions of a saved thing use. */
  public Shelf(
      String kind,
      Function<Map<String, Object>, Stream<String>> names,
      DocumentStore store,
      ActivityLog log,
      Clock clock) {
    this.names = names;
    this.kind = kind;
    this.store = store;
    this.log = log;
    this.clock = clock;
  }

  public Map<String, Object> save(
      Caller caller, Profile profile, String name, Map<String, Object> content, boolean replace) {
    caller.require(Role.OPERATOR, profile.name());
    if (name.isBlank() || name.length() > MAX_NAME || !name.equals(name.strip())) {
      throw new UsageException(
          "The "
              + kind
              + "'s name must have 1 to "
              + MAX_NAME
              + " characters, with no space at either end.");
    }
    Optional.ofNullable(store.get(folder(profile), name))
        .ifPresent(old -> visible(caller, profile, name, old));
    Map<String, Object> saved = new LinkedHashMap<>();
    saved.put("name", name);
    saved.putAll(content);
    saved.put("update_user", caller.name());
    saved.put("updated_time", clock.instant().truncatedTo(ChronoUnit.MILLIS).toString());
    if (!store.put(folder(profile), name, Json.write(saved), replace)) {
      throw new UsageException(
          "There is a "
              + kind
              + " named '"
              + name
              + "' already. Choose another name, or replace it.");
    }
    log.add(caller.name(), profile.name(), "save-" + kind, name, Map.of());
    return saved;
  }

  public Map<String, Object> get(Caller caller, Profile profile, String name) {
    caller.require(Role.VIEWER, profile.name());
    String text = store.get(folder(profile), name);
    if (text == null) {
      String known =
          list(caller, profile).stream()
              .map(each -> "'" + each.get("name") + "'")
              .collect(Collectors.joining(", "));
      throw new NotFoundException(
          "The profile "
              + profile.name()
              + " has no "
              + kind
              + " named '"
              + name
              + "'. "
              + (known.isEmpty() ? "None is saved yet." : "It has " + known + "."));
    }
    return visible(caller, profile, name, text);
  }

  /** But for those that may quote a value that is masked for the caller. */
  public List<Map<String, Object>> list(Caller caller, Profile profile) {
    caller.require(Role.VIEWER, profile.name());
    Mask mask = Mask.of(caller, profile);
    return store.list(folder(profile)).values().stream()
        .map(Json::members)
        .filter(saved -> !isHidden(mask, saved))
        .collect(Collectors.toList());
  }

  public void delete(Caller caller, Profile profile, String name) {
    caller.require(Role.OPERATOR, profile.name());
    get(caller, profile, name);
    store.remove(folder(profile), name);
    log.add(caller.name(), profile.name(), "delete-" + kind, name, Map.of());
  }

  private Map<String, Object> visible(Caller caller, Profile profile, String name, String text) {
    Map<String, Object> saved = Json.members(text);
    Mask mask = Mask.of(caller, profile);
    if (isHidden(mask, saved)) {
      mask.requireNone("The " + kind + " '" + name + "'");
    }
    return saved;
  }

  private boolean isHidden(Mask mask, Map<String, Object> saved) {
    try {
      return mask.hides() && !names.apply(saved).allMatch(mask::allows);
    } catch (UsageException lacksFunction) {
      return true;
    }
  }

  private String folder(Profile profile) {
    return kind + "/" + profile.name();
  }
}
