package dev.veracity.operations;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.work.Progress;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Scores suggestions on generated tables. Each also has faults that nothing could put right. */
class SuggestionQualityTest extends AtDesk {
  private static final int ROWS = 2000;
  private static final List<String> STATES =
      List.of("AL", "AK", "AZ", "CA", "CO", "MA", "ME", "NY", "OR", "TX");

  @Test
  void typosInCategories() {
    DirtyTable table =
        new DirtyTable(
            1, "city", "owner", "measure", "urgent", "provider", "score", "sample", "state");
    List<String> cities = table.words(60);
    List<String> owners =
        List.of(
            "government - state",
            "government - local",
            "proprietary",
            "voluntary non-profit - church",
            "voluntary non-profit - other");
    List<String> measures =
        List.of(
            "ami-1",
            "ami-2",
            "ami-7a",
            "cac-1",
            "hf-1",
            "hf-2",
            "scip-inf-1",
            "scip-inf-2",
            "scip-vte-1");
    List<String> providers =
        Stream.generate(() -> "1" + table.digits(4)).limit(30).collect(toList());
    for (int n = 0; n < ROWS; n++) {
      table.add(
          table.any(cities),
          table.any(owners),
          table.any(measures),
          table.any("yes", "no"),
          table.any(providers),
          table.random.nextInt(101) + "%",
          table.random.nextInt(900) + " patients",
          table.any(STATES));
      List.of("city", "owner", "measure", "urgent", "provider", "score", "sample", "state")
          .forEach(name -> table.spoil(name, 0.03, table::blot));
      List.of("city", "owner", "measure").forEach(name -> table.spoil(name, 0.03, table::typo));
    }
    scores(
        "categories",
        table,
        0.72,
        "{name: city, values: " + cities + "}",
        "{name: owner, values: " + owners + "}",
        "{name: measure, values: " + measures + "}",
        "{name: urgent, values: ['yes', 'no']}",
        "{name: provider, type: integer}",
        "{name: score, pattern: '[0-9]+%'}",
        "{name: sample, pattern: '[0-9]+ patients'}",
        "{name: state, values: " + STATES + "}");
  }

  @Test
  void timesWithExtraText() {
    DirtyTable table = new DirtyTable(2, "departure", "arrival");
    Supplier<String> time =
        () ->
            (1 + table.random.nextInt(12))
                + ":"
                + table.random.nextInt(6)
                + table.digits(1)
                + table.any(" a.m.", " p.m.");
    for (int n = 0; n < ROWS; n++) {
      table.add(time.get(), time.get());
      for (String name : List.of("departure", "arrival")) {
        table.spoil(
            name,
            0.3,
            cell ->
                table.any(
                    "12/02/2011 " + cell,
                    "Fri Dec 2 " + cell,
                    cell + " (Estimated)",
                    cell + "Delayed",
                    cell + " (-00:00)",
                    cell + "*",
                    cell.replace(" a.m.", "aDec 1").replace(" p.m.", "pDec 1"),
                    cell.replace(".", "").toUpperCase(Locale.ROOT),
                    "",
                    "Contact Airline",
                    time.get() + " / " + cell));
      }
    }
    String pattern = ", pattern: '(1[0-2]|[1-9]):[0-5][0-9] [ap]\\.m\\.'}";
    scores("times", table, 0.68, "{name: departure" + pattern, "{name: arrival" + pattern);
  }

  @Test
  void addressesAndTaxes() {
    DirtyTable table =
        new DirtyTable(3, "street", "city", "state", "zip", "phone", "married", "salary", "rate");
    List<String> cities = table.words(200);
    for (int n = 0; n < ROWS; n++) {
      table.add(
          table.any(cities) + " road " + table.digits(2),
          table.any(cities),
          table.any(STATES),
          table.digits(5),
          table.digits(3) + "-" + table.digits(3) + "-" + table.digits(4),
          table.any("Y", "N"),
          Integer.toString(15_000 + table.random.nextInt(90_000)),
          "0.0" + (11 + table.random.nextInt(88)));
      table.spoil(
          "state",
          0.1,
          cell ->
              table.any(
                  cell.toLowerCase(Locale.ROOT),
                  cell + "-*",
                  " " + cell,
                  cell.charAt(0) + "." + cell.charAt(1) + "."));
      table.spoil(
          "zip",
          0.1,
          cell ->
              table.any(
                  cell + "-" + table.digits(4), cell + ".0", cell + " ", table.blot(cell), ""));
      table.spoil(
          "phone",
          0.1,
          cell ->
              table.any(
                  cell.replace("-", ""),
                  cell.replace('-', '.'),
                  "(" + cell.replaceFirst("-", ") "),
                  "tel: " + cell,
                  cell.substring(1)));
      table.spoil("married", 0.05, cell -> cell.toLowerCase(Locale.ROOT));
      table.spoil(
          "salary",
          0.1,
          cell ->
              table.any(
                  String.format(Locale.US, "$%,d", Integer.valueOf(cell)),
                  cell + " USD",
                  cell + ".00",
                  table.blot(cell)));
      table.spoil(
          "rate", 0.1, cell -> new BigDecimal(cell).movePointRight(2) + table.any("%", " %"));
      if (STATES.contains(table.get("state"))) {
        table.spoil(
            "city",
            0.05,
            cell -> {
              String both = cell + table.any(" ", ", ") + table.get("state");
              table.set("state", "");
              return both;
            });
      }
    }
    scores(
        "addresses",
        table,
        0.82,
        "{name: street}",
        "{name: city}",
        "{name: state, values: " + STATES + "}",
        "{name: zip, pattern: '[0-9]{5}'}",
        "{name: phone, pattern: '[0-9]{3}-[0-9]{3}-[0-9]{4}'}",
        "{name: married, values: ['Y', 'N']}",
        "{name: salary, type: integer}",
        "{name: rate, type: decimal, min: 0}");
  }

