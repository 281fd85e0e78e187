package dev.veracity.store.codec;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.record.Destination;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Status;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The statuses of a block: each distinct one once, then a place for each record, 0 for none. */
public final class StatusCodec {
  // A place in these lists is stored, so they only grow at the end.
  private static final List<State> STATES =
      List.of(State.NEW, State.UPDATED, State.PRE_DELETE, State.REPROCESSED, State.DELETE_APPROVED);
  private static final List<Destination> DESTINATIONS =
      Collections.unmodifiableList(Arrays.asList(null, Destination.COLLECTORS, Destination.ROUTE));

  private final Map<Status, Integer> places = new LinkedHashMap<>();
  private final int[] records;

  /** Sorts out the distinct ones. */
  public StatusCodec(List<Status> statuses) {
    records = new int[statuses.size()];
    for (int i = 0; i < records.length; i++) {
      Status status = statuses.get(i);
      if (status != null) {
        records[i] = places.computeIfAbsent(status, key -> places.size() + 1);
      }
    }
  }

  /** The bit that stands for a state in a stored set of states. */
  public static int bit(State state) {
    return 1 << STATES.indexOf(state);
  }

  public Set<Status> distinct() {
    return places.keySet();
  }

  public byte[] encode() {
    Output out = new Output(256 + records.length).count(places.size());
    places.keySet().forEach(status -> write(out, status));
    out.count(records.length);
    for (int place : records) {
      out.count(place);
    }
    return out.toBlob();
  }

  public static Status[] decode(byte[] blob) {
    Input in = Input.ofBlob(blob);
    Status[] distinct = new Status[in.count() + 1];
    for (int i = 1; i < distinct.length; i++) {
      distinct[i] = read(in);
    }
    Status[] statuses = new Status[in.count()];
    for (int i = 0; i < statuses.length; i++) {
      statuses[i] = distinct[in.count()];
    }
    return statuses;
  }

  private static void write(Output out, Status status) {
    out.number(status.updatedTime().toEpochMilli()).text(status.errorCode());
    out.count(status.version()).optionalText(status.updateUser());
    out.code(STATES.indexOf(status.state())).code(DESTINATIONS.indexOf(status.destination()));
    out.count(status.messageRevision()).count(status.attempts()).count(status.strikes());
    out.flag(status.tried()).flag(status.delivered());
    out.count(status.errors().size());
    for (RecordError error : status.errors()) {
      out.optionalText(error.field()).text(error.code()).text(error.message());
    }
    out.count(status.marks().size());
    status.marks().forEach((name, value) -> out.text(name).text(value));
  }

  private static Status read(Input in) {
    Instant time = Instant.ofEpochMilli(in.number());
    Status.Builder status =
        Status.builder(in.text(), time)
            .written(in.count(), in.optionalText(), time)
            .state(STATES.get(in.code()))
            .destination(DESTINATIONS.get(in.code()))
            .messageRevision(in.count())
            .attempts(in.count())
            .strikes(in.count())
            .tried(in.flag())
            .delivered(in.flag());
    List<RecordError> errors = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      errors.add(new RecordError(in.optionalText(), in.text(), in.text()));
    }
    Map<String, String> marks = new HashMap<>();
    for (int left = in.count(); left > 0; left--) {
      marks.put(in.text(), in.text());
    }
    return status.errors(errors).marks(marks).build();
  }
}
