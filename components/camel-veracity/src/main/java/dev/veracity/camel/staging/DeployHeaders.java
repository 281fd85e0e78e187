package dev.veracity.camel.staging;

/** The headers of a row that is deployed to an endpoint. */
public final class DeployHeaders {
  /** The target's name. */
  public static final String TARGET = "CamelVeracityDeployTarget";

  /** The row's type. */
  public static final String TYPE = "CamelVeracityDeployType";

  /** {@code new}, {@code changed} or {@code deleted}. */
  public static final String CHANGE = "CamelVeracityDeployChange";

  private DeployHeaders() {}
}
