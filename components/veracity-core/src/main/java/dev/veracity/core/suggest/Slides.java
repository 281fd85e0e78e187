package dev.veracity.core.suggest;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.message.Body;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds the values that slid into the next column, whole or onto the text that was there. */
final class Slides {
  private static final int MOST_SHIFTS = 1_000;
  private static final int[] SIDES = {-1, 1};

  private final Neighbours neighbours;
  private final Room room;
  private final Map<List<Object>, Spill> spills = new LinkedHashMap<>();
  private final Map<String, Shift> shifts = new LinkedHashMap<>();

  Slides(Neighbours neighbours, Room room) {
    this.neighbours = neighbours;
    this.room = room;
  }

  /** Notes a failing record, and gives the fields whose errors a slide explains. */
  List<String> add(long id, Body body, List<RecordError> errors) {
    List<String> explained = new ArrayList<>(addShift(id, body, errors));
    for (RecordError error : errors) {
      Column column =
          error.code().equals("EMPTY") && error.field() != null
              ? neighbours.column(error.field())
              : null;
      if (column != null && column.isStrict() && !explained.contains(error.field())) {
        addEmpty(id, body, column, error, explained);
      }
    }
    return explained;
  }

  private List<String> addShift(long id, Body body, List<RecordError> errors) {
    for (RecordError error : errors) {
      String text =
          error.field() == null || neighbours.column(error.field()) == null
              ? null
              : neighbours.text(body, error.field());
      if (text == null || text.isBlank()) {
        continue;
      }
      Shift left = Shift.find(id, body, error, text, -1, neighbours);
      Shift right = Shift.find(id, body, error, text, 1, neighbours);
      Shift found = left == null ? right : right == null ? left : null;
      if (found != null) {
        String key = found.key();
        if (!shifts.containsKey(key) && shifts.size() < MOST_SHIFTS && room.take(key)) {
          shifts.put(key, found);
        }
        shifts.getOrDefault(key, found).count();
        return found.fields();
      }
    }
    return List.of();
  }

  private void addEmpty(
      long id, Body body, Column column, RecordError error, List<String> explained) {
    for (int side : SIDES) {
      String neighbour = neighbours.beside(body, column.field.name(), side);
      String text = neighbour == null ? null : neighbours.text(body, neighbour);
      if (neighbour != null && text != null) {
        Spill spill =
            spills.computeIfAbsent(
                List.of(column, neighbour, side), key -> new Spill(column, neighbour, side < 0));
        if (spill.add(id, error, text, neighbours, room)) {
          explained.add(neighbour);
        }
      }
    }
  }

  /** Notes how the neighbours look in a record of the store in which nothing slid. */
  void compare(Body body) {
    for (Spill spill : spills.values()) {
      String own = spill.isEmpty() ? null : neighbours.text(body, spill.column().field.name());
      String text = own == null || own.isBlank() ? null : neighbours.text(body, spill.neighbour());
      if (text != null && neighbours.passes(spill.neighbour(), text)) {
        spill.compare(text);
      }
    }
  }

  /** Only one spill takes from or gives to each field, so that their steps can't meet. */
  List<Suggestion> rules(String type) {
    List<Suggestion> rules = new ArrayList<>();
    shifts.values().stream()
        .collect(groupingBy(Shift::fields, LinkedHashMap::new, toList()))
        .values()
        .forEach(alike -> rules.add(Shift.rule(type, alike)));
    List<Spill> proven =
        spills.values().stream()
            .filter(Spill::isProven)
            .sorted(Comparator.comparingLong(Spill::count).reversed())
            .collect(toList());
    Set<String> touched = new HashSet<>();
    for (Spill spill : proven) {
      List<String> fields = List.of(spill.column().field.name(), spill.neighbour());
      if (Collections.disjoint(touched, fields)) {
        touched.addAll(fields);
        rules.add(spill.rule(type));
      }
    }
    return rules;
  }
}
