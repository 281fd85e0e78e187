package dev.veracity.core.error;

/** The store is a file with one user at a time, and another has it open. */
public final class StoreInUseException extends StoreException {
  private static final long serialVersionUID = 1L;

  public StoreInUseException(String message) {
    super(message);
  }
}
