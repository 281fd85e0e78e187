package dev.veracity.camel.message;

import java.util.List;
import java.util.function.Predicate;

/** A header's value that lists a transport's own headers, some of which may be credentials. */
public interface HeaderList {
  /** As storable values, with only the headers whose names pass. */
  List<?> storable(Predicate<String> mayKeep);
}
