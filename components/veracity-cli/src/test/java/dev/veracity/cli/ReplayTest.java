package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ReplayTest extends CommandTest {
  @Test
  void restIsReleasedOnceTheTrialHasBeenCollected() {
    ingest();
    run("repair", "parts", "--all", "--set", "price=1", "--reprocess", "--trial", "1").exits(0);
    assertThat(run("jobs", "1").lines()).contains("waiting 1", "not released 2");
    assertThat(run("jobs", "1", "--pause").out).contains("PAUSED", "No collector is running");
    run("jobs", "1", "--resume").exits(0);

    run("collect", "parts", "--out", path("trial.csv")).exits(0);

    assertThat(run("jobs", "1").lines()).contains("status DONE", "delivered 1", "waiting 2");
    assertThat(run("jobs", "1", "--cancel").lines()).contains("waiting 0", "recalled 2");
  }

  @Test
  void ruleIsAutomatedListedAndStopped() {
    ingest();
    run("rule", "automate", "parts", "later", "--retry").exits(2);
    run("rule", "automate", "parts", "later", "--retry", "--where", "attempts > 0").exits(0);

    assertThat(run("rule", "automatic", "parts").lines().get(2))
        .startsWith("later retry records where attempts > 0 5 1m");
    run("rule", "stop", "parts", "later").exits(0);
    assertThat(json("rule", "automatic", "parts")).isEmpty();
  }
}
