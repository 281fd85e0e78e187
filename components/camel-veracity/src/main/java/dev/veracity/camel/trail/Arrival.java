package dev.veracity.camel.trail;

import dev.veracity.camel.delivery.Failures;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.selection.StoredRecord;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import javax.annotation.Nullable;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.Route;
import org.apache.camel.support.SynchronizationAdapter;

/**
 * One message of a source, on its way through a route and those that it calls. It has the last word
 * before the source is acknowledged, whatever error handlers and aggregation strategies said.
 */
public final class Arrival extends SynchronizationAdapter {
  private static final String KAFKA_TOPIC = "kafka.TOPIC";

  @Nullable private final Route route;
  private final String workflow;
  private final String name;
  @Nullable private final String offset;
  @Nullable private final FileReading file;
  @Nullable private final JmsReceipt jms;
  private final Reply reply;
  private final boolean aggregate;
  @Nullable private volatile Map<String, Run> runs;
  private int depth;
  private volatile boolean over;
  private volatile boolean awaitsReplay;
  @Nullable private volatile RuntimeException notStored;
  @Nullable private Place notStoredAt;

  private Arrival(@Nullable Route route, String workflow, Exchange exchange, boolean fromSource) {
    // A part or an aggregate inherits headers that are not its own position.
    boolean whole =
        fromSource
            && exchange.getProperty(ExchangePropertyKey.SPLIT_INDEX) == null
            && exchange.getProperty(ExchangePropertyKey.AGGREGATED_SIZE) == null;
    this.route = route;
    this.jms = whole && route != null ? JmsReceipt.of(exchange) : null;
    this.file = FileReading.of(exchange, whole);
    StoredRecord replayed = file == null ? null : file.replayed();
    // A file's rows keep their positions when another route replays it.
    this.workflow = replayed == null ? workflow : replayed.source().workflow();
    this.offset = whole && isFromKafka(exchange) ? offsetOf(exchange.getMessage()) : null;
    this.name =
        file != null
            ? file.name()
            : Objects.toString(exchange.getMessage().getHeader(KAFKA_TOPIC), "");
    this.reply = new Reply(exchange.getPattern().isOutCapable());
    this.over = route == null;
    this.aggregate =
        over && file == null && exchange.getProperty(ExchangePropertyKey.AGGREGATED_SIZE) != null;
  }

  static Arrival at(Route route, String workflow, Exchange exchange, boolean fromSource) {
    Arrival arrival = new Arrival(route, workflow, exchange, fromSource);
    exchange.getUnitOfWork().addSynchronization(arrival);
    return arrival;
  }

  /** For what a producer template sends, or an aggregator: no source waits for it. */
  static Arrival outsideRoute(Exchange exchange) {
    String routeId = exchange.getFromRouteId();
    Route from = routeId == null ? null : exchange.getContext().getRoute(routeId);
    return new Arrival(
        null, from == null ? "camel" : TrailWatch.workflowOf(from), exchange, routeId == null);
  }

  /** Further on, many messages may carry the headers of one Kafka record. */
  private static boolean isFromKafka(Exchange exchange) {
    Endpoint from = exchange.getFromEndpoint();
    return from != null && from.getClass().getSimpleName().endsWith("KafkaEndpoint");
  }

  @Nullable
  private static String offsetOf(org.apache.camel.Message message) {
    Object offset = message.getHeader("kafka.OFFSET");
    return offset == null
        ? null
        : message.getHeader(KAFKA_TOPIC)
            + "/"
            + message.getHeader("kafka.PARTITION")
            + "/"
            + offset
            + "/"
            + message.getHeader("kafka.TIMESTAMP");
  }

  /** False after a hand-off that nobody waits for: the next route is then a source of its own. */
  boolean goesOnIn(Route next, Exchange exchange) {
    return (!over || aggregate)
        && (next == route || !HandOff.isTo(next, exchange) || HandOff.isAwaited(exchange));
  }

  public String workflow() {
    return workflow;
  }

  /** The file or topic, or empty. */
  public String name() {
    return name;
  }

  /** Null if it is no file, or is a stream that nobody has copied. */
  @Nullable
  public FileReading file() {
    return file != null && file.isReadable() ? file : null;
  }

