package dev.veracity.core.duplicate;

/** How a row stands to the earlier one that has its key. */
public enum Match {
  /** There is none, or it is the same record. */
  NONE,
  /** Nothing is lost with this row: it has no children, or the kept row has them. */
  COVERED,
  /** It has children of its own, which can't join the kept row. */
  OTHER_CHILDREN,
  /** The other row is on its way in another run, and may yet fail. */
  UNSETTLED;

  static Match of(long children, long keptChildren) {
    return children == 0 || children == keptChildren ? COVERED : OTHER_CHILDREN;
  }
}
