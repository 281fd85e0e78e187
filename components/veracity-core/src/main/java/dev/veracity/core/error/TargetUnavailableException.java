package dev.veracity.core.error;

/**
 * Says that a target can take no rows for now, through no fault of theirs. Nothing is quarantined:
 * the exchange fails, so a file stays where it is and released records stay released.
 */
public class TargetUnavailableException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public TargetUnavailableException(String message) {
    super(message);
  }

  public TargetUnavailableException(String message, Throwable cause) {
    super(message, cause);
  }
}
