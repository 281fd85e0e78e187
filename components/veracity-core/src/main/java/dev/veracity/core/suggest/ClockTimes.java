package dev.veracity.core.suggest;

import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** Respells a time of day, such as "7:10PM" for a field that takes "7:10 p.m." or "19:10". */
final class ClockTimes implements Method {
  private static final Pattern TIME =
      Pattern.compile(
          "(?<![\\d:]|\\d\\p{L})(0?[1-9]|1[0-2]):([0-5]\\d)(:[0-5]\\d)? ?([AaPp])(?:\\.? ?[Mm]\\.?)?(?![\\p{Ll}.])");
  private static final Remedy RESPELL = new Remedy(Kind.SPELLING, "Respell times of day");
  private static final Remedy CUT_OUT =
      new Remedy(
          Kind.EXTRA_TEXT, "Keep only the time of day, and respell it", ExtraText.WORDS_DROPPED);

  private final Column column;

  ClockTimes(Column column) {
    this.column = column;
  }

  @Nullable
  @Override
  public Fix fix(FailingValue value) {
    String text = value.trimmed();
    List<MatchResult> times =
        text.contains(":") ? TIME.matcher(text).results().collect(toList()) : List.of();
    if (times.size() != 1) {
      return null;
    }
    MatchResult time = times.get(0);
    String rest = text.substring(0, time.start()) + " " + text.substring(time.end());
    boolean glued = time.start() > 0 && Character.isLetter(text.charAt(time.start() - 1));
    if (glued || ExtraText.mattersToTime(rest) || Texts.qualifies(rest) || rest.contains(":")) {
      return null;
    }
    int hour = Integer.parseInt(time.group(1));
    String minutes = ":" + time.group(2) + Objects.toString(time.group(3), "");
    String half = Texts.lower(time.group(4));
    List<String> halves = new ArrayList<>();
    for (String word : List.of(" " + half + "m", half + "m", " " + half + ".m.", half + ".m.")) {
      Collections.addAll(halves, word, word.toUpperCase(Locale.ROOT));
    }
    // Where a field takes several spellings, the one that keeps most of the value comes first.
    Optional<String> result =
        Stream.of(time.group(1), Integer.toString(hour), twoDigits(hour))
            .flatMap(hours -> halves.stream().map(word -> hours + minutes + word))
            .filter(column::accepts)
            .findFirst();
    String allDay = twoDigits(hour % 12 + (half.equals("p") ? 12 : 0)) + minutes;
    if (result.isEmpty() && column.accepts(allDay) && column.accepts("23" + minutes)) {
      result = Optional.of(allDay);
    }
    return result.map(each -> (rest.isBlank() ? RESPELL : CUT_OUT).to(each)).orElse(null);
  }

  private static String twoDigits(int number) {
    return (number < 10 ? "0" : "") + number;
  }
}