  @Test
  void filmsAndCitationsInMixedSpellings() {
    DirtyTable table =
        new DirtyTable(4, "released", "language", "duration", "votes", "rating", "year", "issn");
    List<String> languages =
        List.of("English", "French", "German", "Spanish", "Swedish", "Danish", "Slovak", "Slovene");
    for (int n = 0; n < ROWS; n++) {
      LocalDate day = LocalDate.of(1985, 1, 1).plusDays(table.random.nextInt(12_000));
      int minutes = 70 + table.random.nextInt(100);
      boolean rated = table.random.nextInt(10) > 0;
      table.add(
          day.toString(),
          table.any(languages),
          Integer.toString(minutes),
          Integer.toString(1000 + table.random.nextInt(2_000_000)),
          rated ? (1 + table.random.nextInt(9)) + "." + table.digits(1) : "",
          Integer.toString(day.getYear()),
          table.digits(4) + "-" + table.digits(4));
      table.spoil(
          "released",
          0.3,
          cell ->
              day.format(
                  DateTimeFormatter.ofPattern(
                      table.any(
                          "d MMMM yyyy",
                          "MMM d, yyyy",
                          "M/d/yyyy",
                          "dd.MM.yyyy",
                          "yyyyMMdd",
                          "d-MMM-yy",
                          "yyyy-MM-dd' (USA)'",
                          "MMMM yyyy"),
                      Locale.ENGLISH)));
      table.spoil(
          "language",
          0.1,
          cell ->
              table.any(
                  cell.toUpperCase(Locale.ROOT),
                  cell + " ",
                  table.typo(cell),
                  cell + " (dubbed)",
                  cell.substring(0, 3)));
      table.spoil(
          "duration",
          0.3,
          cell ->
              table.any(
                  cell + " min",
                  cell + " mins.",
                  cell + " minutes",
                  cell + "min",
                  minutes / 60 + " hr " + minutes % 60 + " min"));
      table.spoil(
          "votes", 0.2, cell -> String.format(Locale.US, "%,d votes", Integer.valueOf(cell)));
      table.spoil(
          "rating",
          rated ? 0.05 : 0.7,
          cell -> rated ? cell.replace('.', ',') : table.any("N/A", "null", "?", "unknown"));
      table.spoil(
          "year",
          0.1,
          cell -> table.any("(" + cell + ")", cell + " (I)", (day.getYear() - 1) + " " + cell));
      table.spoil(
          "issn", 0.1, cell -> table.any(cell.replace("-", ""), "ISSN " + cell, cell + " (Print)"));
    }
    scores(
        "films",
        table,
        0.83,
        "{name: released, type: dateTime}",
        "{name: language, values: " + languages + "}",
        "{name: duration, type: integer}",
        "{name: votes, type: integer}",
        "{name: rating, type: decimal, allowEmpty: true}",
        "{name: year, pattern: '[0-9]{4}'}",
        "{name: issn, pattern: '[0-9]{4}-[0-9]{3}[0-9X]'}");
  }

  private void scores(String name, DirtyTable table, double recall, String... fields) {
    desk.use("name: dirty\ntypes: {row: {fields: [" + String.join(", ", fields) + "]}}");
    desk.ingest(table.csv());
    desk.operations.suggest().apply(Desk.OPERATOR, desk.all(), false, Progress.NONE);

    DirtyTable.Score score = table.score(desk);
    System.out.println(name + ": " + score);
    assertThat(score.precision()).as(score.toString()).isGreaterThanOrEqualTo(0.99);
    assertThat(score.recall()).as(score.toString()).isGreaterThanOrEqualTo(recall);
  }
}
