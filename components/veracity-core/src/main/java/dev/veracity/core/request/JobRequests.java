package dev.veracity.core.request;

import static dev.veracity.core.request.Operation.Effect.CHANGES;
import static dev.veracity.core.request.Operation.Effect.READS;
import static dev.veracity.core.request.Operation.many;
import static dev.veracity.core.request.Operation.one;
import static dev.veracity.core.request.Operation.selection;
import static dev.veracity.core.request.Parameter.BACKGROUND;
import static dev.veracity.core.request.Parameter.CHECKS;
import static dev.veracity.core.request.Parameter.DRAFT;
import static dev.veracity.core.request.Parameter.JOB;
import static dev.veracity.core.request.Parameter.LIMIT;
import static dev.veracity.core.request.Parameter.MIN_SUCCESS;
import static dev.veracity.core.request.Parameter.OFFSET;
import static dev.veracity.core.request.Parameter.PREVIEW;
import static dev.veracity.core.request.Parameter.PROFILE;
import static dev.veracity.core.request.Parameter.RATE;
import static dev.veracity.core.request.Parameter.REASON;
import static dev.veracity.core.request.Parameter.REPROCESS;
import static dev.veracity.core.request.Parameter.RULE;
import static dev.veracity.core.request.Parameter.STEPS;
import static dev.veracity.core.request.Parameter.TAGS;
import static dev.veracity.core.request.Parameter.TEXT;
import static dev.veracity.core.request.Parameter.TO;
import static dev.veracity.core.request.Parameter.TO_COLLECTORS;
import static dev.veracity.core.request.Parameter.TRIAL;
import static dev.veracity.core.request.Parameter.VERSION;
import static dev.veracity.core.request.Parameter.YES;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.job.Background;
import dev.veracity.core.job.Draft;
import dev.veracity.core.job.JobRequest;
import dev.veracity.core.job.Jobs;
import dev.veracity.core.job.Pace;
import dev.veracity.core.job.Releases;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Waiver;
import dev.veracity.core.selection.Selection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;

/** The operations that start, follow and take back jobs. */
final class JobRequests {
  private static final int SAMPLES = 10;

  private JobRequests() {}

  static List<Operation> all() {
    return List.of(
        action(
            "repair",
            "Changes fields, and checks the records again.",
            request -> JobRequest.repairBy(request.steps(), request.flag(REPROCESS)),
            STEPS,
            RULE,
            REPROCESS,
            TRIAL,
            MIN_SUCCESS,
            RATE),
        action(
            "reprocess",
            "Releases records for replay.",
            request -> JobRequest.release(request.flag(TO_COLLECTORS)),
            TO_COLLECTORS,
            TRIAL,
            MIN_SUCCESS,
            RATE),
        action(
            "waive",
            "Releases records past named checks that they still fail, for a reason.",
            request -> JobRequest.waive(Waiver.of(request.texts(CHECKS), request.text(REASON))),
            CHECKS,
            REASON),
        action(
            "recall",
            "Takes back a release that no agent has claimed.",
            request -> JobRequest.recall()),
        action(
            "validate",
            "Checks rows again, with today's transforms and references.",
            request -> JobRequest.validate()),
        action(
            "approve", "Approves staged rows that have no error.", request -> JobRequest.approve()),
        action(
            "unapprove",
            "Takes approval from staged rows, and from those that refer to them.",
            request -> JobRequest.unapprove()),
        action("mark-delete", "Marks records for deletion.", request -> JobRequest.markDelete()),
        action(
            "approve-delete",
            "Approves the deletion of marked records.",
            request -> JobRequest.approveDelete()),
        action(
            "reject-delete",
            "Gives marked records back to the operators.",
            request -> JobRequest.rejectDelete()),
        action(
            "delete", "Erases records and their history, with no undo.", JobRequests::delete, YES),
        action(
            "set-state",
            "Gives records any of the five states.",
            request -> JobRequest.setState(State.parse(request.text(TO))),
            TO),
        action(
            "tag",
            "Puts tags on records.",
            request -> JobRequest.tag(request.texts(TAGS), true),
            TAGS),
        action(
            "untag",
            "Takes tags off records.",
            request -> JobRequest.tag(request.texts(TAGS), false),
            TAGS),
        action(
            "note",
            "Adds a note to records.",
            request -> JobRequest.note(request.text(TEXT)),
            TEXT),
        one(
            "undo",
            "Takes back what a job did, but not to records that have changed since.",
            CHANGES,
            List.of(JOB, DRAFT, BACKGROUND),
            request ->
                proceed(
                    request,
                    request
                        .operations()
                        .jobs()
                        .prepareUndo(request.caller(), request.number(JOB)))),
        one(
            "confirm",
            "Runs a draft on the records that it counted.",
            CHANGES,
            List.of(JOB, BACKGROUND),
            request -> proceed(request, held(request))),
        one(
            "discard",
            "Forgets a draft.",
            CHANGES,
            List.of(JOB),
            request -> {
              held(request).close();
              return Map.of("job", request.number(JOB));
            }),
        one(
            "cancel",
            "Stops a job, and recalls what it released that still waits. All else stays, and can be undone.",
            CHANGES,
            List.of(JOB),
            request ->
                request.operations().releases().cancel(request.caller(), request.number(JOB))),
        one(
            "pause",
            "Makes a release wait before it releases more.",
            CHANGES,
            List.of(JOB),
            request ->
                request.operations().releases().pause(request.caller(), request.number(JOB))),
        one(
            "resume",
            "Goes on with a release that is paused, or held by its failed trial.",
            CHANGES,
            List.of(JOB),
            request ->
                request.operations().releases().resume(request.caller(), request.number(JOB))),
        one(
            "job",
            "A job's progress or outcome, with its reasons.",
            READS,
            List.of(JOB),
            request ->
                request.operations().releases().describe(request.caller(), request.number(JOB))),
        many(
            "remarks",
            "Each record that a job failed on or skipped, with the reason.",
            List.of(JOB, OFFSET, LIMIT),
            JobRequests::remarks),
        many(
            "jobs",
            "Jobs, newest first.",
            List.of(PROFILE, LIMIT),
            (request, results) ->
                request
                    .operations()
                    .jobs()
                    .list(
                        request.caller(),
                        ProfileRequests.optionalProfile(request),
                        request.newest())
                    .forEach(job -> results.accept(job.describe()))),
        one(
            "purge",
            "Deletes what the profile's retention no longer keeps.",
            CHANGES,
            List.of(PROFILE, VERSION, PREVIEW),
            request ->
                request
                    .operations()
                    .purge()
                    .run(
                        request.caller(),
                        request.profile(),
                        request.flag(PREVIEW),
                        request.progress())));
  }

