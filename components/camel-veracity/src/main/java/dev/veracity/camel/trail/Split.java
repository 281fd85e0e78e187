package dev.veracity.camel.trail;

import dev.veracity.camel.message.Snapshot;
import dev.veracity.core.capture.FileTransaction;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;

/** One run of one split. */
final class Split {
  final Place parent;
  final Exchange exchange;
  final String path;

  /** By profile and type. They go with the split, so a file of many splits needs little memory. */
  final Map<String, FileTransaction.Rows> rows = new ConcurrentHashMap<>(2);

  @Nullable volatile Snapshot lastPart;

  Split(Place parent, Exchange exchange, String path) {
    this.parent = parent;
    this.exchange = exchange;
    this.path = path;
  }
}
