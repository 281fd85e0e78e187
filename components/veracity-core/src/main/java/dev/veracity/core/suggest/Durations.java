package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.annotation.Nullable;

/** Writes "1 hr 36 min" as 96, in a field that is shown to count minutes. */
final class Durations implements Method {
  private static final Remedy REMEDY = new Remedy(Kind.SPELLING, "Write durations in minutes");
  private static final Pattern DURATION =
      Pattern.compile(
          "(?i)(?:(\\d{1,3}) ?(?:h|hrs?|hours?)\\.?(?:,? ?(\\d\\d?) ?(?:m|mins?|minutes?)\\.?)?"
              + "|(\\d{1,6}) ?(?:mins?|minutes?)\\.?)");
  private static final Pattern MINUTES = Pattern.compile("(?i)\\d+ ?(?:mins?|minutes?)\\.?");

  private final Column column;
  private final Sizes sizes;

  /** How the field writes minutes, with 9 for the number. */
  private final List<String> outlines;

  Durations(Column column, List<FailingValue> values) {
    this.column = column;
    this.sizes = new Sizes(column.valid);
    if (column.isNumber()) {
      // "min" in a name is as often a minimum.
      boolean shown =
          Texts.lower(column.field.name()).contains("minutes")
              || (sizes.areKnown()
                  && values.stream().anyMatch(value -> MINUTES.matcher(value.trimmed()).matches()));
      this.outlines = shown ? List.of("9") : List.of();
    } else {
      this.outlines =
          column.known().stream()
              .filter(MINUTES.asMatchPredicate())
              .map(Guard::outline)
              .distinct()
              .collect(toList());
    }
  }

  @Nullable
  @Override
  public Fix fix(FailingValue value) {
    Matcher parts = DURATION.matcher(value.trimmed());
    if (outlines.isEmpty() || !parts.matches()) {
      return null;
    }
    int minutes = 60 * number(parts, 1) + number(parts, 2) + number(parts, 3);
    String result =
        column.only(
            outlines.stream().map(outline -> outline.replace("9", Integer.toString(minutes))));
    // Amounts has had its say on a plain number of minutes. A field in hours has far smaller
    // numbers.
    boolean refused =
        column.isNumber() && (parts.group(3) != null || !sizes.allow(Math.log10(minutes)));
    return result == null || refused ? null : REMEDY.to(result);
  }

  private static int number(Matcher parts, int group) {
    return parts.group(group) == null ? 0 : Integer.parseInt(parts.group(group));
  }
}
