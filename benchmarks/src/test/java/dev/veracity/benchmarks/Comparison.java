package dev.veracity.benchmarks;

import java.nio.file.Path;
import java.util.List;

/** One piece of work on one input, which each contender does as a process of its own. */
interface Comparison {
  String name();

  long inputBytes();

  boolean includes(Contender contender);

  /** Sets up an empty folder and the new store at the url, and returns the command to time. */
  List<String> prepare(Contender contender, Path folder, String url) throws Exception;

  /** Throws unless the command did all of the work. */
  void verify(Contender contender, Path folder, String url) throws Exception;
}
