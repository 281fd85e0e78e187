package dev.veracity.camel.delivery;

import static java.util.Map.entry;

import dev.veracity.core.error.Fault;
import java.sql.SQLException;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Tells bad data, an outage and wrong settings apart: by types, SQL states and HTTP statuses, and
 * never by a message. Types go by name, because the application may not have their libraries.
 */
public final class Faults {
  private static final Map<String, Fault> BY_TYPE =
      Map.ofEntries(
          entry("dev.veracity.core.error.StoreException", Fault.CLOSED),
          entry("dev.veracity.core.error.TargetUnavailableException", Fault.CLOSED),
          entry("java.lang.InterruptedException", Fault.CLOSED),
          entry("java.util.concurrent.RejectedExecutionException", Fault.CLOSED),
          entry("java.io.InterruptedIOException", Fault.OUTAGE),
          entry("java.net.SocketException", Fault.OUTAGE),
          entry("java.net.UnknownHostException", Fault.OUTAGE),
          entry("java.net.http.HttpTimeoutException", Fault.OUTAGE),
          entry("java.nio.channels.ClosedChannelException", Fault.OUTAGE),
          entry("java.nio.channels.UnresolvedAddressException", Fault.OUTAGE),
          entry("java.sql.SQLNonTransientConnectionException", Fault.OUTAGE),
          entry("java.sql.SQLRecoverableException", Fault.OUTAGE),
          entry("java.sql.SQLTransientException", Fault.OUTAGE),
          entry("java.util.concurrent.TimeoutException", Fault.OUTAGE),
          entry("javax.jms.ResourceAllocationException", Fault.OUTAGE),
          entry("io.github.resilience4j.circuitbreaker.CallNotPermittedException", Fault.OUTAGE),
          entry("org.apache.camel.ExchangeTimedOutException", Fault.OUTAGE),
          entry("org.apache.http.NoHttpResponseException", Fault.OUTAGE),
          entry("org.apache.kafka.common.errors.RetriableException", Fault.OUTAGE),
          entry("org.springframework.dao.DataAccessResourceFailureException", Fault.OUTAGE),
          entry("org.springframework.dao.RecoverableDataAccessException", Fault.OUTAGE),
          entry("org.springframework.dao.TransientDataAccessException", Fault.OUTAGE),
          entry("org.springframework.transaction.CannotCreateTransactionException", Fault.OUTAGE),
          entry("dev.veracity.core.error.ListSettingException", Fault.SETTINGS),
          entry("java.nio.file.AccessDeniedException", Fault.SETTINGS),
          entry("java.security.cert.CertificateException", Fault.SETTINGS),
          entry("javax.jms.JMSSecurityException", Fault.SETTINGS),
          entry("javax.net.ssl.SSLHandshakeException", Fault.SETTINGS),
          entry("org.apache.camel.NoSuchBeanException", Fault.SETTINGS),
          entry("org.apache.camel.NoSuchEndpointException", Fault.SETTINGS),
          entry("org.apache.kafka.common.errors.AuthenticationException", Fault.SETTINGS),
          entry("org.apache.kafka.common.errors.AuthorizationException", Fault.SETTINGS),
          entry("com.fasterxml.jackson.core.JsonProcessingException", Fault.DATA),
          entry("java.lang.ArithmeticException", Fault.DATA),
          entry("java.lang.IllegalArgumentException", Fault.DATA),
          entry("java.nio.charset.CharacterCodingException", Fault.DATA),
          entry("java.text.ParseException", Fault.DATA),
          entry("java.time.DateTimeException", Fault.DATA),
          entry("javax.validation.ConstraintViolationException", Fault.DATA),
          entry("org.apache.camel.TypeConversionException", Fault.DATA),
          entry("org.apache.camel.ValidationException", Fault.DATA),
          entry("org.apache.kafka.common.errors.RecordTooLargeException", Fault.DATA),
          entry("org.xml.sax.SAXParseException", Fault.DATA));

  /** A whole state, or else its class: the first two characters. */
  private static final Map<String, Fault> BY_SQL_STATE =
      Map.ofEntries(
          entry("08", Fault.OUTAGE), // connection
          entry("25006", Fault.OUTAGE), // read-only, as during a failover
          entry("40", Fault.OUTAGE), // deadlock or serialization
          entry("53", Fault.OUTAGE), // out of disk, memory or connections
          entry("55P03", Fault.OUTAGE), // lock timeout
          entry("57", Fault.OUTAGE), // shutdown or statement timeout
          entry("58", Fault.OUTAGE), // the server's I/O
          entry("28", Fault.SETTINGS), // login
          entry("3D", Fault.SETTINGS), // no such database
          entry("3F", Fault.SETTINGS), // no such schema
          entry("42", Fault.SETTINGS), // syntax, rights, or no such table
          entry("42804", Fault.UNKNOWN), // a value of the wrong type, in this record or in all
          entry("42883", Fault.UNKNOWN), // the same, in a comparison
          entry("22", Fault.DATA), // a value
          entry("23", Fault.DATA), // a constraint
          entry("54", Fault.DATA)); // too large

  /** 403, 404 and 500 are missing on purpose: servers say them of one record as well as of all. */
  private static final Map<Integer, Fault> BY_HTTP_STATUS =
      Map.ofEntries(
          entry(408, Fault.OUTAGE),
          entry(429, Fault.OUTAGE),
          entry(502, Fault.OUTAGE),
          entry(503, Fault.OUTAGE),
          entry(504, Fault.OUTAGE),
          entry(401, Fault.SETTINGS),
          entry(405, Fault.SETTINGS),
          entry(407, Fault.SETTINGS),
          entry(400, Fault.DATA),
          entry(409, Fault.DATA),
          entry(413, Fault.DATA),
          entry(422, Fault.DATA));

  private Faults() {}

  /** The deepest cause that says anything decides, unless one says that the target is closed. */
  public static Fault of(Throwable thrown) {
    Fault fault = Fault.UNKNOWN;
    List<Throwable> causes = Failures.causes(thrown);
    for (int i = 0; i < causes.size() && fault != Fault.CLOSED; i++) {
      Fault own = ofOne(causes.get(i));
      fault = own == Fault.UNKNOWN ? fault : own;
    }
    return fault;
  }

  private static Fault ofOne(Throwable cause) {
    if (cause instanceof SQLException) {
      String state = Objects.toString(((SQLException) cause).getSQLState(), "");
      String stateClass = state.substring(0, Math.min(2, state.length()));
      Fault fault = BY_SQL_STATE.getOrDefault(state, BY_SQL_STATE.get(stateClass));
      if (fault != null) {
        return fault;
      }
    }
    for (Class<?> type = cause.getClass(); type != null; type = type.getSuperclass()) {
      // Each component has a class of its own for these two.
      if (type.getName().endsWith("ConsumerNotAvailableException")) {
        return Fault.CLOSED;
      }
      if (type.getName().endsWith("OperationFailedException")) {
        return BY_HTTP_STATUS.getOrDefault(httpStatusOf(cause), Fault.UNKNOWN);
      }
      Fault fault = BY_TYPE.get(type.getName());
      if (fault != null) {
        return fault;
      }
    }
    return Fault.UNKNOWN;
  }

  private static int httpStatusOf(Throwable failed) {
    try {
      Object status = failed.getClass().getMethod("getStatusCode").invoke(failed);
      return status instanceof Integer ? (Integer) status : 0;
    } catch (ReflectiveOperationException notOfHttp) {
      return 0;
    }
  }
}
