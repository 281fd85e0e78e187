package dev.veracity.core.work;

/** Is told how far long work has come, on the thread that asked for it. */
public interface Progress {
  Progress NONE = (step, done, total) -> {};

  /** The total is 0 while it is unknown. Files count bytes, and all else records. */
  void update(String step, long done, long total);
}
