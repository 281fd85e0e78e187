package dev.veracity.core.profile;

import dev.veracity.core.error.NotFoundException;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.store.ProfileStore;
import dev.veracity.core.work.Hashes;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The profiles that the store knows, so that every command and node needs only a name. */
public final class Profiles {
  private final ProfileStore store;
  private final Functions functions;
  private final ReferenceData referenceData;
  private final Map<String, Profile> bySource = new ConcurrentHashMap<>();

  public Profiles(ProfileStore store, Functions functions, ReferenceData referenceData) {
    this.referenceData = referenceData;
    this.store = store;
    this.functions = functions;
  }

  /** Whether a profile argument is the path of a file, and not a name. */
  public static boolean isFile(String nameOrPath) {
    return nameOrPath.chars().anyMatch(c -> c == '.' || c == '/' || c == '\\');
  }

  public static String hash(Profile profile) {
    return Hashes.of(profile.source());
  }

  /** The profile in a YAML file, which is registered, or the current version of a named one. */
  public Profile load(String nameOrPath) {
    return isFile(nameOrPath)
        ? register(ProfileReader.text(Path.of(nameOrPath)), nameOrPath)
        : named(nameOrPath);
  }

  /** Checks a version and makes it current, unless the store has seen it before. */
  public Profile register(String yaml, String origin) {
    if (store.version(Hashes.of(yaml)) != null) {
      return restore(yaml);
    }
    Profile profile = ProfileReader.check(yaml, origin, functions, referenceData);
    store.register(profile.name(), hash(profile), profile.source());
    return profile;
  }

  public Profile named(String name) {
    return find(name).orElseThrow(() -> unknown(name));
  }

  public Optional<Profile> find(String name) {
    return Optional.ofNullable(store.current(name)).map(this::restore);
  }

  /** The named profile, which is created with no checks if it is new. Only capture does this. */
  public Profile forCapture(String name) {
    if (store.current(name) == null) {
      Profile bare = Profile.bare(name);
      store.registerBare(name, hash(bare), bare.source());
    }
    return named(name);
  }

  /** The version with this {@link #hash}. */
  public Profile version(String hash) {
    return Optional.ofNullable(store.version(hash))
        .map(this::restore)
        .orElseThrow(() -> new NotFoundException("No profile has the version " + hash + "."));
  }

  /** Whether other commands and nodes get this very version when they ask for its name. */
  public boolean isCurrent(Profile profile) {
    return profile.source().equals(store.current(profile.name()));
  }

  public ReferenceData referenceData() {
    return referenceData;
  }

  public List<String> names() {
    return store.names();
  }

  private Profile restore(String yaml) {
    return bySource.computeIfAbsent(
        yaml, source -> ProfileReader.restore(source, functions, referenceData));
  }

  private UsageException unknown(String name) {
    List<String> known = names();
    return new NotFoundException(
        "There is no profile '"
            + name
            + "'. "
            + (known.isEmpty()
                ? "This store has none yet: give the path of a profile's YAML file, or use the store that has it."
                : "Use one of "
                    + String.join(", ", known)
                    + ", or give the path of its YAML file."));
  }
}
