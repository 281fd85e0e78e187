package dev.veracity.core.record;

import java.util.Objects;
import javax.annotation.Nullable;

/** Where records come from and what they are. All records of a block have the same source. */
public final class Source {
  private final String profile;
  private final InputType inputType;
  @Nullable private final String udrType;
  private final String workflow;
  private final String name;
  private final boolean reenters;
  private final boolean staged;

  public Source(
      String profile,
      InputType inputType,
      @Nullable String udrType,
      String workflow,
      String name,
      boolean reenters) {
    this(profile, inputType, udrType, workflow, name, reenters, false);
  }

  public Source(
      String profile,
      InputType inputType,
      @Nullable String udrType,
      String workflow,
      String name,
      boolean reenters,
      boolean staged) {
    this.staged = staged;
    this.profile = profile;
    this.inputType = inputType;
    this.udrType = udrType;
    this.workflow = workflow;
    this.name = name;
    this.reenters = reenters;
  }

  public String profile() {
    return profile;
  }

  public InputType inputType() {
    return inputType;
  }

  /** The record type in the profile, if they have one. */
  @Nullable
  public String udrType() {
    return udrType;
  }

  /** The route or command that captured them. */
  public String workflow() {
    return workflow;
  }

  /** The file or topic, or empty. */
  public String name() {
    return name;
  }

  /** Whether an error handler captured them, so that they go back to their own route. */
  public boolean reenters() {
    return reenters;
  }

  /** Whether they came by a staging load, so that no collection agent may have them. */
  public boolean staged() {
    return staged;
  }

  /** Staged rows are no backlog, but the cancelled file of a load is. */
  public boolean holdsStagedRows() {
    return staged && inputType == InputType.UDR;
  }

  /** Who delivers them once they are released, unless the release says otherwise. */
  public Destination home() {
    return reenters ? Destination.ROUTE : Destination.COLLECTORS;
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof Source)) {
      return false;
    }
    Source that = (Source) other;
    return profile.equals(that.profile)
        && inputType == that.inputType
        && Objects.equals(udrType, that.udrType)
        && workflow.equals(that.workflow)
        && name.equals(that.name)
        && reenters == that.reenters
        && staged == that.staged;
  }

  @Override
  public int hashCode() {
    return Objects.hash(profile, inputType, udrType, workflow, name, reenters, staged);
  }
}
