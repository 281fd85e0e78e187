package dev.veracity.console.api;

import static java.util.stream.Collectors.toList;

import dev.veracity.core.access.Role;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.export.ExportFormat;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.file.OwnerOnly;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.InputType;
import dev.veracity.core.request.Catalog;
import dev.veracity.core.request.Parameter;
import dev.veracity.core.request.Request;
import dev.veracity.core.selection.StoredRecord;
import dev.veracity.core.work.Progress;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.commons.io.FilenameUtils;
import org.apache.commons.io.IOUtils;

/** The routes that move files. The server chooses every path; a caller only gives names. */
final class FileRoutes {
  private static final String BYTES = "application/octet-stream";

  private final Outputs outputs;

  FileRoutes(Outputs outputs) {
    this.outputs = outputs;
  }

  void export(Call call) {
    Request request = call.request();
    ExportFormat format = request.exportFormat();
    request
        .operations()
        .export()
        .toStream(
            request.caller(),
            request.selection(),
            request.view(Long.MAX_VALUE),
            format,
            () -> download(call, format.fileName(), "application/zip"),
            Progress.NONE);
  }

  void schemaPage(Call call) throws IOException {
    Object page = run(call, "schema-page", call.values()).get("html");
    download(call, call.text("profile") + ".html", "text/html")
        .write(String.valueOf(page).getBytes(StandardCharsets.UTF_8));
  }

  void ingest(Call call) throws IOException {
    Request request = call.request();
    Profile profile = operated(request);
    // Checked now, and not after a long upload.
    profile.typeOrOnly(request.optionalText(Parameter.TYPE));
    if (request.flag(Parameter.STAGE)) {
      call.answer(stage(call));
      return;
    }
    String name = FileNames.ofUpload(request.text(Parameter.NAME));
    boolean json = name.matches("(?is).*\\.(json|jsonl|ndjson)(\\.\\w+)?");
    Map<String, Object> values = call.values();
    Path out =
        outputs.newPath(
            profile, FilenameUtils.getBaseName(name), takeFormat(values, json ? "jsonl" : "csv"));
    values.put("name", name);
    values.put("out", out.toString());
    Map<String, Object> result = runOnUpload(call, "ingest", name, values);
    if (keep(out, result)) {
      outputs.markUploader(out, call.login().user());
    }
    call.answer(result);
  }

  void collect(Call call) throws IOException {
    Map<String, Object> values = call.values();
    Path out = outputs.newPath(operated(call.request()), "collected", takeFormat(values, "csv"));
    values.put("out", out.toString());
    Map<String, Object> result = run(call, "collect", values);
    keep(out, result);
    call.answer(result);
  }

  /** The file is kept, since its rows count as deployed whether or not a download succeeds. */
  void deploy(Call call) throws IOException {
    Request request = call.request();
    request.caller().require(Role.APPROVER, request.profile().name());
    Map<String, Object> values = call.values();
    String stem =
        (request.flag(Parameter.DRY_RUN) ? "dry-run-" : "deployed-")
            + request.text(Parameter.TARGET);
    Path out = outputs.newPath(request.profile(), stem, takeFormat(values, "csv"));
    values.put("out", out.toString());
    Map<String, Object> result = run(call, "deploy-file", values);
    keep(out, result);
    call.answer(result);
  }

  void outputs(Call call) {
    call.answer(outputs.list(call.login().user(), call.request().profile()));
  }

  void output(Call call) throws IOException {
    String name = call.text("name");
    try (InputStream bytes = outputs.open(call.login().user(), call.request().profile(), name)) {
      bytes.transferTo(download(call, name, BYTES));
    }
  }

  void deleteOutput(Call call) throws IOException {
    outputs.delete(call.login().user(), call.request().profile(), call.text("name"));
    call.answer(Map.of("name", call.text("name")));
  }

  void original(Call call) throws IOException {
    Request request = call.request();
    long limit = request.amount(Parameter.LIMIT, Long.MAX_VALUE);
    StoredRecord record = record(request);
    String name =
        record.source().inputType() == InputType.BATCH
            ? Objects.toString(
                record.message().headers().get("CamelFileNameOnly"), "batch-" + record.id())
            : "record-" + record.id();
    try (InputStream bytes = request.operations().originals().open(request.caller(), record.id())) {
      IOUtils.copyLarge(bytes, download(call, name, BYTES), 0, limit);
    }
  }

  void replace(Call call) throws IOException {
    Request request = call.request();
    // A viewer must not be able to fill the disk with an upload that is refused afterwards.
    request.caller().require(Role.OPERATOR, record(request).source().profile());
    call.answer(runOnUpload(call, "replace", "the upload", call.values()));
  }

  private static Map<String, Object> stage(Call call) throws IOException {
    Map<String, Object> values = call.values();
    if (values.containsKey("format")) {
      throw new UsageException("A staging load writes no file. Leave format out.");
    }
    if (!call.http().isMultipartFormData()) {
      String name = FileNames.ofUpload(call.request().text(Parameter.NAME));
      values.put("name", name);
      return runOnUpload(call, "ingest", name, values);
    }
    if (values.containsKey("name")) {
      throw new UsageException("The files of a form have their own names. Leave name out.");
    }
    return FormFiles.spool(
        call.http(),
        files -> {
          values.put("files", files.stream().map(file -> file.path().toString()).collect(toList()));
          values.put("names", files.stream().map(InputFile::name).collect(toList()));
          return run(call, "ingest", values);
        });
  }

  private static StoredRecord record(Request request) {
    return request.operations().search().get(request.caller(), request.number(Parameter.ID));
  }

  private static Profile operated(Request request) {
    Profile profile = request.profile();
    request.caller().require(Role.OPERATOR, profile.name());
    return profile;
  }

  private static String takeFormat(Map<String, Object> values, String byDefault) {
    String format = Objects.toString(values.remove("format"), byDefault);
    if (!format.equals("csv") && !format.equals("jsonl")) {
      throw new UsageException("format must be csv or jsonl.");
    }
    return format;
  }

  private static Map<String, Object> runOnUpload(
      Call call, String operation, String name, Map<String, Object> values) throws IOException {
    return InputFile.spool(
        Bodies.file(call.http()),
        name,
        file -> {
          values.put("files", file.path().toString());
          return run(call, operation, values);
        });
  }

  private static Map<String, Object> run(Call call, String operation, Map<String, Object> values) {
    Map<String, Object> result = new LinkedHashMap<>();
    Catalog.named(operation).run(call.request(values), result::putAll);
    return result;
  }

  /** Keeps the file if any row went into it, and names it in the result. */
  private static boolean keep(Path out, Map<String, Object> result) throws IOException {
    boolean empty = Long.valueOf(0).equals(result.get("delivered"));
    if (empty) {
      Files.deleteIfExists(out);
    } else {
      OwnerOnly.restrict(out);
    }
    result.put("output", empty ? null : String.valueOf(out.getFileName()));
    return !empty;
  }

  private static OutputStream download(Call call, String name, String type) {
    call.http().contentType(type).header("Content-Disposition", FileNames.attachment(name));
    try {
      return call.http().res.getOutputStream();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
