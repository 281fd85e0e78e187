package dev.veracity.core.store;

import java.util.List;
import javax.annotation.Nullable;

/** Every version of every profile, as its YAML text under a hash of that text. */
public interface ProfileStore {

  /** Adds a version and makes it current. One that is known already changes nothing. */
  void register(String name, String hash, String yaml);

  /** Adds a version that is current only while the profile has no other. */
  void registerBare(String name, String hash, String yaml);

  @Nullable
  String current(String name);

  @Nullable
  String version(String hash);

  /** In alphabetical order. */
  List<String> names();
}
