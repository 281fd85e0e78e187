package dev.veracity.cli.command;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.veracity.cli.view.Result;
import dev.veracity.core.message.Json;
import dev.veracity.core.profile.Profiles;
import dev.veracity.core.report.SchemaPage;
import dev.veracity.core.request.Parameter;
import dev.veracity.core.schema.JsonSchema;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Map;
import javax.annotation.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "schema",
    description = "Export a profile as JSON Schema, or as an HTML page.",
    footer = "  veracity schema calls.yaml --out calls.html")
public final class SchemaCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "PROFILE", description = SelectionOptions.PROFILE)
  private String profile = "";

  @Option(names = "--type", paramLabel = "T", order = 8, description = "Only this record type.")
  @Nullable
  private String type;

  @Option(
      names = "--html",
      order = 9,
      description = "A page for people. It is the default if --out ends in .html.")
  private boolean html;

  @Mixin private DocumentOptions document = new DocumentOptions();

  @Override
  protected int run(Session session) throws IOException {
    document.check();
    if (html || document.endsWith(".html")) {
      String page =
          Profiles.isFile(profile)
              ? SchemaPage.of(session.read(profile), type)
              : stored(session, "schema-page").text("html");
      document.give(session, page, Map.of("html", page));
    } else {
      Map<?, ?> schema =
          Profiles.isFile(profile)
              ? JsonSchema.of(session.read(profile), type)
              : stored(session, "schema").toMap();
      document.give(session, indented(schema), schema);
    }
    return ExitStatus.DONE;
  }

  /** A file is only read: looking at a draft must neither need a store nor change one. */
  private Result stored(Session session, String operation) {
    return session.call(operation, session.profile(profile).byName().with(Parameter.TYPE, type));
  }

  private static String indented(Map<?, ?> schema) throws IOException {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = Json.FACTORY.createGenerator(text).useDefaultPrettyPrinter()) {
      Json.write(schema, json);
    }
    return text + "\n";
  }
}
