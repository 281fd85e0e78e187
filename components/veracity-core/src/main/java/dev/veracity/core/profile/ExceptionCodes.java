package dev.veracity.core.profile;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;

/** Gives a route's exception its error code. */
final class ExceptionCodes {
  private final Map<String, String> byClassName;

  ExceptionCodes(Map<String, String> byClassName) {
    this.byClassName = byClassName;
  }

  /** The closest class wins, so a catch-all on a wrapper does not hide the code of its cause. */
  String codeOf(Throwable failure) {
    Class<?> own = failure.getClass();
    String best = (own.isAnonymousClass() ? own.getSuperclass() : own).getSimpleName();
    int closest = Integer.MAX_VALUE;
    Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Throwable cause = failure; cause != null && seen.add(cause); cause = cause.getCause()) {
      Class<?> type = cause.getClass();
      for (int steps = 0; type != null && steps < closest; steps++, type = type.getSuperclass()) {
        String code = byClassName.get(type.getName());
        code = code != null ? code : byClassName.get(type.getCanonicalName());
        code = code != null ? code : byClassName.get(type.getSimpleName());
        if (code != null) {
          best = code;
          closest = steps;
        }
      }
    }
    return best;
  }
}
