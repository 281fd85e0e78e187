package dev.veracity.core.access;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Who asks for an operation. The name goes into the history and the log. */
public final class Caller {
  private final String name;
  private final Function<String, Optional<Role>> roleIn;

  private Caller(String name, Function<String, Optional<Role>> roleIn) {
    this.name = name;
    this.roleIn = roleIn;
  }

  /** A local command or a route: whoever can open the store can do anything in it. */
  public static Caller trusted(String name) {
    return new Caller(name, profile -> Optional.of(Role.ADMIN));
  }

  /** Someone with a role in each of these profiles, and none in any other. */
  public static Caller withRoles(String name, Map<String, Role> roles) {
    Map<String, Role> copy = Map.copyOf(roles);
    return new Caller(name, profile -> Optional.ofNullable(copy.get(profile)));
  }

  public String name() {
    return name;
  }

  public boolean has(Role role, String profile) {
    return roleIn.apply(profile).filter(held -> held.compareTo(role) >= 0).isPresent();
  }

  public void require(Role role, String profile) {
    if (!has(role, profile)) {
      throw new ForbiddenException(
          String.format(
              "This takes the role %s in the profile %s, which %s does not have. Ask an admin.",
              role.name().toLowerCase(Locale.ROOT), profile, name));
    }
  }
}
