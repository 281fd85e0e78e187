package dev.veracity.core.search;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Mask;
import dev.veracity.core.access.Role;
import dev.veracity.core.collect.Roster;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Numbers;
import dev.veracity.core.message.Values;
import dev.veracity.core.record.Destination;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Weight;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.store.Store;
import java.math.BigDecimal;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** What is wrong, and how much of it there is. */
public final class Summary {
  /** A grouping with more groups than this is refused. */
  private static final int MAX_GROUPS = 100_000;

  /** So is one whose values together take more bytes than this. */
  private static final long MAX_WEIGHT = 32 << 20;

  private final Store store;
  private final Clock clock;

  public Summary(Store store, Clock clock) {
    this.store = store;
    this.clock = clock;
  }

  /**
   * The {@code total} of a selection; its {@code states}; how many are {@code pending}, and of
   * those how many wait for their own route ({@code pending_for_routes}) or for an agent that is
   * running ({@code pending_for_agents}); and the {@code errors} that its open records have now, by
   * code, field, cause and workflow, the commonest first.
   */
  public Map<String, Object> overview(Caller caller, Selection selection) {
    Overview overview = new Overview(Mask.of(caller, selection.profile()));
    Scan.of(caller, store.blocks(), selection, clock).forEach(overview::add);
    Map<String, Object> map = overview.toMap();
    Map<Source, Long> pending = overview.pendingForCollectors();
    if (!pending.isEmpty()) {
      Roster roster = new Roster(store, selection.profile().name());
      map.put(
          "pending_for_agents",
          pending.entrySet().stream()
              .filter(source -> roster.serves(source.getKey(), Destination.COLLECTORS))
              .mapToLong(Map.Entry::getValue)
              .sum());
    }
    return map;
  }

  /**
   * One map for each combination of values, the largest first: the values under their expressions'
   * texts, the {@code count}, the {@code sum} over those records for which it is a number, and how
   * many others are {@code not_summed}.
   */
  public List<Map<String, Object>> groups(
      Caller caller, Selection selection, List<Expression> by, @Nullable Expression sum) {
    Mask mask = Mask.of(caller, selection.profile());
    Stream.concat(by.stream(), Stream.ofNullable(sum)).forEach(each -> mask.allow(each.names()));
    Map<List<String>, Group> groups = new HashMap<>();
    AtomicLong weight = new AtomicLong();
    Scan.of(caller, store.blocks(), selection, clock)
        .forEach(
            record -> {
              List<String> key = new ArrayList<>(by.size());
              for (Expression expression : by) {
                Object value = expression.evaluateOrNull(record);
                key.add(value == null ? null : Values.text(value));
              }
              BigDecimal amount = sum == null ? null : Numbers.read(sum.evaluateOrNull(record));
              Group group = groups.computeIfAbsent(key, Group::new);
              group.add(amount);
              if (group.count == 1 && weight.addAndGet(Weight.ofValue(key)) > MAX_WEIGHT) {
                throw new UsageException(
                    "The values of these groups are too long to hold. Group by something shorter, or narrow the selection.");
              }
              if (groups.size() > MAX_GROUPS) {
                throw new UsageException(
                    "That makes more than "
                        + MAX_GROUPS
                        + " groups. Group by something coarser, or narrow the selection.");
              }
              return true;
            });
    return groups.values().stream()
        .sorted(
            Comparator.comparingLong((Group group) -> -group.count)
                .thenComparing(group -> group.key.toString()))
        .map(group -> group.toMap(by, sum != null))
        .collect(Collectors.toList());
  }

  /**
   * The profile's totals for each input type and state. It reads no record, so it is always quick.
   */
  public Map<InputType, Map<State, Long>> totals(Caller caller, String profile) {
    caller.require(Role.VIEWER, profile);
    Map<InputType, Map<State, Long>> totals = new EnumMap<>(InputType.class);
    for (InputType inputType : InputType.values()) {
      Map<State, Long> states = new EnumMap<>(State.class);
      Arrays.stream(State.values()).forEach(state -> states.put(state, 0L));
      totals.put(inputType, states);
    }
    store
        .blocks()
        .tally(profile)
        .counts()
        .forEach(
            (key, count) -> {
              if (!key.deleted()) {
                Objects.requireNonNull(totals.get(key.source().inputType()))
                    .merge(key.state(), count, Long::sum);
              }
            });
    return totals;
  }

  /**
   * For each hour, or day if there are many: its {@code time}, and how many {@code arrived}, were
   * {@code cleared} and were left {@code waiting}.
   */
  public List<Map<String, Object>> trend(
      Caller caller, String profile, InputType inputType, long hours) {
    caller.require(Role.VIEWER, profile);
    return Trend.of(store.blocks().tally(profile), inputType, clock.instant(), hours);
  }

  private static final class Group {
    final List<String> key;
    long count;
    long notSummed;
    BigDecimal sum = BigDecimal.ZERO;

    Group(List<String> key) {
      this.key = key;
    }

    void add(@Nullable BigDecimal amount) {
      count++;
      if (amount == null) {
        notSummed++;
      } else {
        sum = sum.add(amount);
      }
    }

    Map<String, Object> toMap(List<Expression> by, boolean withSum) {
      Map<String, Object> map = new LinkedHashMap<>();
      for (int i = 0; i < by.size(); i++) {
        map.put(by.get(i).text(), key.get(i));
      }
      map.put("count", count);
      if (withSum) {
        map.put("sum", sum);
        map.put("not_summed", notSummed);
      }
      return map;
    }
  }
}
