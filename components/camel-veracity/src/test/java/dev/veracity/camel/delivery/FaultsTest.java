package dev.veracity.camel.delivery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.error.Fault;
import dev.veracity.core.error.ListSettingException;
import dev.veracity.core.error.TargetUnavailableException;
import java.io.IOException;
import java.net.ConnectException;
import java.net.SocketTimeoutException;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import org.apache.camel.RuntimeCamelException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FaultsTest {
  @ParameterizedTest
  @CsvSource({
    "08006,OUTAGE",
    "57P01,OUTAGE",
    "53100,OUTAGE",
    "40P01,OUTAGE",
    "28P01,SETTINGS",
    "42P01,SETTINGS",
    "42804,UNKNOWN",
    "23505,DATA",
    "22003,DATA",
    "P0001,UNKNOWN",
    ",UNKNOWN"
  })
  void sqlStateDecides(String state, Fault fault) {
    assertThat(Faults.of(new RuntimeCamelException(new SQLException("", state)))).isEqualTo(fault);
  }

  @ParameterizedTest
  @CsvSource({"503,OUTAGE", "429,OUTAGE", "401,SETTINGS", "422,DATA", "404,UNKNOWN", "500,UNKNOWN"})
  void httpStatusDecides(int status, Fault fault) {
    assertThat(Faults.of(new HttpOperationFailedException(status))).isEqualTo(fault);
  }

  @Test
  void listThatIsNotSetUpIsNoFaultOfARecord() {
    assertThat(Faults.of(new ListSettingException("no such list"))).isEqualTo(Fault.SETTINGS);
  }

  @Test
  void deepestCauseThatSaysAnythingDecides() {
    assertThat(Faults.of(new IllegalArgumentException(new SocketTimeoutException())))
        .isEqualTo(Fault.OUTAGE);
    assertThat(Faults.of(new ConnectException().initCause(new IOException())))
        .isEqualTo(Fault.OUTAGE);
    assertThat(Faults.of(new SQLTransientConnectionException(new SQLException("", "28P01"))))
        .isEqualTo(Fault.SETTINGS);
    assertThat(Faults.of(new IllegalStateException(new NumberFormatException())))
        .isEqualTo(Fault.DATA);
  }

  @Test
  void targetThatSaysItIsClosedIsBelieved() {
    assertThat(Faults.of(new TargetUnavailableException("", new NumberFormatException())))
        .isEqualTo(Fault.CLOSED);
  }

  @Test
  void messageMeansNothing() {
    assertThat(Faults.of(new IOException("Connection refused: timeout"))).isEqualTo(Fault.UNKNOWN);
  }

  /** Shaped like the exceptions of Camel's HTTP components. */
  public static final class HttpOperationFailedException extends Exception {
    private static final long serialVersionUID = 1L;
    private final int status;

    HttpOperationFailedException(int status) {
      this.status = status;
    }

    public int getStatusCode() {
      return status;
    }
  }
}
