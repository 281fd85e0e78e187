package dev.veracity.core.expression;

import javax.annotation.Nullable;

/** The {@code [*]} after a list's name. All that follow the same name mean the same element. */
final class Wildcard {
  final Name list;

  Wildcard(Name list) {
    this.list = list;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Wildcard && list.canonical.equals(((Wildcard) other).list.canonical);
  }

  @Override
  public int hashCode() {
    return list.canonical.hashCode();
  }
}
