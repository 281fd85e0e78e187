package dev.veracity.core.search;

import java.io.Closeable;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import javax.annotation.Nullable;

/** The results of a search, read as they are asked for. Closing frees a sort's temporary files. */
public final class Results implements Iterator<Map<String, Object>>, Closeable {
  /** Gives null after the last result. */
  interface Feed {
    @Nullable
    Map<String, Object> next();
  }

  private final Feed feed;
  private final Runnable cleanUp;
  private long left;
  private boolean closed;
  @Nullable private Map<String, Object> ahead;

  Results(Feed feed, long limit, Runnable cleanUp) {
    this.feed = feed;
    this.left = limit;
    this.cleanUp = cleanUp;
  }

  @Override
  public synchronized boolean hasNext() {
    if (ahead == null && left > 0) {
      if (closed) {
        // To end here would pass some of the results off as all of them.
        throw new IllegalStateException(
            "The search was closed before all of its results were read. In a route, split them or convert them to a list before the exchange ends.");
      }
      ahead = feed.next();
      left = ahead == null ? 0 : left - 1;
    }
    return ahead != null;
  }

  @Override
  public synchronized Map<String, Object> next() {
    Map<String, Object> result = hasNext() ? ahead : null;
    if (result == null) {
      throw new NoSuchElementException();
    }
    ahead = null;
    return result;
  }

  @Override
  public synchronized void close() {
    closed = true;
    cleanUp.run();
  }
}