  private static Operation action(
      String name, String help, Function<Request, JobRequest> job, Parameter... own) {
    List<Parameter> parameters = selection(own);
    Collections.addAll(parameters, PREVIEW, DRAFT, BACKGROUND);
    return one(
        name,
        help,
        CHANGES,
        parameters,
        request -> {
          Jobs jobs = request.operations().jobs();
          Selection selection = request.explicitSelection();
          Pace pace =
              Pace.of(
                  request.optionalNumber(TRIAL),
                  request.optionalNumber(MIN_SUCCESS),
                  request.optionalNumber(RATE));
          if (request.flag(PREVIEW)) {
            Releases.check(job.apply(request), pace);
            return jobs.preview(
                    request.caller(), selection, job.apply(request), SAMPLES, request.progress())
                .describe();
          }
          return proceed(
              request,
              request
                  .operations()
                  .releases()
                  .prepare(
                      request.caller(), selection, job.apply(request), pace, request.progress()));
        });
  }

  private static void remarks(Request request, Consumer<Map<String, Object>> results) {
    long limit = request.amount(LIMIT, Long.MAX_VALUE);
    AtomicLong next = new AtomicLong(-request.amount(OFFSET, 0));
    request
        .operations()
        .jobs()
        .remarks(
            request.caller(),
            request.number(JOB),
            remark -> {
              long place = next.getAndIncrement();
              if (place >= 0 && place < limit) {
                results.accept(remark);
              }
            });
  }

  private static JobRequest delete(Request request) {
    if (!request.flag(YES) && !request.flag(PREVIEW) && !request.flag(DRAFT)) {
      throw new UsageException("A delete has no undo. Confirm it with yes.");
    }
    return JobRequest.delete();
  }

  private static Draft held(Request request) {
    return request.operations().background().take(request.caller(), request.number(JOB));
  }

  private static Map<String, Object> proceed(Request request, Draft draft) {
    Background background = request.operations().background();
    boolean handedOn = false;
    try {
      if (request.flag(DRAFT)) {
        background.hold(request.caller(), draft);
      } else if (request.flag(BACKGROUND)) {
        background.start(draft);
      } else {
        return draft.confirm(request.progress()).describe();
      }
      handedOn = true;
      return request.operations().jobs().report(request.caller(), draft.jobId()).describe();
    } finally {
      if (!handedOn) {
        draft.close();
      }
    }
  }
}
