package dev.veracity.store;

import static dev.veracity.store.Samples.NOW;
import static dev.veracity.store.Samples.block;
import static dev.veracity.store.Samples.offsets;
import static dev.veracity.store.Samples.order;
import static dev.veracity.store.Samples.repair;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;

import dev.veracity.core.record.BlockUpdate;
import dev.veracity.core.store.Activity;
import dev.veracity.core.store.BlockStore;
import dev.veracity.core.store.Job;
import dev.veracity.core.store.JobCounts;
import dev.veracity.core.store.JobPart;
import dev.veracity.core.store.JobStep;
import dev.veracity.core.store.JobStore;
import dev.veracity.core.store.Remark;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

abstract class JobContract extends StoreContract {
  JobContract(TestDatabase database) {
    super(database);
  }

  @Test
  void jobGoesFromDraftToItsEnd() {
    JobStore jobs = store.jobs();
    long id = jobs.create(order("calls"), 5, NOW);
    List<JobPart> parts =
        List.of(new JobPart(1, 0, offsets(0, 1, 999)), new JobPart(2000, 3, offsets(4, 5)));
    jobs.addParts(id, parts);
    assertThat(jobs.list(null, 10)).isEmpty();
    assertThat(jobs.unfinished()).extracting(Job::phase).containsExactly(Job.Phase.DRAFT);
    assertThat(jobs.get(id).endTime()).isNull();
    assertThat(jobs.parts(id, 0, 1)).containsExactly(parts.get(0));
    assertThat(jobs.parts(id, 1, 10)).containsExactly(parts.get(1));

    assertThat(jobs.confirm(id)).isTrue();
    assertThat(jobs.confirm(id)).isFalse();
    jobs.discard(id);
    blocks.save(List.of(), new JobStep(id, 5, 1, new JobCounts(1, 1, 1, 1), List.of()));
    assertThat(jobs.finish(id, Job.Phase.CANCELLED, NOW.plusSeconds(1))).isTrue();
    assertThat(jobs.finish(id, Job.Phase.DONE, NOW)).isFalse();

    assertThat(jobs.get(id))
        .usingRecursiveComparison()
        .isEqualTo(
            new Job(
                1,
                order("calls"),
                Job.Phase.CANCELLED,
                5,
                0,
                5,
                1,
                new JobCounts(1, 3, 1, 1),
                NOW,
                NOW.plusSeconds(1),
                null,
                false));
    assertThat(jobs.unfinished()).isEmpty();
  }

  @Test
  void discardedDraftIsGoneAndItsIdIsNotUsedAgain() {
    JobStore jobs = store.jobs();
    long id = jobs.create(order("calls"), 5, NOW);
    jobs.addParts(id, List.of(new JobPart(1, 0, offsets(0))));
    jobs.discard(id);
    jobs.addParts(id, List.of(new JobPart(2, 0, offsets(0))));

    assertThat(jobs.get(id)).isNull();
    assertThat(jobs.parts(id, 0, 10)).isEmpty();
    assertThat(jobs.confirm(id)).isFalse();
    assertThat(running("calls")).isEqualTo(2);
  }

  @Test
  void stepOfAJobThatWasTakenOverOrCancelledWritesNothing() {
    long id = running("calls");
    List<BlockUpdate> updates = List.of(repair(captured(block(1)), id));
    JobCounts one = new JobCounts(1, 0, 0, 0);

    assertThat(store.jobs().takeOver(id, 5, 6)).isTrue();
    assertThat(store.jobs().takeOver(id, 5, 7)).isFalse();
    assertThat(blocks.save(updates, new JobStep(id, 5, 1, one, List.of())))
        .isEqualTo(BlockStore.Saved.JOB_LOST);
    store.jobs().finish(id, Job.Phase.CANCELLED, NOW);
    assertThat(blocks.save(updates, new JobStep(id, 6, 1, one, List.of())))
        .isEqualTo(BlockStore.Saved.JOB_LOST);

    assertThat(blocks.containing(1).revision()).isZero();
    assertThat(store.jobs().get(id).resumes()).isEqualTo(1);
    assertThat(store.jobs().get(id).counts().total()).isZero();
  }

  @Test
  void remarksComeInOrderOverManyPages() {
    long id = running("calls");
    List<Remark> remarks =
        IntStream.range(0, 1200)
            .mapToObj(
                i ->
                    new Remark(
                        1 + i / 700,
                        i % 2 == 0,
                        "why " + i,
                        offsets(i % 700),
                        Map.of(i % 700, "value " + i)))
            .collect(toList());
    JobCounts none = new JobCounts(0, 0, 0, 0);
    blocks.save(List.of(), new JobStep(id, 5, 1, none, remarks.subList(0, 100)));
    blocks.save(List.of(), new JobStep(id, 5, 2, none, remarks.subList(100, 1200)));

    List<Remark> read = new ArrayList<>();
    store.jobs().remarks(id, read::add);
    assertThat(read).isEqualTo(remarks);
  }

  @Test
  void listsAreNewestFirst() {
    for (String profile : List.of("calls", "plans", "calls", "calls")) {
      store
          .activity()
          .add(
              new Activity(
                  NOW, "tester", profile, "repair", "all", Map.of("job", running(profile))));
    }
    assertThat(store.jobs().list(null, 3)).extracting(Job::id).containsExactly(4L, 3L, 2L);
    assertThat(store.jobs().list("calls", 9)).extracting(Job::id).containsExactly(4L, 3L, 1L);
    assertThat(store.jobs().unfinished()).extracting(Job::id).containsExactly(1L, 2L, 3L, 4L);
    assertThat(store.activity().list(null, 3))
        .extracting(entry -> entry.result().get("job"))
        .containsExactly(4L, 3L, 2L);
    assertThat(store.activity().list("calls", 2))
        .extracting(entry -> entry.result().get("job"))
        .containsExactly(4L, 3L);
    assertThat(store.activity().list("plans", 9))
        .singleElement()
        .usingRecursiveComparison()
        .isEqualTo(new Activity(NOW, "tester", "plans", "repair", "all", Map.of("job", 2L)));
  }

  private long running(String profile) {
    long id = store.jobs().create(order(profile), 5, NOW);
    store.jobs().confirm(id);
    return id;
  }
}
