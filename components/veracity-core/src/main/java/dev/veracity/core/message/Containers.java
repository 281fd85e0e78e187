package dev.veracity.core.message;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import javax.annotation.Nullable;

/**
 * Plain maps, lists and sets that remember the class that they stand for, such as a JDBC row's map
 * that ignores case. Only a replay needs that class.
 */
public final class Containers {
  private Containers() {}

  /** Null if any class will do. */
  @Nullable
  public static String classOf(@Nullable Object container) {
    return container instanceof StandIn ? ((StandIn) container).javaClass() : null;
  }

  public static Map<Object, Object> map(@Nullable String javaClass) {
    return javaClass == null ? new LinkedHashMap<>() : new MapStandIn(javaClass);
  }

  public static Collection<Object> set(@Nullable String javaClass) {
    return javaClass == null ? new LinkedHashSet<>() : new SetStandIn(javaClass);
  }

  public static List<Object> list(@Nullable String javaClass) {
    return javaClass == null ? new ArrayList<>() : new ListStandIn(javaClass);
  }

  private interface StandIn {
    String javaClass();
  }

  private static final class MapStandIn extends LinkedHashMap<Object, Object> implements StandIn {
    private static final long serialVersionUID = 1L;
    private final String javaClass;

    MapStandIn(String javaClass) {
      this.javaClass = javaClass;
    }

    @Override
    public String javaClass() {
      return javaClass;
    }
  }

  private static final class SetStandIn extends LinkedHashSet<Object> implements StandIn {
    private static final long serialVersionUID = 1L;
    private final String javaClass;

    SetStandIn(String javaClass) {
      this.javaClass = javaClass;
    }

    @Override
    public String javaClass() {
      return javaClass;
    }
  }

  private static final class ListStandIn extends ArrayList<Object> implements StandIn {
    private static final long serialVersionUID = 1L;
    private final String javaClass;

    ListStandIn(String javaClass) {
      this.javaClass = javaClass;
    }

    @Override
    public String javaClass() {
      return javaClass;
    }
  }
}
