package dev.veracity.camel.promise;

/** What the {@link Application} is busy with. */
enum Phase {
  INGEST,
  CAPTURE,
  REPAIR,
  UNDO,
  COLLECTION,
  /** Opening the store, recovering, and taking again what the sources still have. */
  RESTART,
  /** It has collected everything. */
  IDLE
}
