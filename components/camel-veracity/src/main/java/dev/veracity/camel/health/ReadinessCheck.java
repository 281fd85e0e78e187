package dev.veracity.camel.health;

import org.apache.camel.impl.health.AbstractHealthCheck;

/** A check that says nothing of liveness: Veracity resumes by itself, and a restart can't help. */
abstract class ReadinessCheck extends AbstractHealthCheck {
  ReadinessCheck(String id) {
    super("veracity", id);
    getConfiguration().setEnabled(true);
  }

  @Override
  public final boolean isLiveness() {
    return false;
  }
}
