package dev.veracity.core.user;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Role;
import dev.veracity.core.message.Json;
import dev.veracity.core.work.Hashes;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/** Someone who can log in, as the store had them at one moment. */
public final class User {
  private final String id;
  private final String name;
  private final Map<String, Role> roles;
  private final Set<String> unmasked;
  private final String passwordHash;

  User(String id, String name, Map<String, Role> roles, Set<String> unmasked, String passwordHash) {
    this.id = id;
    this.name = name;
    this.roles = Map.copyOf(roles);
    this.unmasked = Set.copyOf(unmasked);
    this.passwordHash = passwordHash;
  }

  @SuppressWarnings("unchecked")
  static User read(String json) {
    Map<String, Object> stored = Json.members(json);
    Map<String, Role> roles = new TreeMap<>();
    ((Map<String, String>) Objects.requireNonNull(stored.get("roles")))
        .forEach((profile, role) -> roles.put(profile, Role.valueOf(role)));
    return new User(
        String.valueOf(stored.get("id")),
        String.valueOf(stored.get("name")),
        roles,
        Set.copyOf((List<String>) Objects.requireNonNull(stored.get("unmasked"))),
        String.valueOf(stored.get("password")));
  }

  String write() {
    Map<String, Object> stored = toMap();
    stored.put("id", id);
    stored.put("password", passwordHash);
    return Json.write(stored);
  }

  /** Holds no secret. */
  Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("name", name);
    Map<String, String> roleNames = new TreeMap<>();
    roles.forEach((profile, role) -> roleNames.put(profile, role.name()));
    map.put("roles", roleNames);
    map.put("unmasked", List.copyOf(new TreeSet<>(unmasked)));
    return map;
  }

  /** Tells this user from an earlier or later one of the same name. */
  public String id() {
    return id;
  }

  public String name() {
    return name;
  }

  public Caller caller() {
    return Caller.withRoles(name, roles).unmaskedIn(unmasked);
  }

  /** Whether this is an admin of every profile, who manages users. */
  public boolean isAdmin() {
    return roles.get(Caller.EVERY_PROFILE) == Role.ADMIN;
  }

  Map<String, Role> roles() {
    return roles;
  }

  Set<String> unmasked() {
    return unmasked;
  }

  String passwordHash() {
    return passwordHash;
  }

  /** Changes whenever the password is set. */
  String stamp() {
    return Hashes.of(id, passwordHash);
  }
}
