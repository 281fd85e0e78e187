package dev.veracity.camel.trail;

import static java.util.Objects.requireNonNull;

import dev.veracity.camel.delivery.Delivery;
import dev.veracity.camel.message.Snapshot;
import dev.veracity.core.capture.FileTransaction;
import dev.veracity.core.message.Message;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.ExchangePropertyKey;
import org.apache.camel.ExtendedExchange;
import org.apache.camel.Ordered;
import org.apache.camel.Route;
import org.apache.camel.support.SynchronizationAdapter;

/** Where an exchange lies in what its source sent: it is all of that, or a part of a split. */
public final class Place {
  private static final String PROPERTY = "CamelVeracityPlace";

  private final Arrival arrival;
  @Nullable private final Split split;
  private final Exchange owner;
  private final Thread thread = Thread.currentThread();
  private final long row;
  private final boolean stream;
  @Nullable private final Object aggregated;
  @Nullable private volatile Object splitIndex;
  @Nullable private Map<String, Integer> visits;
  @Nullable private Map<String, Map<Message, Integer>> stored;
  @Nullable private Throwable failedInTransaction;
  @Nullable private volatile Exchange awaited;
  private boolean divided;
  private boolean kept;
  private volatile boolean stopped;

  private Place(Arrival arrival, @Nullable Split split, Exchange exchange) {
    Integer index = (Integer) exchange.getProperty(ExchangePropertyKey.SPLIT_INDEX);
    this.arrival = arrival;
    this.split = split;
    this.owner = exchange;
    this.row = split == null || index == null ? 0 : index + 1L;
    this.stream = split != null && exchange.getMessage().getBody() instanceof InputStream;
    this.aggregated = exchange.getProperty(ExchangePropertyKey.AGGREGATED_SIZE);
    this.splitIndex = index;
  }

  public static Place of(Exchange exchange) {
    Place place = find(exchange);
    return place != null ? place : put(Arrival.outsideRoute(exchange), null, exchange);
  }

  /** A route that its caller waits for, as through {@code direct:}, goes on with that message. */
  static void enterRoute(Exchange exchange, Route route, String workflow) {
    Place place = find(exchange);
    if (place == null || !place.arrival.goesOnIn(route, exchange)) {
      put(Arrival.at(route, workflow, exchange, place == null), null, exchange);
    } else if (exchange != place.owner && HandOff.isTo(route, exchange)) {
      place.awaited = exchange;
    }
  }

  static void forget(Exchange exchange) {
    exchange.removeProperty(PROPERTY);
  }

  @Nullable
  private static Place find(Exchange exchange) {
    Object found = exchange.getProperty(PROPERTY);
    if (found == null) {
      return null;
    }
    Split nearest = found instanceof Split ? (Split) found : ((Place) found).split;
    // An aggregation strategy may have copied a part's properties onto the exchange that was split.
    for (Split split = nearest; split != null; split = split.parent.split) {
      if (split.exchange == exchange) {
        return split.parent;
      }
    }
    if (found instanceof Split) {
      Split split = (Split) found;
      split.parent.arrival.countRows(1);
      return put(split.parent.arrival, split, exchange);
    }
    Place place = (Place) found;
    if (!Objects.equals(
        place.aggregated, exchange.getProperty(ExchangePropertyKey.AGGREGATED_SIZE))) {
      // An aggregate has the properties of one of its messages, and the data of them all.
      Delivery.detach(exchange);
      return null;
    }
    return place;
  }

  private static Place put(Arrival arrival, @Nullable Split split, Exchange exchange) {
    Place place = new Place(arrival, split, exchange);
    exchange.setProperty(PROPERTY, place);
    return place;
  }

  synchronized void beginSplit(Exchange exchange, String name) {
    if (split != null && !divided) {
      divided = true;
      arrival.countRows(-1);
    }
    exchange.setProperty(PROPERTY, new Split(this, exchange, path() + visit(name)));
  }

  void endSplit(Exchange exchange) {
    exchange.setProperty(PROPERTY, this);
    splitIndex = exchange.getProperty(ExchangePropertyKey.SPLIT_INDEX);
  }

  /** A step of a path, which differs each time that this message comes to the same name. */
  public synchronized String visit(String name) {
    if (visits == null) {
      visits = new HashMap<>(4);
    }
    return "/" + name + "." + visits.merge(name, 1, Integer::sum);
  }

