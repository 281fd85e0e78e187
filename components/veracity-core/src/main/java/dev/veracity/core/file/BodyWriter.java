package dev.veracity.core.file;

import dev.veracity.core.message.Body;
import java.io.IOException;
import java.util.List;

/** Writes bodies to a draft in one format. */
interface BodyWriter {
  /** The column or member for a body that has no named fields. */
  String WHOLE_BODY = "body";

  void write(Body body) throws IOException;

  /** Learns that the draft was cut back to this size. */
  default void forgetFrom(long size) {}

  /** The draft that holds the whole file. If that is a new one, the first is closed. */
  Draft complete(List<String> expectedColumns) throws IOException;
}
