package dev.veracity.routes;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.apache.camel.Endpoint;
import org.apache.camel.Exchange;
import org.apache.camel.component.file.FileComponent;
import org.apache.camel.component.file.FileEndpoint;
import org.apache.camel.component.file.GenericFile;
import org.apache.camel.support.ExpressionAdapter;

/** Where a template's files come from: a folder that is read safely, or any endpoint. */
final class Inbox {
  static final List<String> PARAMETERS =
      List.of("from", "inbox", "done", "include", "settle", "doneFileName");

  private static final String UNFINISHED =
      ".*(\\.(tmp|temp|part|partial|filepart|crdownload)|~)|~.*";
  private static final long POLL_MILLIS = 200;

  private Inbox() {}

  static Endpoint of(Parameters given) {
    if (given.oneOf("inbox", "from").equals("from")) {
      given.refuse("with from", PARAMETERS.subList(2, PARAMETERS.size()));
      return given.endpoint("from");
    }
    return folder(given, given.has("doneFileName") ? "0" : "5s");
  }

  /** Only the files whose names end so. They are empty, and need no time to settle. */
  static Endpoint ofMarkers(Parameters given, String ending) {
    FileEndpoint markers = folder(given, "0");
    markers.setInclude(".+" + Pattern.quote(ending));
    return markers;
  }

  static Path done(Parameters given) {
    return Folders.writable(
        given,
        given.has("done")
            ? Path.of(given.required("done"))
            : Path.of(given.required("inbox"), "done"));
  }

  private static FileEndpoint folder(Parameters given, String settle) {
    Path inbox = Folders.writable(given, Path.of(given.required("inbox")));
    Path done = done(given);
    if (inbox.equals(done)
        || (given.has("out")
            && inbox.equals(Folders.writable(given, Path.of(given.required("out")))))) {
      throw given.wrong("would read its own files again. Keep done and out apart from inbox");
    }

    // With no moveFailed, a file whose exchange fails stays and is read again.
    FileEndpoint files =
        new FileEndpoint(
            "file:" + inbox.toUri().getRawPath() + "?" + given.distinction(),
            given.context().getComponent("file"));
    files.setFile(inbox.toFile());
    files.setInitialDelay(0);
    files.setDelay(POLL_MILLIS);
    files.setSortBy("file:name");
    if (given.has("include")) {
      files.setInclude(given.required("include"));
    }
    files.setExclude(UNFINISHED);
    files.setDoneFileName(given.text("doneFileName"));
    files.setFilter(
        new SettledFiles(
            TimeUnit.MILLISECONDS.toNanos(given.millis("settle", settle)), System::nanoTime));
    files.setMove(
        new ExpressionAdapter() {
          @Override
          public Object evaluate(Exchange exchange) {
            GenericFile<?> file =
                exchange.getProperty(FileComponent.FILE_EXCHANGE_FILE, GenericFile.class);
            return Folders.freeName(done, file.getFileNameOnly()).toString();
          }
        });
    return files;
  }
}