  /**
   * What to add to the position for this message: nothing for the first that is stored from here. A
   * loop or a multicast can make several messages of one.
   */
  public synchronized String variant(String kind, Message message) {
    if (stored == null) {
      stored = new HashMap<>(2);
    }
    Map<Message, Integer> known = stored.computeIfAbsent(kind, any -> new HashMap<>(2));
    int number = known.computeIfAbsent(message, any -> known.size());
    return number == 0 ? "" : "~" + number;
  }

  /** Whether a message of this kind has been stored from here, in this reading. */
  public synchronized boolean hasVariant(String kind) {
    return stored != null && stored.containsKey(kind);
  }

  /**
   * Whether the failure lies inside a route's transaction. It must then leave that transaction
   * before it is stored, or the work so far would be committed, and done again by the replay.
   */
  public boolean failsTransaction(Exchange exchange, Throwable thrown) {
    if (exchange.isTransacted() || (exchange == awaited && owner.isTransacted())) {
      return true;
    }
    // A part or a branch does not know that it is in one. A transaction is bound to its thread.
    if (owner.isTransacted() && thread == Thread.currentThread()) {
      failedInTransaction = thrown;
      return true;
    }
    return split != null && split.parent.failsTransaction(exchange, thrown);
  }

  /** After a split or a multicast, whose aggregation strategy may have hidden such a failure. */
  void failTransactionIfDue(Exchange exchange) {
    if (exchange == owner && failedInTransaction != null) {
      if (exchange.getException() == null) {
        exchange.setException(failedInTransaction);
      }
      failedInTransaction = null;
    }
  }

  public Arrival arrival() {
    return arrival;
  }

  public boolean isPart() {
    return split != null;
  }

  /** Whether it is what has to be decoded: all that came, or an entry of an archive. */
  public boolean isContainer() {
    return split == null || stream;
  }

  /** Its index in the split, from 1; 0 for a whole message. */
  public long row() {
    return row;
  }

  /** False inside a split that could not be watched, whose parts would all have this position. */
  public boolean locates(Exchange exchange) {
    return Objects.equals(splitIndex, exchange.getProperty(ExchangePropertyKey.SPLIT_INDEX));
  }

  /** What identifies it if the source sends it again; null if the source can't. */
  @Nullable
  public String position() {
    String whole = arrival.position();
    // Two whole files with equal bytes are two messages: a route may well go by the name.
    return whole == null ? null : whole + (split == null ? ":" + arrival.name() : path());
  }

  private String path() {
    return split == null ? "" : split.path + "/" + row;
  }

  public Snapshot snapshot(Exchange exchange) {
    Snapshot snapshot = Snapshot.take(exchange, split == null ? null : split.lastPart);
    if (split != null) {
      split.lastPart = snapshot;
    }
    return snapshot;
  }

  /** The rows of this part's split, of one kind, which are opened by their path on first use. */
  public FileTransaction.Rows rows(String kind, Function<String, FileTransaction.Rows> open) {
    Split own = requireNonNull(split);
    FileTransaction.Rows rows = own.rows.get(kind);
    return rows != null ? rows : own.rows.computeIfAbsent(kind, any -> open.apply(own.path));
  }

  public synchronized void markKept() {
    if (!kept && split != null && !divided) {
      arrival.countQuarantined();
    }
    kept = true;
  }

  /** A rule of the profile has removed it. */
  public synchronized void markRemoved() {
    if (!kept && split != null && !divided) {
      arrival.countRemoved();
    }
  }

  public synchronized boolean isKept() {
    return kept;
  }

  /** Lets the exchange go no further. The split around it goes on, whatever its options. */
  public void stop(Exchange exchange) {
    stopped = true;
    exchange.setRouteStop(true);
    resumeSplitAfterwards();
  }

  boolean isStopped() {
    return stopped;
  }

  /** Keeps the way in which this part ended from ending its split, or the route after that. */
  public void resumeSplitAfterwards() {
    if (split != null) {
      owner.adapt(ExtendedExchange.class).addOnCompletion(new Resumption());
    }
  }

  /** Runs when a part is done, before its splitter looks at how it ended. */
  private static final class Resumption extends SynchronizationAdapter {
    @Override
    public void onComplete(Exchange part) {
      part.setRouteStop(false);
      part.adapt(ExtendedExchange.class).setErrorHandlerHandled(null);
      part.removeProperty(ExchangePropertyKey.FAILURE_HANDLED);
      part.removeProperty(ExchangePropertyKey.EXCEPTION_CAUGHT);
    }

    /** An idempotent consumer must still see the failure, or it would drop the part's replay. */
    @Override
    public int getOrder() {
      return Ordered.LOWEST;
    }
  }
}
