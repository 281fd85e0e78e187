package dev.veracity.core.validation;

import dev.veracity.core.error.RecordError;
import javax.annotation.Nullable;

/** How one column is read. Values have no spaces around them. */
interface Spelling {

  /** The value spelled plainly, or the value itself if this spelling can't read it. */
  String plain(String value);

  /** Null if the value fits, or is in no spelling at all: the validator reports those. */
  @Nullable
  RecordError error(String value);

  /** A short text from which the same spelling can be made again. It is stored with rows. */
  String code();
}
