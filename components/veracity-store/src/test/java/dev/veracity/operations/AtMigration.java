package dev.veracity.operations;

import dev.veracity.core.file.InputFile;
import dev.veracity.core.ingest.IngestOrder;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.work.Progress;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;

/** A desk with countries, and customers that refer to them. */
abstract class AtMigration extends AtDesk {
  static final String CRM =
      String.join(
          "\n",
          "name: crm",
          "lists:",
          "  countryNames: {Sverige: SE, 'Nor*': 'NO'}",
          "types:",
          "  customer:",
          "    fields:",
          "      - {name: id, type: integer, key: true}",
          "      - {name: name}",
          "      - {name: country, reference: country.code, extract: true}",
          "  country:",
          "    fields:",
          "      - {name: code, key: true, pattern: '[A-Z]{2}'}",
          "      - {name: name, allowEmpty: true}",
          "");

  @BeforeEach
  void useCrm() {
    desk.use(CRM);
  }

  static String withCustomerTransform(String field, String to) {
    return CRM.replace(
        "  country:\n",
        "    transform:\n      - {set: " + field + ", to: \"" + to + "\"}\n  country:\n");
  }

  Map<String, Object> load(String type, boolean full, String... texts) {
    return load(type, full, Stream.of(texts).map(desk::file).collect(Collectors.toList()));
  }

  Map<String, Object> load(String type, boolean full, List<InputFile> files) {
    IngestOrder order =
        new IngestOrder(
            Desk.OPERATOR, desk.profile, desk.profile.type(type), "ingest", Progress.NONE);
    return desk.operations.staging().load(order, files, full).toMap();
  }

  Map<String, Object> countries(String... rows) {
    return load("country", false, "code,name\n" + String.join("\n", rows) + "\n");
  }

  Map<String, Object> customers(boolean full, String... rows) {
    return load("customer", full, "id,name,country\n" + String.join("\n", rows) + "\n");
  }

  Selection of(String type) {
    return desk.all().ofType(type);
  }

  Selection of(String type, String condition) {
    return desk.where(condition).ofType(type);
  }

  List<Integer> approve(Selection rows) {
    return Desk.outcome(desk.run(rows, JobRequest.approve()));
  }

  JobReport validate(Selection rows) {
    return desk.run(rows, JobRequest.validate());
  }

  /** Sweden and Norway, and a customer in each, all approved. */
  void approveTwoCustomers() {
    countries("SE,Sweden", "NO,Norway");
    approve(of("country"));
    customers(false, "1,Ada,SE", "2,Bo,NO");
    approve(of("customer"));
  }

  List<String> customerStatuses() {
    return desk.values(of("customer"), "concatenate(record_status, ' ', data_status)");
  }
}
