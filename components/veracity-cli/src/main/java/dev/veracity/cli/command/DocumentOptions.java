package dev.veracity.cli.command;

import dev.veracity.cli.terminal.Text;
import dev.veracity.cli.view.Result;
import dev.veracity.core.file.NewFile;
import java.nio.file.Path;
import java.util.Map;
import javax.annotation.Nullable;
import picocli.CommandLine.Option;

/** Where a command's one document goes. */
final class DocumentOptions {
  @Option(
      names = "--out",
      paramLabel = "FILE",
      order = 10,
      description = "A new file to write. Default: standard output.")
  @Nullable
  private Path out;

  void check() {
    if (out != null) {
      NewFile.check(out);
    }
  }

  boolean endsWith(String extension) {
    return out != null && out.toString().endsWith(extension);
  }

  void give(Session session, String text, Map<?, ?> asJson) {
    if (out == null) {
      session.print(
          new Result(asJson),
          () -> text.lines().map(Text::harmless).forEach(session.terminal()::write));
    } else {
      NewFile.write(out, text);
      session.print(new Result(Map.of("file", out.toString())), "Wrote " + out);
    }
  }
}
