package dev.veracity.camel;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.profile.ProfileReader;
import dev.veracity.core.profile.Profiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.annotation.Nullable;
import org.apache.camel.CamelContext;
import org.apache.camel.support.ResourceHelper;

/** The profiles that this application brings. It keeps to them even if the store has newer ones. */
final class ProfileFiles {
  private final Set<String> locations = new LinkedHashSet<>();
  private final Map<String, Profile> byLocation = new LinkedHashMap<>();

  synchronized void add(String location) {
    locations.add(location);
  }

  synchronized void loadAll(CamelContext context, Profiles store) {
    for (String known : locations) {
      byLocation.computeIfAbsent(known, unread -> read(context, store, unread));
    }
  }

  /** Reads the given location afresh, and any other that has not been read yet. */
  synchronized Optional<Profile> find(
      CamelContext context, Profiles store, String name, @Nullable String location) {
    for (String known : locations) {
      if (!known.equals(location)) {
        byLocation.computeIfAbsent(known, unread -> read(context, store, unread));
      }
    }
    if (location == null) {
      return byLocation.values().stream()
          .filter(profile -> profile.name().equals(name))
          .reduce((earlier, later) -> later);
    }
    Profile profile = read(context, store, location);
    if (!profile.name().equals(name)) {
      throw new UsageException(
          String.format(
              "%s holds the profile %s, but the endpoint names %s. Make them the same.",
              location, profile.name(), name));
    }
    byLocation.put(location, profile);
    return Optional.of(profile);
  }

  synchronized void forgetVersions() {
    byLocation.clear();
  }

  private static Profile read(CamelContext context, Profiles store, String location) {
    if (!location.startsWith("classpath:")) {
      Path file =
          Path.of(location.startsWith("file:") ? location.substring("file:".length()) : location);
      return store.register(ProfileReader.text(file), location);
    }
    try (InputStream in = ResourceHelper.resolveMandatoryResourceAsInputStream(context, location)) {
      return store.register(ProfileReader.text(in, location), location);
    } catch (IOException e) {
      throw new UsageException("Can't read the profile " + location + ". Check its name.", e);
    }
  }
}
