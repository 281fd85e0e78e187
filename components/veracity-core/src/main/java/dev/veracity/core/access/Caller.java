package dev.veracity.core.access;

import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.Profiles;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** Who asks for an operation. The name goes into the history and the log. */
public final class Caller {
  /** In place of a profile's name: all profiles, present and future. */
  public static final String EVERY_PROFILE = "*";

  /** Whoever comes by a mail or a report. */
  public static final Caller STRANGER = withRoles("a stranger", Map.of());

  private final String name;
  private final Map<String, Role> roles;
  private final Set<String> unmasked;
  private final boolean trusted;

  private Caller(String name, Map<String, Role> roles, Set<String> unmasked, boolean trusted) {
    this.trusted = trusted;
    this.name = name;
    this.roles = Map.copyOf(roles);
    this.unmasked = Set.copyOf(unmasked);
  }

  /** A local command or a route: whoever can open the store can do anything in it. */
  public static Caller trusted(String name) {
    return new Caller(name, Map.of(EVERY_PROFILE, Role.ADMIN), Set.of(EVERY_PROFILE), true);
  }

  /** Someone with a role in each of these profiles, and none in any other. */
  public static Caller withRoles(String name, Map<String, Role> roles) {
    return new Caller(name, roles, Set.of(), false);
  }

  /** The same caller, who may see the masked fields of these profiles. */
  public Caller unmaskedIn(Set<String> profiles) {
    return new Caller(name, roles, profiles, trusted);
  }

  public String name() {
    return name;
  }

  /** Whether this is a local command or a route, and no user of the console. */
  public boolean isTrusted() {
    return trusted;
  }

  public boolean has(Role role, String profile) {
    return Stream.of(profile, EVERY_PROFILE)
        .map(roles::get)
        .anyMatch(held -> held != null && held.compareTo(role) >= 0);
  }

  public boolean seesMasked(String profile) {
    return unmasked.contains(profile) || unmasked.contains(EVERY_PROFILE);
  }

  public void require(Role role, String profile) {
    if (!has(role, profile)) {
      throw new ForbiddenException(
          String.format(
              "This takes the role %s in %s, which %s does not have. Ask an admin.",
              role.name().toLowerCase(Locale.ROOT),
              profile.equals(EVERY_PROFILE) ? "every profile" : "the profile " + profile,
              name));
    }
  }

  /**
   * The newest entries of a list that is kept by profile, among those that this caller may see.
   *
   * @param profile null for all
   * @param list gives the newest of one profile, or for null of all, newest first
   */
  public <T> List<T> newest(
      @Nullable String profile,
      Profiles profiles,
      Function<String, List<T>> list,
      Comparator<T> byAge,
      int limit) {
    if (profile != null || has(Role.ADMIN, EVERY_PROFILE)) {
      return profile == null || has(Role.VIEWER, profile) ? list.apply(profile) : List.of();
    }
    return profiles.names().stream()
        .filter(each -> has(Role.VIEWER, each))
        .flatMap(each -> list.apply(each).stream())
        .sorted(byAge.reversed())
        .limit(limit)
        .collect(Collectors.toList());
  }

  /** For what no role allows, because it could undo the limits that roles set. */
  public void requireTrusted(String what) {
    if (!trusted) {
      throw new ForbiddenException(what + " is only for local commands and routes.");
    }
  }

  /** Only an admin may assign to a name that reaches a restricted field. */
  public void requireUnrestricted(Profile profile, String target) {
    if (profile.restrictedFields().isReachedBy(target) && !has(Role.ADMIN, profile.name())) {
      throw new ForbiddenException(
          "A change to " + target + " can change a restricted field, which only an admin may do.");
    }
  }
}
