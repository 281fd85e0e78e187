package dev.veracity.core.job;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.store.JobOrder;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** How carefully a job releases its records: a trial first, a limit on the rate, or both. */
public final class Pace {
  public static final long USUAL_MIN_SUCCESS = 90;

  private static final long MOST = 1_000_000_000;
  private static final String TRIAL = "trial";
  private static final String MIN_SUCCESS = "min_success";
  private static final String RATE = "rate";

  private final Map<String, String> terms;

  private Pace(Map<String, String> terms) {
    this.terms = Map.copyOf(terms);
  }

  /**
   * @param trial how many records go first, or null for no trial
   * @param minSuccess the percentage of them that must be delivered, or null for the usual
   * @param rate records a second, or null for no limit
   */
  public static Pace of(@Nullable Long trial, @Nullable Long minSuccess, @Nullable Long rate) {
    Map<String, String> terms = new HashMap<>();
    if (trial != null) {
      terms.put(TRIAL, checked("A trial", trial, MOST, "records"));
      long share = Objects.requireNonNullElse(minSuccess, USUAL_MIN_SUCCESS);
      terms.put(MIN_SUCCESS, checked("The share of a trial that succeeds", share, 100, "percent"));
    } else if (minSuccess != null) {
      throw new UsageException(
          "A share that must succeed goes with a trial. Give the trial's size.");
    }
    if (rate != null) {
      terms.put(RATE, checked("The rate", rate, MOST, "records a second"));
    }
    return new Pace(terms);
  }

  static Pace of(JobOrder order) {
    return new Pace(order.terms());
  }

  Map<String, String> terms() {
    return terms;
  }

  /** 0 for none. */
  long trial() {
    return number(TRIAL);
  }

  /** 0 for no limit. */
  long rate() {
    return number(RATE);
  }

  /** How many records of the trial must be delivered. */
  long needed() {
    return (trial() * number(MIN_SUCCESS) + 99) / 100;
  }

  boolean holdsBack() {
    return trial() > 0 || rate() > 0;
  }

  Map<String, Object> toMap() {
    Map<String, Object> map = new LinkedHashMap<>();
    Stream.of(TRIAL, MIN_SUCCESS, RATE)
        .filter(terms::containsKey)
        .forEach(name -> map.put(name, number(name)));
    return map;
  }

  private long number(String name) {
    return Long.parseLong(terms.getOrDefault(name, "0"));
  }

  private static String checked(String what, long value, long most, String unit) {
    if (value < 1 || value > most) {
      throw new UsageException(
          what + " must be 1 to " + most + " " + unit + ", not " + value + ".");
    }
    return Long.toString(value);
  }
}
