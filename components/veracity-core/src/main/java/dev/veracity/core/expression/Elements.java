package dev.veracity.core.expression;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import javax.annotation.Nullable;

/** The element that each wildcard stands for at this point of an evaluation. */
final class Elements {
  static final Elements NONE = new Elements(null, null, 0, null);

  @Nullable private final Elements outer;
  @Nullable private final Wildcard wildcard;
  private final int index;
  @Nullable private final Object element;

  private Elements(
      @Nullable Elements outer, @Nullable Wildcard wildcard, int index, @Nullable Object element) {
    this.outer = outer;
    this.wildcard = wildcard;
    this.index = index;
    this.element = element;
  }

  boolean has(Wildcard wanted) {
    return find(wanted).wildcard != null;
  }

  @Nullable
  Object element(Wildcard wanted) {
    return find(wanted).element;
  }

  int index(Wildcard wanted) {
    return find(wanted).index;
  }

  private Elements find(Wildcard wanted) {
    return outer == null || wanted.equals(wildcard) ? this : outer.find(wanted);
  }

  /** Visits each choice of elements for the wildcards that have none yet, until told to stop. */
  void forEach(Set<Wildcard> wildcards, Scope scope, Predicate<Elements> goOn) {
    visit(wildcards, scope, goOn);
  }

  private boolean visit(Set<Wildcard> wildcards, Scope scope, Predicate<Elements> goOn) {
    for (Wildcard open : wildcards) {
      if (!has(open)) {
        Object list = open.list.elements(scope, this);
        int next = 0;
        for (Object each : list instanceof List ? (List<?>) list : List.of()) {
          if (!new Elements(this, open, next++, each).visit(wildcards, scope, goOn)) {
            return false;
          }
        }
        return true;
      }
    }
    return goOn.test(this);
  }
}
