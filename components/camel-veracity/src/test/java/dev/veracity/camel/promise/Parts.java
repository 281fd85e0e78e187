package dev.veracity.camel.promise;

import static org.awaitility.Awaitility.await;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.core.Operations;
import dev.veracity.core.access.Caller;
import dev.veracity.core.job.JobReport;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.record.InputType;
import dev.veracity.core.search.View;
import dev.veracity.core.selection.Selection;
import dev.veracity.core.work.Progress;
import dev.veracity.store.StoreSettings;
import java.util.ArrayList;
import java.util.List;
import org.apache.camel.CamelContext;

/** The profile of these tests, and an operator's view of it. */
final class Parts {
  static final Caller OPERATOR = Caller.trusted("operator");

  private final Operations operations;

  Parts(Operations operations) {
    this.operations = operations;
  }

  static VeracityComponent install(CamelContext context, StoreSettings store) {
    VeracityComponent veracity = VeracityComponent.of(context);
    if (store.url() == null) {
      veracity.setHome(store.home().toString());
    } else {
      veracity.setUrl(store.url());
    }
    veracity.setProfiles("classpath:dev/veracity/camel/promise/parts.yaml");
    return veracity;
  }

  Selection records(String where) {
    return Selection.all(operations.profiles().named("parts"), InputType.UDR)
        .where(operations.expression(where));
  }

  Selection batches() {
    return Selection.all(operations.profiles().named("parts"), InputType.BATCH);
  }

  long count(String where) {
    return operations.search().count(OPERATOR, records(where));
  }

  List<String> values(Selection selection, String field) {
    List<String> values = new ArrayList<>();
    View view = new View(List.of(field), List.of(), Long.MAX_VALUE);
    operations
        .search()
        .find(OPERATOR, selection, view, found -> values.add(String.valueOf(found.get(field))));
    return values;
  }

  List<String> values(String field) {
    return values(records("true"), field);
  }

  JobReport run(Selection selection, JobRequest request) {
    return operations.jobs().run(OPERATOR, selection, request, Progress.NONE);
  }

  void release(String where, String... repairs) {
    run(
        records(where),
        repairs.length == 0
            ? JobRequest.release(false)
            : JobRequest.repair(List.of(repairs), true));
  }

  void awaitNoneReleased() {
    await().until(() -> count("pending") == 0 && !values(batches(), "pending").contains("true"));
  }
}
