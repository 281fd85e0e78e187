package dev.veracity.core.record;

/** Who delivers a released record. */
public enum Destination {
  /** Any collection agent of the profile, or {@code collect}. */
  COLLECTORS,
  /** The route whose error handler captured it. */
  ROUTE
}
