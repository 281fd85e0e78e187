package dev.veracity.core.infer;

import static dev.veracity.core.infer.Column.few;

import dev.veracity.core.message.Values;
import dev.veracity.core.profile.FieldType;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.Nullable;

/** The settings that one column's values support, with remarks for whoever reviews them. */
final class FieldDraft {
  private static final int LEAST_FOR_KEY = 20;
  private static final int EXAMPLES = 3;
  private static final Set<String> KEY_WORDS =
      Set.of("id", "key", "code", "sku", "no", "nr", "number", "ref", "uuid", "guid");
  private static final Set<String> FLAG_WORDS = Set.of("is", "has", "flag", "active", "enabled");
  private static final Pattern WITH_UNIT =
      Pattern.compile("\\p{Sc} ?[-0-9.,]+|-?[0-9][0-9.,]* ?[\\p{L}\\p{Sc}%][\\p{L}. ]{0,15}");

  private final Column column;
  private final Probes probes;
  private final List<Object> evidence;
  private final Map<String, Object> settings = new LinkedHashMap<>();
  private final List<String> remarks = new ArrayList<>();

  FieldDraft(Column column, Probes probes, boolean mayBeKey) {
    this.column = column;
    this.probes = probes;
    this.evidence = column.evidence();
    Guess guess = guess();
    if (guess == null) {
      draftText();
    } else {
      settings.putAll(guess.settings());
    }
    if (guess != null && guess.doubt() != null) {
      remarks.add(guess.doubt());
    } else {
      remarkOnMisfits();
    }
    draftEmptiness();
    if (mayBeKey && isKey()) {
      settings.replace("type", "integer", "bigInteger");
      settings.put("key", true);
    }
  }

  Map<String, Object> settings() {
    Map<String, Object> named = new LinkedHashMap<>(Map.of("name", column.name()));
    named.putAll(settings);
    return named;
  }

  List<String> remarks() {
    return remarks;
  }

  /** The first type that most values have, or null for text. */
  @Nullable
  private Guess guess() {
    return Stream.<Supplier<Guess>>of(
            this::truth,
            () -> DateGuess.of(column, evidence, probes),
            () -> NumberGuess.of(column, evidence, probes),
            () -> new Guess("guid", probes.fits(Map.of("type", "guid"), evidence, false)))
        .map(Supplier::get)
        .filter(guess -> guess != null && guess.votes() * 2 > evidence.size())
        .findFirst()
        .orElse(null);
  }

  /** 0 and 1 may be counts, and a lone F, N or NO may be a code. */
  @Nullable
  private Guess truth() {
    List<String> words =
        evidence.stream()
            .filter(value -> Values.truth(value) != null)
            .map(value -> Values.text(value).strip().toLowerCase(Locale.ROOT))
            .collect(Collectors.toList());
    long digits = words.stream().filter(word -> word.equals("0") || word.equals("1")).count();
    boolean proven =
        digits * 2 > words.size()
            ? !Collections.disjoint(column.words(), FLAG_WORDS)
                && few(evidence.size() - words.size(), evidence.size())
            : words.stream().map(Values::truth).distinct().count() == 2
                || words.contains("true")
                || words.contains("false");
    return proven ? new Guess("boolean", words.size()) : null;
  }

  private void draftText() {
    if (column.longest() > FieldType.SHORT_TEXT_LENGTH) {
      settings.put("type", "longText");
      return;
    }
    long withUnit =
        evidence.stream().map(Values::text).filter(WITH_UNIT.asMatchPredicate()).count();
    List<String> values = ValueList.of(column);
    if (withUnit * 2 > evidence.size()) {
      remarks.add("Most look like numbers with a unit, which a transform can remove.");
    } else if (!values.isEmpty()) {
      settings.put("values", values);
    }
  }

  private void remarkOnMisfits() {
    List<Object> misfits = probes.misfits(settings, column.values(), column.isInTable());
    if (!misfits.isEmpty()) {
      List<String> examples =
          misfits.stream()
              .map(Values::text)
              .distinct()
              .limit(EXAMPLES)
              .collect(Collectors.toList());
      remarks.add(
          String.format(
              Locale.ROOT,
              "%,d of %,d values%s will fail, such as %s.",
              misfits.size(),
              column.values().size(),
              column.values().size() < column.filled() ? " picked at random" : "",
              Flow.of(examples)));
    }
  }

  private void draftEmptiness() {
    long empty = column.empty();
    if (column.isLackingInTable() || !few(empty, empty + column.filled())) {
      settings.put("allowEmpty", true);
    } else if (empty > 0) {
      remarks.add(
          String.format(
              Locale.ROOT, "Only %,d empty. If that is no fault, add allowEmpty: true.", empty));
    }
  }

  /** Prices and times can be unique by chance, so the name must agree. */
  private boolean isKey() {
    String type = Objects.toString(settings.get("type"), "shortText");
    List<String> words = column.words();
    boolean named = !words.isEmpty() && KEY_WORDS.contains(words.get(words.size() - 1));
    long repeats = evidence.size() - new HashSet<>(evidence).size();
    // A choice of one value in n shows only one repeat in n.
    long repeatsInFile = repeats * column.filled() / Math.max(1, column.values().size());
    return (type.equals("guid") || (named && type.matches("shortText|integer|bigInteger")))
        && !settings.containsKey("allowEmpty")
        && !column.name().contains("[*]")
        && evidence.size() >= LEAST_FOR_KEY
        && few(repeatsInFile, evidence.size());
  }
}
