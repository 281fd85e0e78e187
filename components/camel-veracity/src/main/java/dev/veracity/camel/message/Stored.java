package dev.veracity.camel.message;

import dev.veracity.core.message.Body;

/** A Java body that stands for a body in the store. */
public interface Stored {
  Body storedBody();
}
