package dev.veracity.operations;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.file.InputFile;
import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.message.Body;
import dev.veracity.core.record.Failure;
import dev.veracity.core.staging.DeployOrder;
import dev.veracity.core.staging.RowChange;
import dev.veracity.core.work.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class DeployTest extends AtMigration {
  private final List<String> sent = new ArrayList<>();
  private Function<String, Failure> fate = row -> null;

  @Test
  void sendsReferencedTypesFirstAndThenOnlyWhatDiffers() {
    approveTwoCustomers();
    assertThat(deploy("test"))
        .containsExactly("new SE,Sweden", "new NO,Norway", "new 1,Ada,SE", "new 2,Bo,NO");
    assertThat(deploy("test")).isEmpty();
    assertThat(customerStatuses()).containsOnly("APPROVED VALIDATED");

    customers(true, "1,Eve,SE", "3,Cy,SE", "4,Di,SE");
    load("country", true, "code,name\nSE,Sweden\n");
    approve(of("customer", "payload.id != 4"));

    assertThat(deploy("test"))
        .containsExactly("new 3,Cy,SE", "changed 1,Eve,SE", "deleted 2,Bo,NO", "deleted NO,Norway");
    assertThat(deploy("test")).isEmpty();
    assertThat(deploy("live")).containsExactly("new SE,Sweden", "new 1,Eve,SE", "new 3,Cy,SE");
  }

  @Test
  void refusedRowHoldsBackThoseThatReferToItAndIsSentAgain() {
    approveTwoCustomers();
    fate =
        row ->
            row.startsWith("NO")
                ? Failure.of(List.of(new RecordError(null, "SQL", "no room")))
                : null;

    assertThat(deploy("test")).containsExactly("new SE,Sweden", "new 1,Ada,SE");
    assertThat(desk.values(desk.where("deploy_status.test = 'FAILED'"), "deploy_message.test"))
        .containsExactly(
            "no room",
            "it was not sent, since the country that it refers to has not reached the target");
    assertThat(desk.count("deploy_status.live = 'NOT_DEPLOYED'")).isEqualTo(4);

    fate = row -> null;
    assertThat(deploy("test")).containsExactly("new NO,Norway", "new 2,Bo,NO");
    assertThat(desk.values("deploy_status")).containsOnly("DEPLOYED");
  }

  @Test
  void outageEndsTheRunAndNothingIsSentTwice() {
    approveTwoCustomers();
    fate =
        row -> {
          if (row.startsWith("2")) {
            throw new IllegalStateException("down");
          }
          return null;
        };
    assertThatThrownBy(() -> deploy("test")).hasMessage("down");

    fate = row -> null;
    assertThat(deploy("test")).containsExactly("new 2,Bo,NO");
  }

  @Test
  void dryRunSendsNothingAndResetSendsEverything() {
    approveTwoCustomers();
    assertThat(deploy("test", DeployOrder.Option.DRY_RUN)).isEmpty();
    assertThat(deploy("test")).hasSize(4);

    assertThat(
            desk.operations
                .deploy()
                .toTarget(order("test", DeployOrder.Option.DRY_RUN, DeployOrder.Option.RESET)))
        .containsEntry("collected", 4L);
    assertThat(deploy("test")).isEmpty();
    assertThat(deploy("test", DeployOrder.Option.RESET))
        .hasSize(4)
        .allMatch(row -> row.startsWith("new "));
  }

  @Test
  void sendsWhatWasApprovedAndNotTheSameOutputAgain() {
    desk.use(withCustomerTransform("name", "upperCase(payload.name)"));
    approveTwoCustomers();
    desk.use(withCustomerTransform("name", "'other'"));
    assertThat(deploy("test")).contains("new 1,ADA,SE");

    validate(of("customer"));
    desk.use(withCustomerTransform("name", "upperCase(trim(payload.name))"));
    assertThat(approve(of("customer"))).containsExactly(2, 0, 0);
    assertThat(deploy("test")).isEmpty();
  }

  @Test
  void changedKeyIsANewRowAndADeletionUnlessAnotherRowTookTheKey() {
    approveTwoCustomers();
    deploy("test");
    desk.repair(of("customer", "payload.id = 1"), "id=7");
    desk.repair(of("customer", "payload.id = 2"), "id=1");
    approve(of("customer"));
    Path out = desk.newPath();

    desk.operations
        .deploy()
        .toFile(
            new DeployOrder(
                Desk.OPERATOR, desk.profile, "customer", "test", Set.of(), Progress.NONE),
            out);

    assertThat(Desk.lines(out)).endsWith("7,Ada,SE,new", "1,Bo,NO,changed", "2,Bo,NO,deleted");
    assertThat(deploy("test")).isEmpty();
  }

  @Test
  void rowThatTakesAKeyReplacesWhatTheTargetHasUnderIt() {
    approveTwoCustomers();
    deploy("test");
    desk.repair(of("customer"), "id=3 - payload.id");
    validate(of("customer"));
    approve(of("customer"));

    assertThat(deploy("test")).containsExactly("changed 2,Ada,SE", "changed 1,Bo,NO");
    assertThat(deploy("test")).isEmpty();
  }

  @Test
  void rowWithNoKeyIsNotSentAgainInPlaceOfItsEqual() {
    desk.use(
        "name: notes\ntypes:\n  note:\n    fields: [{name: day}, {name: text}]\n    transform: [{set: text, to: upperCase(payload.text)}]\n");
    load("note", true, "day,text\n1,a\n2,b\n");
    approve(desk.all());
    deploy("test");
    load("note", true, "day,text\n1,A\n2,c\n");
    approve(desk.all());

    assertThat(deploy("test")).containsExactly("new 2,C", "deleted 2,B");
    assertThat(deploy("test")).isEmpty();
  }

  @Test
  void refusedDeletionIsForgottenWhenTheRowComesBack() {
    approveTwoCustomers();
    deploy("test");
    customers(true, "1,Ada,SE");
    fate = row -> Desk.failure("IN_USE");
    deploy("test");
    customers(true, "1,Ada,SE", "2,Bo,NO");
    approve(of("customer"));

    assertThat(desk.values("deploy_status.test")).containsOnly("DEPLOYED");
  }

  @Test
  void rowIsHeldBackIfWhatItRefersToIsNotApproved() {
    desk.use(CRM.replace(", reference: country.code, extract: true", ""));
    approveTwoCustomers();
    desk.run(of("country", "payload.code = 'NO'"), JobRequest.unapprove());
    desk.use(CRM);

    assertThat(deploy("test")).containsExactly("new SE,Sweden", "new 1,Ada,SE");
    assertThat(desk.values(desk.where("deploy_status = 'FAILED'"), "deploy_message"))
        .containsExactly("it was not sent, since the country that it refers to is not approved");
  }

  @Test
  void jsonRowsAreComparedAndDeployedByKey() {
    loadCountries("SE", "Sweden");
    approve(desk.all());
    assertThat(deploy("test")).hasSize(2);

    assertThat(loadCountries("SE", "Sverige"))
        .containsEntry("modified", 1L)
        .containsEntry("existing", 1L);
    approve(desk.all());
    assertThat(deploy("test")).singleElement().asString().startsWith("changed").contains("Sverige");

    loadCountries("DK", "Denmark");
    approve(desk.all());
    Path out = desk.newPath();
    desk.operations
        .deploy()
        .toFile(
            new DeployOrder(
                Desk.OPERATOR, desk.profile, "country", "test", Set.of(), Progress.NONE),
            out);
    assertThat(Desk.lines(out)).endsWith("DK,Denmark,new", "SE,Sverige,deleted");
  }

  @Test
  void hierarchyIsSentFromTheTop() {
    desk.use(
        "name: staff\ntypes:\n  person:\n    fields:\n      - {name: id, key: true}\n      - {name: boss, reference: person.id}\n");
    load("person", false, "id,boss\nc,b\nb,a\na,a\n");
    for (int level = 0; level < 3; level++) {
      validate(desk.all());
      approve(desk.all());
    }

    assertThat(deploy("test")).containsExactly("new a,a", "new b,a", "new c,b");
  }

  @Test
  void twoDeploymentsToOneTargetDoNotOverlap() {
    approveTwoCustomers();
    fate =
        row -> {
          assertThatThrownBy(() -> desk.operations.deploy().toTarget(order("test")))
              .hasMessageContaining("Someone else is deploying to test");
          return null;
        };

    assertThat(deploy("test")).hasSize(4);
  }

  private Map<String, Object> loadCountries(String code, String name) {
    String row = "{\"code\":\"%s\",\"name\":\"%s\"}\n";
    Path file = desk.file(String.format(row + row, code, name, "NO", "Norway")).path();
    return load("country", true, List.of(InputFile.of(file, "countries.jsonl")));
  }

  private DeployOrder order(String target, DeployOrder.Option... options) {
    return new DeployOrder(
        Desk.OPERATOR, desk.profile, null, target, Set.of(options), Progress.NONE);
  }

  private List<String> deploy(String target, DeployOrder.Option... options) {
    sent.clear();
    desk.operations.deploy().define(target, () -> (type, change) -> oneAtATime(change));
    desk.operations.deploy().toTarget(order(target, options));
    return List.copyOf(sent);
  }

  private RowTarget oneAtATime(RowChange change) {
    return new RowTarget() {
      @Override
      public int batchSize() {
        return 1;
      }

      @Override
      public Failure deliver(List<Body> rows) {
        Failure failure = fate.apply(rows.get(0).text());
        if (failure == null) {
          sent.add(change + " " + rows.get(0).text());
        }
        return failure;
      }
    };
  }
}
