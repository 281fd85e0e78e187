package dev.veracity.store.database;

/**
 * The SQL that differs. H2 has one writer at a time, so it needs no locks and meets no conflicts.
 */
public enum Dialect {
  H2,
  POSTGRESQL;

  /** A query that keeps other writers from its rows until the commit. */
  public String locking(String query) {
    return this == H2 ? query : query + " FOR UPDATE";
  }

  public String bitAnd(String left, String right) {
    return this == H2 ? "BITAND(" + left + ", " + right + ")" : "(" + left + " & " + right + ")";
  }

  /** An insert that says what to do if another writer has just inserted the same key. */
  public String onConflict(String insert, String clause) {
    return this == H2 ? insert : insert + " ON CONFLICT " + clause;
  }
}
