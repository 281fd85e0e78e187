package dev.veracity.camel.promise;

import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.store.ChildJvm;
import dev.veracity.store.StoreSettings;
import dev.veracity.store.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The life of one store, through one process after another, with all that they said. */
final class Trial {
  private static final int KILLED = 128 + 9;
  private static final int ACKNOWLEDGED_BUT_SENT_AGAIN = 8;

  private final Path folder;
  private final StoreSettings store;
  private final Inputs inputs;
  private final List<String> said = Collections.synchronizedList(new ArrayList<>());
  private int runs;

  Trial(TestDatabase database, Path parent) throws IOException {
    folder = Files.createTempDirectory(parent, "trial");
    store = database.fresh(folder);
    inputs = new Inputs(folder);
  }

  /** Waits for a moment in the life of a process. */
  interface Moment {
    void await(ChildJvm child) throws Exception;
  }

  StoreSettings store() {
    return store;
  }

  Inputs inputs() {
    return inputs;
  }

  /** Starts a process on this work, kills it at the moment, and gives the phase that it died in. */
  Phase kill(Phase work, Moment moment) throws Exception {
    List<String> arguments = new ArrayList<>();
    Collections.addAll(
        arguments, ChildJvm.argument(store), folder.toString(), work.name(), "run" + ++runs);
    arguments.addAll(sentAgain());
    try (ChildJvm child =
        ChildJvm.start(folder, Application.class, arguments.toArray(String[]::new))) {
      moment.await(child);
      child.kill();
      assertThat(child.awaitExit()).as(() -> String.join("\n", child.lines())).isEqualTo(KILLED);
      said.addAll(child.lines());
    }
    List<String> phases = said("phase ");
    return Phase.valueOf(phases.get(phases.size() - 1));
  }

  /** Starts the application once more, in this process. */
  Application restart() throws Exception {
    return new Application(store, inputs, sentAgain(), said::add);
  }

  /** The rest of each line that starts like this. */
  List<String> said(String start) {
    return List.copyOf(said).stream()
        .filter(line -> line.startsWith(start))
        .map(line -> line.substring(start.length()))
        .collect(toList());
  }

  /** What a source with positions repeats: all since an acknowledgement that it last noted. */
  private List<String> sentAgain() {
    Set<String> acknowledged = new HashSet<>(said("done message "));
    List<String> sent =
        said("sending ").stream()
            .distinct()
            .filter(message -> !Inputs.positionOf(message).isEmpty())
            .collect(toList());
    sent.subList(Math.max(0, sent.size() - ACKNOWLEDGED_BUT_SENT_AGAIN), sent.size())
        .forEach(acknowledged::remove);
    sent.removeIf(acknowledged::contains);
    return sent;
  }
}
