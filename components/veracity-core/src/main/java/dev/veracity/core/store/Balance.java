package dev.veracity.core.store;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;

/** What was read from one file or topic, and what became of it. */
public final class Balance {
  /** The numbers that it has. */
  public enum Term {
    READ,
    DELIVERED,
    REMOVED,
    WAITING,
    REPROCESSED,
    DELETED,
    /** Of the reprocessed, those that a person set so, and no target has accepted. */
    BY_HAND,
    /** How often a file of this name was read to its end, or delivered a part of its rows. */
    READINGS,
    /** Cancelled files, whose rows are read when they are replayed. */
    BATCHES_WAITING,
    /** The rows read, less the five fates. It is 0 unless something has gone astray. */
    DIFFERENCE
  }

  private final String source;
  private final Map<Term, Long> terms;

  public Balance(String source, Map<Term, Long> terms) {
    this.source = source;
    this.terms = new EnumMap<>(terms);
  }

  public Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    map.put("source", source);
    terms.forEach((term, count) -> map.put(term.name().toLowerCase(Locale.ROOT), count));
    return map;
  }
}
