package dev.veracity.operations;

import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.ingest.RowTarget;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.message.Body;
import dev.veracity.core.record.Failure;
import dev.veracity.core.record.State;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.staging.DeployOrder;
import dev.veracity.core.staging.RowChange;
import dev.veracity.core.work.Progress;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Random work, deployed to a table that takes no key twice and changes none that it lacks. */
class RandomMigrationTest extends AtMigration {
  private static final int STEPS = 120;

  private final Map<String, String> table = new TreeMap<>();
  private final Set<String> everApproved = new HashSet<>();
  private final List<JobReport> jobs = new ArrayList<>();
  private final Random random = new Random();
  private boolean unreliable;

  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("seeds", 3));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void targetEndsUpWithTheApprovedOutputs(int seed) {
    random.setSeed(seed);
    desk.use(withCustomerTransform("name", "upperCase(payload.name)"));
    desk.operations.deploy().define("test", () -> (type, change) -> new Table(change));
    approveTwoCustomers();
    everApproved.addAll(approved());

    for (int step = 0; step < STEPS; step++) {
      work();
      List<String> approved = approved();
      assertThat(approved).isSubsetOf(everApproved);
      List<String> keys = approved.stream().map(row -> cell(row, 0)).collect(Collectors.toList());
      assertThat(keys).doesNotHaveDuplicates();
      assertThat(approved)
          .allMatch(row -> row.split(",").length < 3 || keys.contains(cell(row, 2)));
    }

    load("customer", true, "id,name,country\n99,unapproved,DK\n");
    load("country", true, "code,name\nDK,unapproved\n");
    deployAll();
    assertThat(table).isEmpty();
  }

  private void work() {
    Selection customers = of("customer", "payload.id " + any("=", "=", "<=") + " " + anyId());
    switch (random.nextInt(12)) {
      case 0:
        customers(
            random.nextBoolean(),
            IntStream.range(0, 4)
                .mapToObj(n -> anyId() + "," + any("a", "a", "b") + "," + any("SE", "SE", "NO"))
                .toArray(String[]::new));
        break;
      case 1:
      case 2:
        jobs.add(desk.repair(customers, "id=" + any(anyId(), "5 - payload.id")));
        break;
      case 3:
        jobs.add(
            desk.repair(customers, any("name='A'", "name='c'", "country='SE'", "country='NO'")));
        break;
      case 4:
      case 5:
      case 6:
        approve(of("country"));
        validate(of("customer"));
        jobs.add(desk.run(random.nextBoolean() ? customers : of("customer"), JobRequest.approve()));
        everApproved.addAll(approved());
        break;
      case 7:
        jobs.add(
            desk.run(
                any(customers, customers, of("country", "payload.code = 'NO'")),
                any(
                    JobRequest.unapprove(),
                    JobRequest.markDelete(),
                    JobRequest.setState(State.NEW),
                    JobRequest.rejectDelete())));
        break;
      case 8:
        if (!jobs.isEmpty()) {
          desk.undo(jobs.remove(Math.max(0, jobs.size() - 1 - random.nextInt(4))));
        }
        break;
      case 9:
        deployUnreliably();
        break;
      default:
        deployAll();
    }
  }

  private void deployUnreliably() {
    unreliable = true;
    try {
      desk.operations.deploy().toTarget(order());
    } catch (Outage expected) {
      // The next deployment must send the rest, and no more.
    } finally {
      unreliable = false;
    }
  }

  private void deployAll() {
    if (random.nextBoolean()) {
      desk.operations.deploy().toTarget(order());
    } else {
      Path out = desk.newPath();
      desk.operations.deploy().toFile(order(), out);
      apply(Desk.lines(out));
    }
    assertThat(approved()).allMatch(table::containsValue);
    assertThat(desk.operations.deploy().toTarget(order())).containsEntry("collected", 0L);
    assertThat(desk.count("deploy_status = 'FAILED' and record_status in ('APPROVED', 'DELETED')"))
        .isZero();
  }

  private void apply(List<String> file) {
    for (int i = 1; i < file.size(); i++) {
      List<String> header = List.of(file.get(0).replace("\uFEFF", "").split(","));
      String line = file.get(i);
      List<String> columns =
          cell(line, header.indexOf("veracity_type")).equals("country")
              ? List.of("code", "name")
              : List.of("id", "name", "country");
      apply(
          cell(line, header.indexOf("veracity_change")),
          columns.stream()
              .map(name -> cell(line, header.indexOf(name)))
              .collect(Collectors.joining(",")));
    }
  }

  private void apply(String change, String row) {
    String key = cell(row, 0);
    if (change.equals("deleted")) {
      assertThat(table.remove(key)).isEqualTo(row);
    } else {
      assertThat(approved()).contains(row);
      assertThat(table.put(key, row) == null ? "new" : "changed").as(row).isEqualTo(change);
    }
  }

  private List<String> approved() {
    return desk.values(
        desk.where("record_status = 'APPROVED'"),
        "if(udr_type = 'country', concatenate(output.code, ',', output.name),"
            + " concatenate(output.id, ',', output.name, ',', output.country))");
  }

  private DeployOrder order() {
    return new DeployOrder(Desk.OPERATOR, desk.profile, null, "test", Set.of(), Progress.NONE);
  }

  private static String cell(String row, int index) {
    return row.split(",", -1)[index];
  }

  private String anyId() {
    return any("1", "2", "3", "4");
  }

  @SafeVarargs
  private <T> T any(T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  private static final class Outage extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private final class Table implements RowTarget {
    private final RowChange change;

    Table(RowChange change) {
      this.change = change;
    }

    @Override
    public int batchSize() {
      return 1;
    }

    @Override
    public Failure deliver(List<Body> rows) {
      if (unreliable && random.nextBoolean()) {
        if (random.nextBoolean()) {
          throw new Outage();
        }
        return Desk.failure("NO_ROOM");
      }
      apply(change.toString(), rows.get(0).text());
      return null;
    }
  }
}
