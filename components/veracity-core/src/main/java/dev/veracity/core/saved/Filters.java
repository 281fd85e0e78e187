package dev.veracity.core.saved;

import dev.veracity.core.access.ActivityLog;
import dev.veracity.core.access.Caller;
import dev.veracity.core.expression.Expression;
import dev.veracity.core.expression.Functions;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.InputType;
import dev.veracity.core.search.Search;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.store.DocumentStore;
import java.time.Clock;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Saved searches. Each has a {@code name}, {@code batches}, {@code type}, {@code where}, {@code
 * fields} and {@code sort}.
 */
public final class Filters {
  private final Shelf shelf;
  private final Search search;
  private final Functions functions;

  public Filters(
      DocumentStore store, Search search, Functions functions, ActivityLog log, Clock clock) {
    this.shelf = new Shelf("filter", filter -> names(filter, functions), store, log, clock);
    this.search = search;
    this.functions = functions;
  }

  public Map<String, Object> save(
      Caller caller, String name, Selection selection, View view, boolean replace) {
    search.permit(caller, selection, view);
    Map<String, Object> content = new LinkedHashMap<>();
    content.put("batches", selection.inputType() == InputType.BATCH);
    content.put("type", selection.udrType());
    content.put("where", selection.condition());
    content.put("fields", view.fields());
    content.put("sort", view.sort());
    return shelf.save(caller, selection.profile(), name, content, replace);
  }

  public Map<String, Object> get(Caller caller, Profile profile, String name) {
    return shelf.get(caller, profile, name);
  }

  /** What the filter selects. */
  public Selection selection(Caller caller, Profile profile, String name) {
    Map<String, Object> filter = get(caller, profile, name);
    InputType inputType =
        Boolean.TRUE.equals(filter.get("batches")) ? InputType.BATCH : InputType.UDR;
    Selection selection = Selection.all(profile, inputType).ofType((String) filter.get("type"));
    String where = (String) filter.get("where");
    return where == null ? selection : selection.where(Expression.parse(where, functions));
  }

  /** The filter's display fields and order. */
  public View view(Caller caller, Profile profile, String name) {
    return view(get(caller, profile, name));
  }

  private static Stream<String> names(Map<String, Object> filter, Functions functions) {
    return Stream.concat(
            Stream.ofNullable((String) filter.get("where")), view(filter).expressions().stream())
        .flatMap(text -> Expression.parse(text, functions).names().stream());
  }

  @SuppressWarnings("unchecked")
  private static View view(Map<String, Object> filter) {
    return new View(
        (List<String>) filter.getOrDefault("fields", List.of()),
        (List<String>) filter.getOrDefault("sort", List.of()),
        Long.MAX_VALUE);
  }

  public List<Map<String, Object>> list(Caller caller, Profile profile) {
    return shelf.list(caller, profile);
  }

  public void delete(Caller caller, Profile profile, String name) {
    shelf.delete(caller, profile, name);
  }
}
