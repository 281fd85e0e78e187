package dev.veracity.core.notice;

import dev.veracity.core.message.Json;
import dev.veracity.core.record.Source;
import dev.veracity.core.record.Tally;
import dev.veracity.core.work.Hashes;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.annotation.Nullable;

/**
 * How many arrivals of each source and hour have been mailed. Whatever the store's tally has beyond
 * that is news, so capture does no work for mail, and a crash or an outage loses none.
 */
final class Watermark {
  /** A file's records count in the hour in which they were read, but show only when it ends. */
  private static final Duration LONGEST_READING = Duration.ofDays(1);

  private final Instant floor;
  private final Instant mailed;
  private final Map<String, Long> counts;

  private Watermark(Instant floor, Instant mailed, Map<String, Long> counts) {
    this.floor = floor;
    this.mailed = mailed;
    this.counts = counts;
  }

  static Watermark first(Instant now) {
    return new Watermark(floorAt(now), Instant.EPOCH, Map.of());
  }

  static Watermark read(String text) {
    Map<String, Object> members = Json.members(text);
    Map<String, Long> counts = new HashMap<>();
    ((Map<?, ?>) Objects.requireNonNull(members.get("counts")))
        .forEach((key, count) -> counts.put(key.toString(), Long.valueOf(count.toString())));
    return new Watermark(time(members.get("floor")), time(members.get("mailed")), counts);
  }

  String write() {
    return Json.write(Map.of("floor", floor, "mailed", mailed, "counts", counts));
  }

  /** When the last mail left. */
  Instant mailed() {
    return mailed;
  }

  /** How many records or batches each source has brought since then. */
  Map<Source, Long> news(Tally tally) {
    Map<Source, Long> news = new HashMap<>();
    arrivals(tally, floor)
        .forEach(
            (slot, count) -> {
              long more = count - counts.getOrDefault(key(slot.getKey(), slot.getValue()), 0L);
              if (more > 0) {
                news.merge(slot.getKey(), more, Long::sum);
              }
            });
    return news;
  }

  /** Whether records that a source brought at this time are still to be mailed. */
  boolean isNews(Source source, Instant time) {
    if (source.holdsStagedRows()) {
      return false;
    }
    return time.isAfter(mailed)
        || (!time.isBefore(floor)
            && !counts.containsKey(key(source, time.truncatedTo(ChronoUnit.HOURS))));
  }

  /** The mark once all of this tally has been mailed. */
  Watermark after(Tally tally, Instant now) {
    Instant raised = floorAt(now).isAfter(floor) ? floorAt(now) : floor;
    Map<String, Long> all = new HashMap<>();
    arrivals(tally, raised)
        .forEach((slot, count) -> all.put(key(slot.getKey(), slot.getValue()), count));
    return new Watermark(raised, now, all);
  }

  /** A change to a record adds as much as it takes away, so the sums are the arrivals. */
  private static Map<Map.Entry<Source, Instant>, Long> arrivals(Tally tally, Instant from) {
    Map<Map.Entry<Source, Instant>, Long> sums = new HashMap<>();
    tally
        .counts()
        .forEach(
            (key, count) -> {
              if (!key.hour().isBefore(from)) {
                sums.merge(Map.entry(key.source(), key.hour()), count, Long::sum);
              }
            });
    return sums;
  }

  private static String key(Source source, Instant hour) {
    String type = Objects.toString(source.udrType(), "");
    return Hashes.of(
            source.inputType(), type, source.workflow(), source.name(), source.reenters(), hour)
        .substring(0, 16);
  }

  private static Instant floorAt(Instant now) {
    return now.minus(LONGEST_READING).truncatedTo(ChronoUnit.HOURS);
  }

  private static Instant time(@Nullable Object text) {
    return Instant.parse(String.valueOf(text));
  }
}
