package dev.veracity.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.ListSettingException;
import dev.veracity.core.error.TargetUnavailableException;
import dev.veracity.core.ingest.IngestOrder;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.reference.ExternalList;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.store.Job;
import dev.veracity.core.work.Progress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ReferencesTest extends AtMigration {
  @Test
  void messageTellsAMissingValueFromOneThatIsNotApproved() {
    countries("SE,Sweden", "NO,Norway");
    approve(of("country", "payload.code = 'SE'"));
    customers(false, "1,Ada,SE", "2,Bo,NO", "3,Cy,DK");

    assertThat(desk.values(of("customer", "hasError('REFERENCE')"), "errors[0].message"))
        .containsExactly(
            "country is in country.code, but that row is not approved",
            "country is missing from country.code");
    assertThat(approve(of("customer"))).containsExactly(1, 2, 0);
  }

  @Test
  void extractStagesEachMissingValueOnce() {
    countries("SE,Sweden");
    customers(false, "1,Ada,SE", "2,Bo,NO", "3,Cy,NO", "4,Di,Norway", "5,Ed,");

    assertThat(Desk.outcome(extract())).containsExactly(2, 0, 0);
    assertThat(Desk.outcome(extract())).containsExactly(0, 0, 0);
    assertThat(desk.values(of("country"), "concatenate(payload.code, ' ', data_status)"))
        .containsExactly("SE VALIDATED", "NO VALIDATED", "Norway ERROR");
  }

  @Test
  void everyWayOfLosingApprovalSendsReferringRowsBack() {
    Selection norway = of("country", "payload.name = 'Norway'");
    List<Runnable> ways =
        List.of(
            () -> desk.run(norway, JobRequest.unapprove()),
            () -> desk.run(norway, JobRequest.delete()),
            () -> desk.run(norway, JobRequest.markDelete()),
            () -> desk.repair(norway, "code='XX'"),
            () -> countries("NO,Norge"),
            () -> load("country", true, "code,name\nSE,Sweden\n"),
            () -> {
              desk.run(norway, JobRequest.unapprove());
              JobReport approval = desk.run(norway, JobRequest.approve());
              approve(of("customer"));
              desk.undo(approval);
            });
    for (Runnable way : ways) {
      approveTwoCustomers();
      way.run();
      assertThat(customerStatuses()).containsExactly("APPROVED READY", "NEW NOT_VALIDATED");
      desk.run(desk.all(), JobRequest.delete());
    }
  }

  @Test
  void lostApprovalIsPassedDownAHierarchy() {
    desk.use(
        "name: staff\ntypes:\n  person:\n    fields:\n      - {name: id, key: true}\n      - {name: boss, reference: person.id}\n");
    load("person", false, "id,boss\nc,b\nb,a\na,a\nz,z\n");
    for (int level = 0; level < 3; level++) {
      validate(desk.all());
      approve(desk.all());
    }
    assertThat(desk.count("record_status = 'APPROVED'")).isEqualTo(4);

    desk.run(desk.where("payload.id = 'a'"), JobRequest.unapprove());

    assertThat(desk.values("data_status"))
        .containsExactly("NOT_VALIDATED", "NOT_VALIDATED", "VALIDATED", "READY");
  }

  @Test
  void ordinaryIngestChecksSeveralFieldsByTheirTypes() {
    desk.use(
        String.join(
            "\n",
            "name: post",
            "types:",
            "  city:",
            "    fields: [{name: land, key: true}, {name: code, type: integer, key: true}]",
            "  letter:",
            "    fields: [{name: country}, {name: zip, allowEmpty: true}]",
            "    references: [{to: city, fields: {country: land, zip: code}, extract: true}]"));
    load("city", false, "land,code\nSE,11\nNO,22\n");
    approve(desk.all());
    IngestOrder letters =
        new IngestOrder(
            Desk.OPERATOR, desk.profile, desk.profile.type("letter"), "ingest", Progress.NONE);
    Path out = desk.newPath();

    desk.operations
        .ingest()
        .toFile(letters, List.of(desk.file("country,zip\nSE,011\nSE,22\nDK,\n")), out);

    assertThat(Desk.lines(out)).endsWith("SE,011", "DK,");
    assertThat(desk.values(of("letter"), "errors[0].message"))
        .containsExactly("country with zip is missing from city (land, code)");
    extract();
    approve(of("city"));
    assertThat(validate(of("letter")).job().counts().valid()).isEqualTo(1);
  }

  @Test
  void lookupConvertsByListsAndByApprovedRows() {
    desk.use(
        withCustomerTransform(
            "country", "lookup('countryNames', payload.country, payload.country)"));
    countries("SE,Sweden", "NO,Norway", "DK,Denmark");
    approve(of("country", "payload.code != 'DK'"));
    customers(false, "1,Ada,Sverige", "2,Bo,Norge", "3,Cy,DK");

    assertThat(desk.values(of("customer"), "lookup('country', output.country, '?')"))
        .containsExactly("Sweden", "Norway", "?");
    assertThat(Desk.outcome(desk.repair(of("customer"), "name=lookup('nations', 'x', 'y')")))
        .containsExactly(0, 0, 3);
  }

  @Test
  void externalListIsReadAgainWhenItChanges() throws IOException {
    desk.use(
        "name: shop\nlists: {money: external}\ntypes:\n  price:\n    fields: [{name: unit, key: true, reference: money.code}]\n");
    assertThatThrownBy(() -> load("price", false, "unit\nEUR\nSEK\n"))
        .isInstanceOf(ListSettingException.class)
        .hasMessageContaining("needs the external list money");
    Path list = desk.file("CODE,name\nEUR,Euro\n").path();
    desk.operations.references().define("money", ExternalList.ofFile(list));

    validate(desk.all());
    assertThat(desk.values("data_status")).containsExactly("VALIDATED", "ERROR");
    Files.writeString(list, "CODE,name\nEUR,Euro\nSEK,Krona\n");
    validate(desk.all());
    assertThat(
            desk.values(
                desk.where("data_status = 'VALIDATED'"), "lookup('money.name', payload.unit)"))
        .containsExactly("Euro", "Krona");
  }

  @Test
  void listThatCannotBeReadBlamesNoRow() {
    desk.use(
        "name: shop\nlists: {money: external}\ntypes:\n  price:\n    fields: [{name: unit, reference: money.code}]\n");
    for (Path list :
        List.of(
            desk.newPath(), desk.file("").path(), desk.file("code,name\nEUR,\"Euro\n").path())) {
      desk.operations.references().define("money", ExternalList.ofFile(list));

      assertThatThrownBy(() -> desk.ingest("unit\nEUR\n"))
          .isInstanceOf(TargetUnavailableException.class)
          .hasMessageContaining(list + " can't be read");
    }
    assertThat(desk.count("true")).isZero();
    assertThat(desk.values(desk.batches(), "id")).isEmpty();
  }

  @Test
  void referenceThatTheProfileLetsPassTakesNoApprovalAway() {
    desk.use(
        CRM.replace("  customer:\n", "  customer:\n    onError: {runtime: keep, export: keep}\n"));
    countries("SE,Sweden");
    customers(false, "1,Ada,XX");
    approve(desk.all());

    countries("SE,Sweden");

    assertThat(customerStatuses()).containsExactly("APPROVED READY");
  }

  @Test
  void interruptedJobWaitsForAProcessThatHasItsList() {
    desk.use(
        "name: shop\nlists: {money: external}\ntypes:\n  price:\n    fields: [{name: unit, key: true, reference: money.code}]\n");
    ExternalList money = ExternalList.ofFile(desk.file("code,name\nEUR,Euro\n").path());
    desk.operations.references().define("money", money);
    load("price", false, "unit\nEUR\n");
    long job =
        desk.operations
            .jobs()
            .prepare(Desk.OPERATOR, desk.all(), JobRequest.approve(), Progress.NONE)
            .jobId();
    desk.store.jobs().confirm(job);

    desk.restart();
    assertThat(desk.store.jobs().get(job).phase()).isEqualTo(Job.Phase.RUNNING);
    desk.operations.references().define("money", money);
    desk.operations.recover();

    assertThat(desk.values("record_status")).containsExactly("APPROVED");
  }

  @Test
  void wrongReferencesAreRefusedWithTheirLine() {
    Map.of(
            "reference: contry.code", "Did you mean country?",
            "reference: country.iso", "has no single field iso",
            "reference: country", "such as country.code",
            "masked: true, reference: country.code", "Mask both, or neither",
            "indexed: true", "extract needs a reference")
        .forEach(
            (written, message) ->
                assertThatThrownBy(() -> desk.use(CRM.replace("reference: country.code", written)))
                    .hasMessageContaining("line 9")
                    .hasMessageContaining(message));
  }

  @Test
  void lookupDoesNotReadMaskedFields() {
    desk.use(CRM.replace("name, allowEmpty: true", "name, masked: true"));
    approveTwoCustomers();

    assertThatThrownBy(() -> desk.count("lookup('country.name', 'SE') = 'Sweden'"))
        .hasMessageContaining("masked field");
  }

  private JobReport extract() {
    return desk.operations.staging().extract(Desk.OPERATOR, desk.profile, Progress.NONE);
  }
}
