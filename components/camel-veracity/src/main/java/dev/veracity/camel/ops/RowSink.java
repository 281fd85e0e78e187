package dev.veracity.camel.ops;

import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.profile.Profile;
import org.apache.camel.Exchange;

/** Takes the rows of an operation. If it is a Camel service, it starts and stops with the route. */
public interface RowSink {
  /** Begins one file, one search or one list of replayed records. */
  Rows open(Exchange exchange, Profile profile);

  /** Rows that belong together. Nothing is acknowledged before {@link #finish} has returned. */
  interface Rows extends RowTarget, AutoCloseable {
    /** Drops what was not finished. */
    @Override
    default void close() {}
  }
}
