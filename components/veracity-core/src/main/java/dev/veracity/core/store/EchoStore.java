package dev.veracity.core.store;

import java.util.List;
import java.util.Map;

/** The echoes, each under a digest of its message. They are erased with their records. */
public interface EchoStore {
  /** False, with nothing written, if the digest is taken. */
  boolean add(String digest, Echo echo);

  /** Those that exist, by digest. */
  Map<String, Echo> find(List<String> digests);
}
