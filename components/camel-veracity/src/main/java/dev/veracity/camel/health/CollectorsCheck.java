package dev.veracity.camel.health;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import org.apache.camel.health.HealthCheckResultBuilder;

/** Up while every agent that has been started, and not stopped, can collect. */
public final class CollectorsCheck extends ReadinessCheck {
  private final Set<Watched> agents = ConcurrentHashMap.newKeySet();

  /** An agent. */
  public interface Watched {
    /** A sentence that names it and what keeps it from collecting, and quotes no record. */
    Optional<String> trouble();
  }

  public CollectorsCheck() {
    super("veracity-collectors");
  }

  public void watch(Watched agent) {
    agents.add(agent);
  }

  public void forget(Watched agent) {
    agents.remove(agent);
  }

  @Override
  protected void doCall(HealthCheckResultBuilder result, Map<String, Object> options) {
    List<String> troubles =
        agents.stream()
            .flatMap(agent -> agent.trouble().stream())
            .sorted()
            .collect(Collectors.toList());
    result.detail("collectors", agents.size());
    if (troubles.isEmpty()) {
      result.up();
    } else {
      result.down().message(String.join(" ", troubles));
    }
  }
}
