package dev.veracity.core.error;

/** The store could not be reached or written. Nothing that depended on it was acknowledged. */
public class StoreException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public StoreException(String message) {
    super(message);
  }

  public StoreException(String message, Throwable cause) {
    super(message, cause);
  }
}
