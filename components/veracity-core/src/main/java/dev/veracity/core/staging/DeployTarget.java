package dev.veracity.core.staging;

import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.profile.RecordType;

/** Where approved rows go, for the time of one deployment. */
public interface DeployTarget extends AutoCloseable {
  /**
   * What takes such rows. A row that it accepts counts as deployed at once. An exception from it
   * ends the deployment, and leaves the rows that were on their way as not deployed.
   */
  RowTarget rows(RecordType type, RowChange change);

  @Override
  default void close() {}
}
