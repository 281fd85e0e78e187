package dev.veracity.operations;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.access.Caller;
import dev.veracity.core.access.ForbiddenException;
import dev.veracity.core.access.Role;
import dev.veracity.core.expression.Literals;
import dev.veracity.core.ingest.IngestOrder;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.suggest.Suggestion;
import dev.veracity.core.work.Progress;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

class SuggestTest extends AtDesk {
  /** A field's settings, its values, and what they become. A value that stays is written as =. */
  @Test
  void putsRightWhatItIsSureOfAndLeavesTheRest() {
    List<String> cases =
        List.of(
            "type: decimal | 12 oz;16.0 OZ.;8 ounces;-3 oz;.5 oz | 12;16.0;8;-3;0.5",
            "type: decimal | <5 kg;about 5 kg;5-7 kg;5+;(5);5 kg per day;1½ kg | =;=;=;=;=;=;=",
            "type: decimal | 1 kg;2 kg;3 kg;4 kg;5 kg;6 lb | 1;2;3;4;5;=",
            "type: decimal | $1,234.50;$2,000;-$3 | 1234.50;2000;-3",
            "type: decimal | 1.234,50 €;2.000 € | 1234.50;2000",
            "type: decimal | 1,234 kg | =",
            "type: decimal | 0.04;0.07;5% | =;=;0.05",
            "type: decimal | 4;7;5% | =;=;5",
            "type: decimal, max: 1 | 5%;12%;0.5% | 0.05;0.12;0.005",
            "type: integer | 12.0;12.5;100x;x12;1x3;12g;13k | 12;=;=;=;=;=;=",
            "type: integer | 1.5k;20k;3k;2 million | 1500;20000;3000;2000000",
            "type: integer, max: 10 | 11;99 kg;9 kg | =;=;9",
            "type: integer, allowEmpty: true | N/A;null;-- | ;;",
            "type: integer | N/A | =",
            "type: boolean | ture;maybe | true;=",
            "values: [MA, NA, CA] | na;n/a;ca;XA | NA;=;CA;=",
            "values: [active, male, paid] | inactive;female;not paid;actve;ACTIVE | =;=;=;active;active",
            "values: [card, cart] | carx;cardd | =;card",
            "values: [South Dakota, Kansas, plan-12] | North Dakota;Kansas City;plan-13;plan-1;south_dakota | =;=;=;=;South Dakota",
            "values: [A, AB+] | A+;A-;AB-;a | =;=;=;A",
            "pattern: '[0-9]+' | 3523x;12-15;12.5;-5 | =;=;=;=",
            "pattern: '[0-9]+ min' | 2 hr 10 min;95 min (cut) | =;95 min",
            "pattern: '[0-9]{1,2}:[0-9]{2}' | 7:10 pm;7:10 EST;x2:30;at 7:10 | 19:10;=;=;7:10",
            "pattern: '[0-9]+ patients' | 5 patients;12 pxtients;7 patiens;1x patients;3 parents | =;12 patients;7 patients;=;=",
            "pattern: '[A-Z-]+' | YORK-*;ROM#;OSLO (N) | =;=;=",
            "pattern: '[A-Z]+' | AA*;BB*;CC*;DD*;EE*;ROM# | AA;BB;CC;DD;EE;=",
            "pattern: '[a-z]+@[a-z.]+' | ann_lee@b.se;ann lee@b.se;a@b-c.se | =;=;=",
            "pattern: '[a-z]+@[a-z.]+' | mailto:a@b.se;Ann <a@b.se> | a@b.se;a@b.se",
            "pattern: '[A-Z]+-[0-9]+' | AB-12-X;AB-12/3;AB-12 late | =;=;AB-12",
            "type: integer | 1970s;1980s;1990s | =;=;=",
            "pattern: '[A-Z][a-z]+' | New york;OSLO | =;Oslo",
            "type: decimal | ($1,234.50);$(3);425.35-;$7.00;12- | -1234.50;-3;-425.35;7.00;=",
            "type: integer | S4718;S6340;S2210 | =;=;=",
            "type: integer | 47l;52l;93l;4l80 | =;=;=;=",
            "type: decimal, max: 10 | 7.5/10;8 out of 10;4/5;3/100 | 7.5;8;=;=",
            "type: decimal | 7.5/10 | =",
            "type: integer | 90;95;100;110;120;85 min;1h 31min;2 hr | =;=;=;=;=;85;91;120",
            "type: integer | 1;2;2;3;1;85 min;1h 31min | =;=;=;=;=;=;=",
            "pattern: '[0-9]+ min' | 90 min;1 hr. 36 min.;129 minutes;2 days | =;96 min;129 min;=",
            "values: [Y, N] | Yes;false;1;maybe | Y;N;Y;=",
            "values: [Y, N] | 1;2 | =;=",
            "values: [Iran, Austria, AED] | Iraq;Australia;AUD;Austira | =;=;=;Austria",
            "values: [LAX, JFK] | LAS;LAS;LAS;JKF | =;=;=;JFK",
            "values: ['10019', '10022', '10033', '10034'] | 1xx19;100xx;1xx33;1003x | 10019;=;10033;=",
            "pattern: '[A-Z]+' | BOxTON;xOSTON;oslo | =;=;OSLO",
            "pattern: '[a-z.]+@[a-z.]+' | ann. lee@b.se;ann .lee@b.se | =;=",
            "pattern: '[0-9]+-[0-9]+' | 5–9;15--30;44 - 46;4 -6 | 5-9;15-30;44-46;=",
            "pattern: '[0-9]:[0-9]{2}' | 7:10 (-00:05);7:10 (-05:00) | 7:10;=",
            "pattern: '[0-9]{3}' | 012;034;17;28;39;45;56 | =;=;017;028;039;045;056",
            "pattern: '[0-9]{3}' | 012;034;17;28;39;45;06 | =;=;=;=;=;=;=",
            "type: dateTime, format: yyyy-MM-dd | 13 May 2015 (USA);13 May 2015 (or later) | 2015-05-13;=",
            "type: dateTime | 2021-01-01;2021-01-02;03/04/2021;3 April 2021 | =;=;=;2021-04-03",
            "type: dateTime, format: yyyy-MM-dd | 03/04/2021;25/04/2021;31/02/2021 | 2021-04-03;2021-04-25;=",
            "type: dateTime, format: yyyy-MM-dd | 03/04/2021;25/04/2021;04/26/2021 | =;2021-04-25;2021-04-26",
            "type: dateTime, format: yyyy-MM-dd | 2021-01-31 10:30;31 Jan 21 | =;=",
            "type: dateTime, format: 'yyyy-MM-dd HH:mm' | 2021-06-01T12:00:00+02:00 | 2021-06-01 10:00");
    SoftAssertions softly = new SoftAssertions();
    for (int n = 0; n < cases.size(); n++) {
      String[] parts = cases.get(n).split(" \\| ", -1);
      List<String> values = List.of(parts[1].split(";", -1));
      List<String> wanted = new ArrayList<>(List.of(parts[2].split(";", -1)));
      for (int i = 0; i < wanted.size(); i++) {
        wanted.set(i, wanted.get(i).equals("=") ? values.get(i) : wanted.get(i));
      }
      use("case" + n, "{name: v, " + parts[0] + "}, {name: gap}, {name: bad, type: guid}");
      desk.ingest(
          "v,gap,bad\n"
              + values.stream().map(value -> Literals.quote(value) + ",g,1\n").collect(joining()));
      apply();
      softly.assertThat(desk.values("payload.v")).as(cases.get(n)).isEqualTo(wanted);
    }
    softly.assertAll();
  }

