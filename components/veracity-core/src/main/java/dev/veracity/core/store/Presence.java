package dev.veracity.core.store;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** An entry in a list that all processes share. It counts for as long as its process lives. */
public final class Presence implements AutoCloseable {
  private final Store store;
  private final long lease;

  private Presence(Store store, long lease) {
    this.store = store;
    this.lease = lease;
  }

  /** Also clears the list of entries that no longer count. */
  public static Presence enter(Store store, String list, String text) {
    DocumentStore documents = store.documents();
    long lease = store.leases().take();
    try {
      documents.list(list).keySet().stream()
          .filter(name -> !store.leases().isHeld(Long.parseLong(name)))
          .forEach(name -> documents.remove(list, name));
      documents.put(list, Long.toString(lease), text, true);
      return new Presence(store, lease);
    } catch (RuntimeException e) {
      store.leases().letGo(lease);
      throw e;
    }
  }

  /** The texts of the entries that count. */
  public static List<String> in(Store store, String list) {
    return store.documents().list(list).entrySet().stream()
        .filter(entry -> store.leases().isHeld(Long.parseLong(entry.getKey())))
        .map(Map.Entry::getValue)
        .collect(Collectors.toList());
  }

  @Override
  public void close() {
    store.leases().letGo(lease);
  }
}
