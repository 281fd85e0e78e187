package dev.veracity.core.user;

import dev.veracity.core.access.Role;
import dev.veracity.core.error.UsageException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** What to set on a user. What is null stays as it is. */
public final class UserChange {
  @Nullable private final Map<String, Role> roles;
  @Nullable private final Set<String> unmasked;
  @Nullable private final String password;
  private final boolean resetPassword;

  /** Each role is written PROFILE=ROLE. */
  public UserChange(
      @Nullable List<String> roles,
      @Nullable List<String> unmasked,
      @Nullable String password,
      boolean resetPassword) {
    if (password != null && resetPassword) {
      throw new UsageException("Give a password or ask for a random one, not both.");
    }
    this.roles = roles == null ? null : parse(roles);
    this.unmasked = unmasked == null ? null : Set.copyOf(unmasked);
    this.password = password;
    this.resetPassword = resetPassword;
  }

  User applyTo(User user, @Nullable String passwordHash) {
    return new User(
        user.id(),
        user.name(),
        roles == null ? user.roles() : roles,
        unmasked == null ? user.unmasked() : unmasked,
        passwordHash == null ? user.passwordHash() : passwordHash);
  }

  /** The profiles that it names. */
  Stream<String> profiles() {
    return Stream.concat(
        roles == null ? Stream.empty() : roles.keySet().stream(),
        unmasked == null ? Stream.empty() : unmasked.stream());
  }

  @Nullable
  String password() {
    return password;
  }

  boolean resetsPassword() {
    return resetPassword;
  }

  private static Map<String, Role> parse(List<String> texts) {
    Map<String, Role> roles = new HashMap<>();
    for (String text : texts) {
      int sign = text.lastIndexOf('=');
      Role role =
          Arrays.stream(Role.values())
              .filter(each -> sign > 0 && each.name().equalsIgnoreCase(text.substring(sign + 1)))
              .findFirst()
              .orElseThrow(
                  () ->
                      new UsageException(
                          "'"
                              + text
                              + "' is not PROFILE=ROLE. The roles are viewer, operator, approver and admin, and * is every profile."));
      if (roles.put(text.substring(0, sign), role) != null) {
        throw new UsageException(
            text.substring(0, sign) + " has two roles. Give the higher: it includes the lower.");
      }
    }
    return Map.copyOf(roles);
  }
}
