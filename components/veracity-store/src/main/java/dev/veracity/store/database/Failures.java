package dev.veracity.store.database;

import dev.veracity.core.error.StoreException;
import dev.veracity.core.error.StoreInUseException;
import java.io.IOException;
import java.sql.SQLException;
import org.h2.api.ErrorCode;

/** Turns a driver's exception into one message that names the cause and the fix. */
final class Failures {
  private Failures() {}

  static StoreException of(String store, SQLException failure) {
    // A pool and a batch each wrap the database's own error; a batch's message quotes its values.
    SQLException cause = failure;
    while (cause.getCause() instanceof SQLException) {
      cause = (SQLException) cause.getCause();
    }
    String state = String.valueOf(cause.getSQLState());
    if (cause.getErrorCode() == ErrorCode.DATABASE_ALREADY_OPEN_1) {
      return inUse(store);
    }
    Throwable root = cause;
    while (root.getCause() != null) {
      root = root.getCause();
    }
    String reason = String.valueOf(cause.getMessage()).lines().findFirst().orElse("");
    String message;
    if (state.startsWith("28") || state.equals("08004")) {
      message = "The store at %s refused the login (%s). Check the user and password.";
    } else if (state.equals("3D000") || state.equals("3F000")) {
      message = "The store at %s does not exist (%s). Create it, or correct the url.";
    } else if (state.startsWith("08") || state.startsWith("57P")) {
      message =
          "The store at %s can't be reached (%s). Check the url, and that the database is running.";
    } else if (state.equals("53100")) {
      message = "The store at %s has a full disk (%s). Make room on its server.";
    } else if (root instanceof IOException) {
      reason = root.toString();
      message = "The store at %s can't use its disk (%s). Check its free space and permissions.";
    } else {
      message = "The store at %s failed: %s";
    }
    return new StoreException(String.format(message, store, reason), cause);
  }

  static StoreException inUse(String store) {
    return new StoreInUseException(
        "The store at "
            + store
            + " is in use, and an H2 file has one user at a time. Stop the other"
            + " process, share one component within an application, or use PostgreSQL.");
  }
}
