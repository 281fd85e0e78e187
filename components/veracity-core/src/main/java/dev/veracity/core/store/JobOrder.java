package dev.veracity.core.store;

import java.util.List;
import java.util.Map;
import java.util.Objects;

/** What a job was asked to do: all that another process needs to finish it. */
public final class JobOrder {
  private final String caller;
  private final String profile;
  private final String profileHash;
  private final String action;
  private final List<String> arguments;
  private final String selection;
  private final Map<String, String> terms;

  public JobOrder(
      String caller,
      String profile,
      String profileHash,
      String action,
      List<String> arguments,
      String selection) {
    this(caller, profile, profileHash, action, arguments, selection, Map.of());
  }

  public JobOrder(
      String caller,
      String profile,
      String profileHash,
      String action,
      List<String> arguments,
      String selection,
      Map<String, String> terms) {
    this.terms = Map.copyOf(terms);
    this.caller = caller;
    this.profile = profile;
    this.profileHash = profileHash;
    this.action = action;
    this.arguments = List.copyOf(arguments);
    this.selection = selection;
  }

  public String caller() {
    return caller;
  }

  public String profile() {
    return profile;
  }

  /** The version that it checks records by. */
  public String profileHash() {
    return profileHash;
  }

  public String action() {
    return action;
  }

  public List<String> arguments() {
    return arguments;
  }

  /** In words, for people. */
  public String selection() {
    return selection;
  }

  /** What holds for the job whatever its action: its pace, or the rule that started it. */
  public Map<String, String> terms() {
    return terms;
  }

  public JobOrder on(Map<String, String> otherTerms) {
    return new JobOrder(caller, profile, profileHash, action, arguments, selection, otherTerms);
  }

  @Override
  public boolean equals(Object other) {
    if (!(other instanceof JobOrder)) {
      return false;
    }
    JobOrder that = (JobOrder) other;
    return caller.equals(that.caller)
        && profile.equals(that.profile)
        && profileHash.equals(that.profileHash)
        && action.equals(that.action)
        && arguments.equals(that.arguments)
        && selection.equals(that.selection)
        && terms.equals(that.terms);
  }

  @Override
  public int hashCode() {
    return Objects.hash(caller, profile, profileHash, action, arguments, selection, terms);
  }
}
