package dev.veracity.operations;

import static java.util.stream.Collectors.joining;

import dev.veracity.core.expression.Literals;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;

/** A seeded table with known truth, some of whose cells are spoilt. */
final class DirtyTable {
  final Random random;
  private final List<String> names;
  private final List<List<String>> clean = new ArrayList<>();
  private final List<List<String>> dirty = new ArrayList<>();

  /** Each row also gets its number, in a first column named n. */
  DirtyTable(long seed, String... names) {
    this.random = new Random(seed);
    this.names = List.of(names);
  }

  void add(String... cells) {
    clean.add(List.of(cells));
    dirty.add(new ArrayList<>(List.of(cells)));
  }

  /** Spoils a cell of the last row, with this chance. */
  void spoil(String name, double chance, UnaryOperator<String> fault) {
    if (random.nextDouble() < chance) {
      set(name, fault.apply(get(name)));
    }
  }

  String get(String name) {
    return dirty.get(dirty.size() - 1).get(names.indexOf(name));
  }

  void set(String name, String value) {
    dirty.get(dirty.size() - 1).set(names.indexOf(name), value);
  }

  String any(String... choices) {
    return any(List.of(choices));
  }

  String any(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  String digits(int count) {
    return random.ints(count, 0, 10).mapToObj(Integer::toString).collect(joining());
  }

  /** Made-up names, which are as close to each other as real ones. */
  List<String> words(int count) {
    Set<String> words = new LinkedHashSet<>();
    while (words.size() < count) {
      words.add(
          any("", "", "", "new ", "port ")
              + any("al", "bir", "do", "flo", "gad", "hun", "mo", "sel", "tus", "val")
              + any("", "ca", "ming", "ren", "ta", "lo")
              + any("ton", "ville", "ham", "den", "field", "ma"));
    }
    return List.copyOf(words);
  }

  /** Replaces, drops, adds or swaps one character. */
  String typo(String text) {
    StringBuilder typed = new StringBuilder(text);
    int at = random.nextInt(text.length() - 1);
    char letter = (char) ('a' + random.nextInt(26));
    switch (random.nextInt(4)) {
      case 0:
        return typed.replace(at, at + 1, String.valueOf(letter)).toString();
      case 1:
        return typed.deleteCharAt(at).toString();
      case 2:
        return typed.insert(at, letter).toString();
      default:
        return typed.deleteCharAt(at).insert(at + 1, text.charAt(at)).toString();
    }
  }

  /** Writes x for one of the text's characters, wherever that stands. */
  String blot(String text) {
    return text.replace(text.charAt(random.nextInt(text.length())), 'x');
  }

  String csv() {
    StringBuilder text = new StringBuilder("n," + String.join(",", names) + "\n");
    for (int n = 0; n < dirty.size(); n++) {
      text.append(
          n
              + dirty.get(n).stream().map(cell -> "," + Literals.quote(cell)).collect(joining())
              + "\n");
    }
    return text.toString();
  }

  /** Compares the stored rows with the truth. Rows that passed as they were count as missed. */
  Score score(Desk desk) {
    Score score = new Score();
    List<String> numbers = desk.values("payload.n");
    for (int column = 0; column < names.size(); column++) {
      List<String> cells = desk.values("payload." + names.get(column));
      for (int i = 0; i < numbers.size(); i++) {
        int n = Integer.parseInt(numbers.get(i));
        String before = dirty.get(n).get(column);
        if (same(cells.get(i), before)) {

          continue;
        }
        if (same(cells.get(i), clean.get(n).get(column))) {
          score.right++;
        } else {
          score.wrong.add(before + " → " + cells.get(i) + ", not " + clean.get(n).get(column));
        }
      }
      for (int n = 0; n < dirty.size(); n++) {
        score.faulty += same(dirty.get(n).get(column), clean.get(n).get(column)) ? 0 : 1;
      }
    }
    return score;
  }

  private static boolean same(String one, String other) {
    boolean decimals = one.matches("-?\\d+\\.\\d+") && other.matches("-?\\d+\\.\\d+");
    return decimals ? new BigDecimal(one).compareTo(new BigDecimal(other)) == 0 : one.equals(other);
  }

  static final class Score {
    final List<String> wrong = new ArrayList<>();
    int right;
    int faulty;

    double precision() {
      return right / (double) (right + wrong.size());
    }

    double recall() {
      return right / (double) faulty;
    }

    @Override
    public String toString() {
      return String.format(
          Locale.ROOT,
          "%d faulty cells, precision %.3f, recall %.3f; wrong: %s",
          faulty,
          precision(),
          recall(),
          wrong.subList(0, Math.min(8, wrong.size())));
    }
  }
}
