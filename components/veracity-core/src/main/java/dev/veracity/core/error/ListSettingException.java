package dev.veracity.core.error;

/** An external list is not set up as its profile needs, for which no record is to blame. */
public class ListSettingException extends UsageException {
  private static final long serialVersionUID = 1L;

  public ListSettingException(String message) {
    super(message);
  }
}
