package dev.veracity.cli.command;

import dev.veracity.core.request.Parameter;

/** The records or batches that a command is about. */
final class Selected {
  private final NamedProfile profile;
  private final Arguments arguments;
  private final boolean batches;
  private final boolean filterHasFields;

  Selected(NamedProfile profile, Arguments arguments, boolean batches, boolean filterHasFields) {
    this.profile = profile;
    this.arguments = arguments;
    this.batches = batches;
    this.filterHasFields = filterHasFields;
  }

  /** All of a profile's records, or all of its batches. */
  static Selected all(NamedProfile profile, boolean batches) {
    return new Selected(
        profile, profile.withVersion().with(Parameter.BATCHES, batches), batches, false);
  }

  NamedProfile profile() {
    return profile;
  }

  Arguments arguments() {
    return arguments;
  }

  boolean batches() {
    return batches;
  }

  boolean filterHasFields() {
    return filterHasFields;
  }

  String noun() {
    return batches ? "batch" : "record";
  }

  /** The member of a summary that counts them. */
  String plural() {
    return batches ? "batches" : "records";
  }

  /** The words that name the same profile and input type in a hint. */
  String words() {
    return profile.name() + (batches ? " --batches" : "");
  }
}
