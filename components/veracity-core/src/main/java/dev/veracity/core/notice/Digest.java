package dev.veracity.core.notice;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.Mask;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.InputType;
import dev.veracity.core.record.Source;
import dev.veracity.core.search.Overview;
import dev.veracity.core.selection.Scan;
import dev.veracity.core.selection.StoredRecord;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The words of one mail. Anyone may come to read it, so it is always masked. */
final class Digest {
  private static final int MOST_LINES = 20;
  private static final int LONGEST_LINE = 400;

  private final Profile profile;
  private final Mask mask;
  private final Map<Source, Long> news;

  Digest(Profile profile, Map<Source, Long> news) {
    this.profile = profile;
    this.mask = Mask.of(Caller.STRANGER, profile);
    this.news = news;
  }

  long count(InputType inputType) {
    return news.entrySet().stream()
        .filter(source -> source.getKey().inputType() == inputType)
        .mapToLong(Map.Entry::getValue)
        .sum();
  }

  String subject() {
    List<String> parts = new ArrayList<>();
    if (count(InputType.UDR) > 0) {
      parts.add(counted(count(InputType.UDR), "record") + " quarantined");
    }
    if (count(InputType.BATCH) > 0) {
      parts.add(counted(count(InputType.BATCH), "file") + " cancelled");
    }
    return "[Veracity] " + profile.name() + ": " + String.join(", ", parts);
  }

  /** The scans give the records, or the batches, that are new. */
  String text(Function<InputType, Scan> scans) {
    StringBuilder text = new StringBuilder("New in the profile " + profile.name() + ".\n");
    if (count(InputType.BATCH) > 0) {
      List<String> files = new ArrayList<>();
      scans
          .apply(InputType.BATCH)
          .forEach(batch -> files.add(cancelled(batch)) && files.size() < MOST_LINES);
      section(text, "Cancelled files", files, count(InputType.BATCH));
    }
    if (count(InputType.UDR) > 0) {
      List<String> sources = sources();
      section(text, "Quarantined records", sources, sources.size());
      List<String> errors = errors(scans.apply(InputType.UDR));
      section(text, "What is still wrong with them", errors, errors.size());
    }
    text.append("\nTo see all that waits, open the console or run: veracity summary ");
    return text.append(profile.name()).append('\n').toString();
  }

  private String cancelled(StoredRecord batch) {
    String why =
        mask.errors(batch.status().errors()).stream()
            .map(Object::toString)
            .collect(Collectors.joining(" "));
    return "Batch " + batch.id() + ", " + place(batch.source()) + ". " + why;
  }

  private List<String> sources() {
    return news.entrySet().stream()
        .filter(source -> source.getKey().inputType() == InputType.UDR)
        .sorted(Map.Entry.<Source, Long>comparingByValue().reversed())
        .map(source -> amount(source.getValue()) + " from " + place(source.getKey()))
        .collect(Collectors.toList());
  }

  private List<String> errors(Scan records) {
    Overview overview = new Overview(mask);
    records.forEach(overview::add);
    return ((List<?>) Objects.requireNonNull(overview.toMap().get("errors")))
        .stream()
            .map(fault -> (Map<?, ?>) fault)
            .map(
                fault ->
                    String.format(
                        Locale.ROOT,
                        "%,d %s: %s",
                        (Long) fault.get("count"),
                        fault.get("code"),
                        fault.get("message")))
            .collect(Collectors.toList());
  }

  private static void section(StringBuilder text, String title, List<String> lines, long total) {
    if (lines.isEmpty()) {
      return;
    }
    text.append('\n').append(title).append(":\n");
    int shown = Math.min(lines.size(), MOST_LINES);
    for (String line : lines.subList(0, shown)) {
      // A file's name must not pass for a line of the mail.
      String one = line.replaceAll("[\\p{Cc}\\p{Cf}\\v]+", " ");
      text.append("  ").append(one, 0, Math.min(one.length(), LONGEST_LINE)).append('\n');
    }
    if (total > shown) {
      text.append("  and ").append(amount(total - shown)).append(" more\n");
    }
  }

  private static String place(Source source) {
    return source.name().isEmpty()
        ? source.workflow()
        : source.name() + " (" + source.workflow() + ")";
  }

  private static String counted(long count, String noun) {
    return amount(count) + " " + noun + (count == 1 ? "" : "s");
  }

  private static String amount(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
