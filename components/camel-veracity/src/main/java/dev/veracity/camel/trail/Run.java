package dev.veracity.camel.trail;

import org.apache.camel.Exchange;

/** What a step keeps for as long as one message of a source is on its way. */
public interface Run {
  /** The route has dealt with all of the file, which can still be cancelled. */
  void judge(Exchange exchange);

  /**
   * Comes last, before the source is acknowledged.
   *
   * @param done false if the message will come again, from its source or from the store
   */
  void end(boolean done);
}
