package dev.veracity.core.suggest;

import javax.annotation.Nullable;

/** One way to put a field's values right. It may study the whole column when it is made. */
interface Method {
  /** Null unless the method is sure of one right value. */
  @Nullable
  Fix fix(FailingValue value);
}