  @Test
  void unitsNeverShareARuleAndANameThatHasOneRulesOutTheOthers() {
    use("parcels", "{name: weight, type: decimal}, {name: net_kg, type: decimal}");
    desk.ingest("weight,net_kg\n3 kg,3 lb\n4 kg,4 lb\n3 lb,2 kg\n");

    assertThat(list(Desk.OPERATOR))
        .extracting(
            rule ->
                rule.get("field")
                    + " "
                    + rule.get("title")
                    + " "
                    + rule.get("count")
                    + " "
                    + (rule.get("warning") != null))
        .containsExactly(
            "weight Remove \"kg\" from numbers 2 true",
            "weight Remove \"lb\" from numbers 1 true",
            "net_kg Remove \"kg\" from numbers 1 false");
    assertThat(desk.count("state = 'UPDATED'")).isZero();
  }

  @Test
  void aRareUnitDoesNotBecomeTheFieldsOwnOnceTheCommonOneIsGone() {
    desk.ingest("sku,price\n" + "a,3 kg\n".repeat(9) + "b,3 lb\n");
    apply();

    assertThat(desk.count("payload.price = '3 lb'")).isEqualTo(1);
    assertThat(list(Desk.OPERATOR)).isEmpty();
  }

  @Test
  void allRulesRunAsOneJobThatCanBeUndone() {
    use(
        "places",
        "{name: city, pattern: '[A-Z][a-z]+'}, {name: state, values: [OR, NY]}, {name: size, type: integer}");
    desk.ingest("city,state,size\nSalem OR,,5 km\nAlbany,ny,7 km\n");

    Map<?, ?> job = (Map<?, ?>) ((List<?>) apply().get("jobs")).get(0);

    assertThat(desk.values("body")).containsExactly("Salem,OR,5", "Albany,NY,7");
    assertThat(job.get("valid")).isEqualTo(2L);
    assertThat(list(Desk.OPERATOR)).isEmpty();
    desk.operations.jobs().undo(Desk.OPERATOR, (Long) job.get("job"), Progress.NONE);
    assertThat(desk.values("body")).containsExactly("Salem OR,,5 km", "Albany,ny,7 km");
  }

