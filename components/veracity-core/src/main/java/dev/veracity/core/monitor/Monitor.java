package dev.veracity.core.monitor;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Role;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Total;
import dev.veracity.core.store.Store;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The store's numbers for a monitoring system. They come from the tally, so all nodes agree. */
public final class Monitor {
  /** A route can make up any number of codes, of any length. */
  private static final int MAX_CODES = 50;

  private static final int LONGEST_CODE = 100;
  private static final String OTHER_CODES = "(other)";

  private final Store store;
  private final Clock clock;
  private final Map<Map<String, String>, OldestWaiting> oldest = new ConcurrentHashMap<>();

  public Monitor(Store store, Clock clock) {
    this.store = store;
    this.clock = clock;
  }

  /** Throws a {@code StoreException} unless the store answers a query. */
  public void checkStore() {
    store.profiles().names();
  }

  /** Every series of the profiles that the caller may see. */
  public Map<Series, Long> read(Caller caller) {
    Map<Series, Long> values = new HashMap<>();
    for (String profile : store.profiles().names()) {
      if (caller.has(Role.VIEWER, profile)) {
        List<Total> totals = store.blocks().totals(profile);
        for (InputType type : InputType.values()) {
          add(
              profile,
              type,
              totals.stream().filter(total -> total.inputType() == type).collect(toList()),
              values);
        }
      }
    }
    return values;
  }

  private void add(String profile, InputType type, List<Total> totals, Map<Series, Long> values) {
    Map<String, String> labels =
        Map.of("profile", profile, "input_type", type.name().toLowerCase(Locale.ROOT));
    Series records = new Series(Metric.RECORDS, labels);
    for (State state : State.values()) {
      values.put(records.with("state", state.name()), 0L);
    }
    Set<String> named = commonestCodes(totals);
    long waiting = 0;
    long pending = 0;
    for (Total total : totals) {
      boolean waits = !total.deleted() && total.state().isOpen();
      String code = named.contains(total.errorCode()) ? total.errorCode() : OTHER_CODES;
      values.merge(
          new Series(Metric.BACKLOG, labels).with("error_code", code),
          waits ? total.records() : 0,
          Long::sum);
      waiting += waits ? total.records() : 0;
      if (!total.deleted()) {
        values.merge(records.with("state", total.state().name()), total.records(), Long::sum);
        pending += total.pending() ? total.records() : 0;
      }
    }
    long captured = totals.stream().mapToLong(Total::records).sum();
    values.put(new Series(Metric.PENDING, labels), pending);
    values.put(new Series(Metric.CAPTURED, labels), captured);
    values.put(
        new Series(Metric.DELIVERED, labels), totals.stream().mapToLong(Total::deliveries).sum());
    values.put(
        new Series(Metric.FAILED_AGAIN, labels), totals.stream().mapToLong(Total::failures).sum());
    OldestWaiting finder =
        oldest.computeIfAbsent(labels, any -> new OldestWaiting(store.blocks(), profile, type));
    values.put(
        new Series(Metric.OLDEST, labels),
        finder.age(waiting, captured - waiting, clock.instant()).toSeconds());
  }

  /** Of all time, so that the labels stay the same while a backlog comes and goes. */
  private static Set<String> commonestCodes(List<Total> totals) {
    return totals.stream()
        .filter(total -> total.errorCode().length() <= LONGEST_CODE)
        .collect(groupingBy(Total::errorCode, summingLong(Total::records)))
        .entrySet()
        .stream()
        .sorted(
            Map.Entry.<String, Long>comparingByValue()
                .reversed()
                .thenComparing(Map.Entry.comparingByKey()))
        .limit(MAX_CODES)
        .map(Map.Entry::getKey)
        .collect(toSet());
  }
}