  /** Copies a remote file that comes as a stream, before the route uses it up. */
  public void secureFile(Exchange exchange) {
    if (file != null) {
      file.secure(exchange);
    }
  }

  /** Whether it is a message of a Kafka topic. */
  public boolean hasOffset() {
    return offset != null;
  }

  public Reply reply() {
    return reply;
  }

  @Nullable
  String position() {
    FileReading reading = file();
    if (reading == null) {
      return jms == null ? offset : jms.position();
    }
    return over && route != null ? null : reading.input().hash();
  }

  /** Whether its source says that it has sent it before. */
  public boolean isRedelivered() {
    return jms != null && jms.isRedelivered();
  }

  /** It has failed and is a record, whose replay will do all of the route's work again. */
  public void markAwaitingReplay() {
    awaitsReplay = true;
  }

  /** Whether its transaction can still take rows. */
  public boolean isOpen() {
    return !over;
  }

  /** Whether it is a file that was cancelled or must be read again, so its rest is not routed. */
  public boolean isAbandoned() {
    return file != null && (file.isCancelled() || notStored != null);
  }

  /** Bad data could not be stored, so the source must keep it. */
  public synchronized void notStored(Place place, RuntimeException cause) {
    // In a file, the write that failed may have held other rows, so a retry does not make up for
    // it.
    boolean retryable = notStored == null ? file == null || !place.isPart() : notStoredAt == place;
    notStoredAt = retryable ? place : null;
    notStored = cause;
  }

  public synchronized void stored(Place place) {
    if (notStoredAt == place) {
      notStored = null;
      notStoredAt = null;
    }
  }

  /** Whether the exception says that bad data could not be stored. */
  public boolean isStoreFailure(Throwable thrown) {
    return Failures.causes(thrown).stream()
        .anyMatch(cause -> cause == notStored || cause instanceof StoreException);
  }

  /** The run of this name, which is made on first use. It must be open. */
  public synchronized Run run(String key, Supplier<Run> make) {
    if (runs == null) {
      runs = new ConcurrentHashMap<>(2);
    }
    return runs.computeIfAbsent(key, any -> make.get());
  }

  void countRemoved() {
    if (file != null) {
      file.removed.increment();
    }
  }

  void countRows(int rows) {
    if (file != null) {
      file.rows.add(rows);
    }
  }

  void countQuarantined() {
    if (file != null) {
      file.quarantined.increment();
    }
  }

  @Override
  public void onBeforeRoute(Route entered, Exchange exchange) {
    if (entered == route) {
      depth++;
    }
  }

  @Override
  public void onAfterRoute(Route left, Exchange exchange) {
    if (left == route && depth-- == 0) {
      finish(exchange);
    }
  }

  @Override
  public boolean allowHandover() {
    return false;
  }

  private void finish(Exchange exchange) {
    Map<String, Run> begun = runs;
    boolean keptWhole = begun != null && Place.of(exchange).isKept();
    if (begun != null && !keptWhole && !exchange.isFailed() && !isAbandoned()) {
      begun.values().forEach(run -> attempt(exchange, () -> run.judge(exchange)));
    }
    over = true;
    exchange.getUnitOfWork().removeSynchronization(this);
    Place.forget(exchange);
    if (notStored != null) {
      exchange.setException(notStored);
    }
    FileReading reading = file;
    if (reading != null) {
      attempt(exchange, () -> reading.finish(!exchange.isFailed()));
    }
    if (begun != null) {
      boolean done = !keptWhole && !exchange.isFailed() && !isAbandoned();
      begun.values().forEach(run -> attempt(exchange, () -> run.end(done)));
    }
    if (awaitsReplay && jms != null && jms.isTransacted()) {
      // What the route has sent can only be taken back together with the receipt. When the
      // message comes again it is found in the store, and acknowledged.
      exchange.setRollbackOnly(true);
    }
    if (!exchange.isFailed()) {
      reply.writeTo(exchange.getMessage());
    }
  }

  /** Camel would only log what is thrown here, and acknowledge the message. */
  private static void attempt(Exchange exchange, Runnable work) {
    try {
      work.run();
    } catch (RuntimeException | Error e) {
      exchange.setException(e);
    }
  }
}