  @Test
  void wholeValuesGoBackToTheirColumns() {
    use(
        "places",
        "{name: state, values: [OR, NY]}, {name: zip, pattern: '[0-9]{5}'}, {name: note, allowEmpty: true}");
    desk.ingest("state,zip,note\n,OR,97301\n12207,NY,swapped\n,NY,lost\n");

    apply();

    assertThat(desk.values("body")).containsExactly("OR,97301,", "NY,12207,swapped", ",NY,lost");
  }

  @Test
  void shortCodesGetAZeroUnlessTheyAreKnownCodesThatLostADigit() {
    use(
        "places",
        "{name: zip, pattern: '[0-9]{5}'}, {name: cut, pattern: '[0-9]{5}'}, {name: bad, type: guid}");
    desk.ingest(
        "zip,cut,bad\n"
            + "35233,35214,x\n".repeat(30)
            + "2134,5214,x\n1907,3214,x\n6510,3514,x\n7030,3524,x\n4101,3521,x\n");

    assertThat(list(Desk.OPERATOR))
        .extracting(rule -> rule.get("field") + " " + rule.get("count"))
        .containsExactly("zip 5");
  }

  @Test
  void aNumberThatEndsEveryStreetHasNotSlid() {
    use("places", "{name: street}, {name: floor, type: integer}, {name: bad, type: guid}");
    desk.ingest("street,floor,bad\nElm 4,,x\nOak 5,,x\nAsh 6,2,x\n");

    assertThat(list(Desk.OPERATOR)).isEmpty();
  }

  @Test
  void numbersAreReadAsTheirFileSpellsThem() {
    desk.ingest("sku;price\na;1,25\nb;2,50\nc;1.234,50\nd;3,75\ne;1.500 kg\nf;2,5 kg\ng;4.25\n");

    apply();

    assertThat(desk.values("payload.price")).containsExactly("1500", "2.5", "4.25");
    assertThat(desk.count("errors[0].code is not null")).isZero();
  }

  @Test
  void aCellWhoseSpellingIsInDoubtIsLeftAlone() {
    use("days", "{name: day, type: dateTime}, {name: price, type: decimal}");
    desk.ingest("day;price\n03/04/2021;1,234\n05/06/2021;2,345\n");

    assertThat(desk.count("hasError('TYPE', 'day') and hasError('TYPE', 'price')")).isEqualTo(2);
    assertThat(list(Desk.OPERATOR)).isEmpty();
  }

  @Test
  void aRuleThatATransformWouldSpoilIsNotSuggested() {
    desk.use(
        "name: codes\ntypes: {row: {fields: [{name: code, values: [EUR]}], transform: [{set: code, to: \"concatenate(payload.code, '!')\"}]}}");
    desk.ingest("code\neur\n");

    assertThat(list(Desk.OPERATOR)).isEmpty();
  }

  @Test
  void elementsOfListsAreRepairedOneByOne() {
    use("orders", "{name: 'items[*].qty', type: integer}, {name: to.country, values: [SE]}");
    desk.ingest("{\"items\":[{\"qty\":1},{\"qty\":\"2 pcs\"},{}],\"to\":{\"country\":\"se\"}}\n");

    apply();

    assertThat(desk.values("body"))
        .containsExactly("{\"items\":[{\"qty\":1},{\"qty\":2},{}],\"to\":{\"country\":\"SE\"}}");
  }

  @Test
  void nearMissesOfApprovedValuesAreCorrectedButNotValuesThatAwaitApproval() {
    desk.use(
        "name: sales\ntypes: {country: {fields: [{name: name, key: true}]}, sale: {fields: [{name: country, reference: country.name}]}}");
    desk.operations
        .staging()
        .load(orderOf("country"), List.of(desk.file("name\nSweden\nIceland\nIreland\n")), false);
    desk.run(desk.where("payload.name != 'Ireland'").ofType("country"), JobRequest.approve());
    desk.operations
        .staging()
        .load(
            orderOf("sale"), List.of(desk.file("country\nSwedn\nICELAND\nIreland\nPeru\n")), false);

    apply();

    assertThat(desk.values(desk.all().ofType("sale"), "payload.country"))
        .containsExactly("Sweden", "Iceland", "Ireland", "Peru");
  }

