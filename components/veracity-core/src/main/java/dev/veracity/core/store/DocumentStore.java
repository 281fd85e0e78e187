package dev.veracity.core.store;

import java.util.Map;
import javax.annotation.Nullable;

/** Small named texts, such as saved filters and users, kept apart by folder. */
public interface DocumentStore {

  /** False, with nothing written, if the name is taken and is not to be replaced. */
  boolean put(String folder, String name, String text, boolean replace);

  @Nullable
  String get(String folder, String name);

  /** The texts by name, in alphabetical order. */
  Map<String, String> list(String folder);

  /** False if there was none. */
  boolean remove(String folder, String name);
}
