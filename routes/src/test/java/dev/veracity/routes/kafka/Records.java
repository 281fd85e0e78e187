package dev.veracity.routes.kafka;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.core.access.Caller;
import dev.veracity.core.record.InputType;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import java.util.List;
import java.util.function.Consumer;

/** The records of the profile {@code parts}. */
final class Records {
  private Records() {}

  /** Hands over the value of an expression for each. */
  static void each(VeracityComponent veracity, String field, Consumer<Object> into) {
    veracity
        .operations()
        .search()
        .find(
            Caller.trusted("test"),
            Selection.all(veracity.profile("parts", null), InputType.UDR),
            new View(List.of(field), List.of(), Long.MAX_VALUE),
            found -> into.accept(found.values().iterator().next()));
  }
}