  private IngestOrder orderOf(String type) {
    return new IngestOrder(
        Desk.OPERATOR, desk.profile, desk.profile.type(type), "ingest", Progress.NONE);
  }

  @Test
  void whateverTheTextNoRecordFailsAndEveryChangedValueIsValid() {
    List<String> names = List.of("a", "b", "c", "d", "e", "f", "g", "h");
    use(
        "noise",
        "{name: a, type: integer}, {name: b, type: decimal, allowEmpty: true}, {name: c, type: dateTime}, {name: d, type: dateTime, format: 'h:mm a'},"
            + " {name: e, pattern: '(?i)^[a-z]+[0-9]*$'}, {name: f, values: [May, 'a$1', 'x\"y']}, {name: g, type: boolean}, {name: h, pattern: '[0-9]{4}'}");
    DirtyTable table = new DirtyTable(5, names.toArray(String[]::new));
    List<String> pieces =
        List.of(
            "1 7 12 0 000 2021 30 . , - / : ( ) $ % \\ \" ' { } * kg k May pm a x y T Z é İ 😀 \u00a0 \t \n N/A true 7:10 2021-01-31 3/4/"
                .split(" "));
    for (int n = 0; n < 3000; n++) {
      table.add(
          names.stream()
              .map(
                  name ->
                      Stream.generate(() -> table.any(pieces) + table.any("", "", " "))
                          .limit(1 + table.random.nextInt(4))
                          .collect(joining()))
              .toArray(String[]::new));
    }
    desk.ingest(table.csv());
    Map<String, List<String>> before = new HashMap<>();
    names.forEach(name -> before.put(name, desk.values("payload." + name)));

    Map<?, ?> job = (Map<?, ?>) ((List<?>) apply().get("jobs")).get(0);

    assertThat(job.get("failed")).as(job.toString()).isEqualTo(0L);
    assertThat((Long) job.get("changed")).isGreaterThan(500);
    for (String name : names) {
      List<String> after = desk.values("payload." + name);
      List<String> failing = desk.values("errors[*].field = '" + name + "'");
      assertThat(
              IntStream.range(0, after.size())
                  .filter(
                      i ->
                          !after.get(i).equals(before.get(name).get(i))
                              && failing.get(i).equals("true"))
                  .mapToObj(i -> before.get(name).get(i) + " → " + after.get(i)))
          .as(name)
          .isEmpty();
    }
  }

  @Test
  void maskedAndRestrictedFieldsAreLeftOutForThoseWithoutTheRight() {
    use(
        "people",
        "{name: home, masked: true}, {name: state, values: [OR]}, {name: pay, type: integer, masked: true}, {name: bonus, type: integer, restricted: true}, {name: age, type: integer}");
    desk.ingest("home,state,pay,bonus,age\nSalem OR,,$900,$5,40 years\n");
    Caller operator = Caller.withRoles("operator", Map.of("people", Role.OPERATOR));
    Caller viewer = Caller.withRoles("viewer", Map.of("people", Role.VIEWER));

    assertThat(list(Desk.OPERATOR)).hasSize(4);
    assertThat(list(operator)).extracting(rule -> rule.get("field")).containsExactly("age");
    assertThatThrownBy(
            () -> desk.operations.suggest().apply(viewer, desk.all(), false, Progress.NONE))
        .isInstanceOf(ForbiddenException.class);
    desk.operations.suggest().apply(operator, desk.all(), false, Progress.NONE);
    assertThat(desk.values("body")).containsExactly("Salem OR,,$900,$5,40");
  }

  @Test
  void moreDistinctValuesThanItKeepsAreStillCountedAndRepaired() {
    desk.ingest(
        "sku,price\n"
            + IntStream.range(0, 25_000).mapToObj(n -> "p," + n + ".50 EUR\n").collect(joining())
            + "q,3 USD\n");

    assertThat(list(Desk.OPERATOR)).extracting(rule -> rule.get("count")).containsExactly(25_000L);
    apply();
    assertThat(desk.values(desk.where("errors[0].code is not null"), "payload.price"))
        .containsExactly("3 USD");
  }

  private void use(String name, String fields) {
    desk.use("name: " + name + "\ntypes: {row: {fields: [" + fields + "]}}");
  }

  private List<Map<String, Object>> list(Caller caller) {
    return desk.operations.suggest().list(caller, desk.all(), Progress.NONE).stream()
        .map(Suggestion::toMap)
        .collect(toList());
  }

  private Map<String, Object> apply() {
    return desk.operations.suggest().apply(Desk.OPERATOR, desk.all(), false, Progress.NONE);
  }
}
