package dev.veracity.core.error;

/** Cancels the file that is being read: it is stored whole, as a batch, in place of its rows. */
public class CancelBatchException extends RuntimeException {
  public static final String CANCELLED = "CANCELLED";
  public static final String DECODE_FAILED = "DECODE_FAILED";
  public static final String DUPLICATE_BATCH = "DUPLICATE_BATCH";
  public static final String CRITERIA_MISSED = "CRITERIA_MISSED";

  private static final long serialVersionUID = 1L;

  private final String errorCode;

  /** Cancels the file with the code {@code CANCELLED}. */
  public CancelBatchException(String message) {
    this(CANCELLED, message);
  }

  public CancelBatchException(String errorCode, String message) {
    super(message);
    this.errorCode = errorCode;
  }

  public CancelBatchException(String errorCode, String message, Throwable cause) {
    super(message, cause);
    this.errorCode = errorCode;
  }

  public String getErrorCode() {
    return errorCode;
  }
}
