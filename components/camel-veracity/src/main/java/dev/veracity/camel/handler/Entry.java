package dev.veracity.camel.handler;

import dev.veracity.camel.capture.Candidate;
import dev.veracity.camel.capture.Checked;
import dev.veracity.camel.capture.Keeper;
import dev.veracity.camel.collect.Courier;
import dev.veracity.camel.delivery.Failures;
import dev.veracity.camel.message.Snapshot;
import dev.veracity.camel.trail.FileReading;
import dev.veracity.camel.trail.Place;
import dev.veracity.core.message.Message;
import dev.veracity.core.record.Failure;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;
import org.apache.camel.support.DefaultExchange;

/** A message as it entered a guarded route, or a part as it began. */
final class Entry {
  private static final String PROPERTY = "CamelVeracityEntry";
  private static final String TAPPED = "CamelVeracityTapped";

  private final Guard guard;
  private final Place place;
  private final Snapshot snapshot;
  @Nullable private final Entry outer;
  @Nullable private final String visit;
  private final boolean wholeFile;
  @Nullable private final Entry caller;
  private final boolean awaitsReply;
  private List<Fetch.Taken> fetched = List.of();
  private volatile boolean kept;

  private Entry(
      Guard guard,
      Place place,
      Exchange exchange,
      @Nullable Entry outer,
      @Nullable Entry caller,
      @Nullable String visit,
      boolean wholeFile) {
    this.guard = guard;
    this.place = place;
    this.snapshot = place.snapshot(exchange);
    this.awaitsReply = exchange.getPattern().isOutCapable();
    this.outer = outer != null && outer.place.arrival() == place.arrival() ? outer : null;
    this.caller = caller;
    this.visit = visit;
    this.wholeFile = wholeFile;
  }

  @Nullable
  static Entry of(Exchange exchange) {
    return (Entry) exchange.getProperty(PROPERTY);
  }

  /** Null if this place has had no snapshot yet. */
  @Nullable
  static Entry at(Exchange exchange, Place place) {
    // An aggregation strategy may have left a part's entry on the exchange that was split.
    Entry entry = of(exchange);
    while (entry != null && entry.place != place) {
      entry = entry.outer;
    }
    return entry;
  }

  /** For a whole message, which can enter the guard's route again. */
  static void ofRoute(Guard guard, Exchange exchange, Place place) {
    FileReading file = place.arrival().file();
    boolean wholeFile = file != null && file.isUnread(exchange);
    Entry outer = at(exchange, place);
    Entry caller = outer == exchange.getProperty(TAPPED) ? null : outer;
    String visit = place.visit(guard.workflow());
    Entry entry = new Entry(guard, place, exchange, outer, caller, visit, wholeFile);
    exchange.setProperty(PROPERTY, entry);
    if (outer == null) {
      Fetch.holdBack(exchange, guard.workflow());
    }
    if (outer == null
        && place.arrival().isRedelivered()
        && guard.keeper().holdsForRoute(exchange, place, guard.workflow(), visit)) {
      entry.kept = true;
      place.markKept();
      place.stop(exchange);
    }
  }

  /** For a part or an aggregate, which no route takes as it is. */
  static Entry ofPart(Guard guard, Exchange exchange, Place place) {
    Entry entry = new Entry(guard, place, exchange, of(exchange), null, null, false);
    exchange.setProperty(PROPERTY, entry);
    return entry;
  }

  /** The copy that a wire tap now makes keeps this mark: its sender does not wait for it. */
  static void beginTap(Exchange exchange) {
    exchange.setProperty(TAPPED, of(exchange));
  }

  static void endTap(Exchange exchange) {
    exchange.removeProperty(TAPPED);
  }

  void leave(Exchange exchange) {
    exchange.setProperty(PROPERTY, outer);
  }

  Guard guard() {
    return guard;
  }

  boolean isOfRoute() {
    return visit != null;
  }

  /** What a failure here stores: only the first caller's replay runs every step that is left. */
  Entry firstCaller() {
    return caller == null ? this : caller.firstCaller();
  }

  /** Whether a replay will run the rest of this route, which must then not run now. */
  boolean awaitsReplay() {
    Entry first = firstCaller();
    return first.kept && first.isOfRoute();
  }

  /** The entry of the first guarded route that the message came to. */
  Entry outermost() {
    return outer == null ? this : outer.outermost();
  }

  /**
   * Stores the message, once, even if several branches of a multicast fail.
   *
   * @throws UsageException if it can't be stored
   */
  synchronized void keep(Exchange exchange, Failure failure, Throwable thrown) {
    if (kept) {
      return;
    }
    Keeper keeper = guard.keeper();
    Checked checked = Checked.of(exchange, place, keeper.profile());
    boolean marked = Keeper.marksDelivery(exchange, place, failure);
    Fetch.Taken data = marked ? null : fetchedData();
    for (Fetch.Taken taken : fetched) {
      if (taken != data && !taken.staysInSource()) {
        keepApart(exchange, taken);
      }
    }
    if (marked) {
      place.markKept();
    } else if (checked != null) {
      checked.keep(exchange, failure, thrown);
    } else {
      Candidate candidate = candidate(data, thrown).replayable(exchange);
      if (visit == null) {
        keeper.keep(exchange, place, failure, () -> candidate);
      } else {
        keeper.keepForRoute(exchange, place, failure, candidate, guard.workflow(), visit);
        if (outer == null) {
          place.arrival().markAwaitingReplay();
        }
      }
    }
    kept = true;
    FileReading file = place.arrival().file();
    if (wholeFile && file != null) {
      file.markKeptWhole();
    }
  }

  synchronized void add(Fetch.Taken taken) {
    fetched = new ArrayList<>(fetched);
    fetched.add(taken);
  }

  /** What stands for a message that came with no body, as from a timer. */
  @Nullable
  private Fetch.Taken fetchedData() {
    return visit != null
            && !fetched.isEmpty()
            && fetched.get(0).isRepeatable()
            && messageOf(snapshot).body().payload() == null
        ? fetched.get(0)
        : null;
  }

  private Candidate candidate(@Nullable Fetch.Taken data, Throwable thrown) {
    Map<String, Object> facts = new LinkedHashMap<>();
    if (awaitsReply && visit != null) {
      facts.put(Courier.AWAITS_REPLY, true);
    }
    if (data != null) {
      facts.put(Fetch.FACT, data.step());
    }
    Snapshot whole = data == null ? snapshot : data.snapshot.over(snapshot);
    return new Candidate(whole, messageOf(whole), thrown).knownBy(Map.of(), facts);
  }

  /** The exchange is a new one, or a replay would take this for a failure of its own record. */
  private void keepApart(Exchange failed, Fetch.Taken taken) {
    Candidate candidate =
        new Candidate(taken.snapshot, messageOf(taken.snapshot), null).replayable(failed);
    String why = "The pollEnrich " + taken.step() + " took this for a message that then failed.";
    guard
        .keeper()
        .keep(
            new DefaultExchange(failed.getContext()),
            place,
            Failures.of(Fetch.Taken.CODE, why),
            () -> candidate);
  }

  private Message messageOf(Snapshot taken) {
    return guard.keeper().messageOf(taken, place);
  }
}
