package dev.veracity.core.error;

/** A call names a profile, record, job or saved thing that does not exist. */
public class NotFoundException extends UsageException {
  private static final long serialVersionUID = 1L;

  public NotFoundException(String message) {
    super(message);
  }
}
