package dev.veracity.core.infer;

import static dev.veracity.core.infer.Column.few;

import dev.veracity.core.message.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.annotation.Nullable;

/** Finds the format of a column's dates, and gives one only if the values rule out its rivals. */
final class DateGuess {
  private static final String TYPE = "dateTime";
  private static final int SCREENED = 40;
  private static final int MANY_DAYS = 30;
  private static final Set<String> DATE_WORDS = Set.of("date", "day", "time", "dob", "born");
  private static final Predicate<String> HAS_PARTS =
      Pattern.compile("[0-9][-./:,][0-9 ]|[0-9][- ]\\p{L}{3}").asPredicate();
  private static final Predicate<String> COMPACT =
      Pattern.compile("(19|20)[0-9]{6}([0-9]{6})?").asMatchPredicate();
  private static final List<String> FORMATS = formats();

  private final Column column;
  private final List<Object> values;
  private final Probes probes;

  private DateGuess(Column column, List<Object> values, Probes probes) {
    this.column = column;
    this.values = values;
    this.probes = probes;
  }

  @Nullable
  static Guess of(Column column, List<Object> values, Probes probes) {
    DateGuess dates = new DateGuess(column, values, probes);
    return dates.most(COMPACT) ? dates.compact() : dates.most(HAS_PARTS) ? dates.written() : null;
  }

  /** The narrowest come first, and win a draw. */
  private static List<String> formats() {
    List<String> days = new ArrayList<>();
    for (String order : List.of("d/M/yyyy", "M/d/yyyy", "yyyy/M/d")) {
      List.of("/", ".", "-").forEach(separator -> days.add(order.replace("/", separator)));
    }
    Collections.addAll(days, "d/M/yy", "M/d/yy", "dd.MM.yy", "dd-MM-yy", "MM-dd-yy", "yy-MM-dd");
    Collections.addAll(days, "d MMM yyyy", "d-MMM-yyyy", "d-MMM-yy", "MMM d, yyyy");
    Collections.addAll(days, "d MMMM yyyy", "MMMM d, yyyy");
    List<String> times =
        List.of("H:mm", "H:mm:ss", "H:mm:ss.SSS", "h:mm a", "h:mm:ss a", "H:mm[:ss]");
    List<String> formats = new ArrayList<>(days);
    times.forEach(time -> days.forEach(day -> formats.add(day + " " + time)));
    days.forEach(day -> formats.add(day + "[ H:mm[:ss]]"));
    formats.addAll(times);
    return List.copyOf(formats);
  }

  private boolean most(Predicate<String> shape) {
    return values.stream().map(value -> Values.text(value).strip()).filter(shape).count() * 2
        > values.size();
  }

  /** A short run of numbers can look like dates by chance. */
  @Nullable
  private Guess compact() {
    boolean named = !Collections.disjoint(column.words(), DATE_WORDS);
    for (String format : List.of("yyyyMMdd", "yyyyMMddHHmmss")) {
      int fits = fits(format, values);
      boolean proven = few(values.size() - fits, fits) && new HashSet<>(values).size() > MANY_DAYS;
      if (proven || (named && fits * 2 > values.size())) {
        return new Guess(TYPE, format, fits, null);
      }
    }
    return null;
  }

  private Guess written() {
    int iso = probes.fits(Map.of("type", TYPE), values, false);
    if (iso * 2 > values.size()) {
      return new Guess(TYPE, iso);
    }
    Map<String, Integer> fits = likelyFormats();
    String best = fits.keySet().stream().max(Comparator.comparing(fits::get)).orElse(null);
    if (best == null) {
      return new Guess(TYPE, iso);
    }
    int votes = fits.getOrDefault(best, 0);
    for (Map.Entry<String, Integer> rival : fits.entrySet()) {
      if (!order(rival.getKey()).equals(order(best)) && few(votes - rival.getValue(), votes)) {
        String doubt = "Nothing proves the order. Add format: " + best + " or " + rival.getKey();
        return new Guess(TYPE, null, votes, doubt + ".");
      }
    }
    String padded = best.replaceAll("\\b([dMH])\\b", "$1$1");
    return new Guess(TYPE, fits(padded, values) == votes ? padded : best, votes, null);
  }

  /** Only the formats that fit a good part of a few values are tried on all. */
  private Map<String, Integer> likelyFormats() {
    int count = Math.min(SCREENED, values.size());
    List<Object> some =
        IntStream.range(0, count)
            .mapToObj(i -> values.get(i * values.size() / count))
            .collect(Collectors.toList());
    Map<String, Integer> fits = new LinkedHashMap<>();
    FORMATS.stream()
        .filter(format -> fits(format, some) * 4 > count)
        .forEach(format -> fits.put(format, fits(format, values)));
    return fits;
  }

  private int fits(String format, List<Object> these) {
    return probes.fits(Map.of("type", TYPE, "format", format), these, false);
  }

  private static String order(String format) {
    return format.replaceAll("[^dMy]", "").replaceAll("(.)\\1+", "$1");
  }
}
