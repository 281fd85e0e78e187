package dev.veracity.store.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.veracity.core.error.RecordError;
import dev.veracity.core.error.StoreException;
import dev.veracity.core.message.Body;
import dev.veracity.core.message.Columns;
import dev.veracity.core.message.Dialect;
import dev.veracity.core.message.EncodedBody;
import dev.veracity.core.message.FileBody;
import dev.veracity.core.message.JsonNumber;
import dev.veracity.core.message.Message;
import dev.veracity.core.message.Row;
import dev.veracity.core.message.ValueBody;
import dev.veracity.core.message.Values;
import dev.veracity.core.record.Destination;
import dev.veracity.core.record.Origin;
import dev.veracity.core.record.State;
import dev.veracity.core.record.Status;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.Time;
import java.sql.Timestamp;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Date;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.Size;

class CodecTest {
  private static final String SEED = "2021";

  @Provide
  Arbitrary<String> texts() {
    Arbitrary<Integer> chars =
        Arbitraries.oneOf(
            Arbitraries.integers().between(0, 0xFF),
            Arbitraries.integers().between(0, 0xFFFF),
            Arbitraries.of(0, 0x1B, 0xD83D, 0xDE00));
    return chars
        .list()
        .ofMaxSize(12)
        .map(
            list ->
                list.stream()
                    .map(c -> String.valueOf((char) c.intValue()))
                    .collect(Collectors.joining()));
  }

  private static List<Object> everyScalar(long n) {
    Instant time = Instant.ofEpochSecond(n % 100_000_000_000L, Math.floorMod(n, 1_000_000_000));
    ZonedDateTime zoned = time.atZone(ZoneId.of("Europe/Stockholm"));
    return Arrays.asList(
        null,
        n > 0,
        (char) n,
        (byte) n,
        (short) n,
        (int) n,
        n,
        Float.intBitsToFloat((int) n),
        Double.longBitsToDouble(n),
        BigInteger.valueOf(n).pow(3),
        BigDecimal.valueOf(n, (byte) n),
        new JsonNumber(n + ".50"),
        new UUID(n, ~n),
        new Date(n),
        new java.sql.Date(n),
        new Time(n),
        Timestamp.from(time),
        time,
        Duration.ofNanos(n),
        zoned.toLocalDate(),
        zoned.toLocalTime(),
        zoned.toLocalDateTime(),
        zoned.toOffsetDateTime(),
        zoned,
        ZonedDateTime.parse("2021-10-31T02:30+02:00[Europe/Stockholm]").withLaterOffsetAtOverlap());
  }

  @Property(seed = SEED)
  void scalarKeepsItsValueAndType(@ForAll long n) {
    List<Object> values = everyScalar(n);
    List<Object> read = ValueCodec.decode(ValueCodec.encode(values));
    assertThat(Values.isStorable(values)).isTrue();
    assertThat(read).isEqualTo(values);
    assertThat(read.subList(1, read.size()))
        .zipSatisfy(values.subList(1, values.size()), (a, b) -> assertThat(a).hasSameClassAs(b));
  }

  @Property(seed = SEED)
  void mapsListsAndSetsKeepTheirOrder(
      @ForAll @Size(max = 9) List<Integer> keys, @ForAll("texts") String text) {
    Map<Object, Object> map = new LinkedHashMap<>();
    keys.forEach(key -> map.put(key, List.of(text, new LinkedHashSet<>(keys))));
    map.put(null, null);
    Map<Object, Object> read = ValueCodec.decode(ValueCodec.encode(map));
    assertThat(read).isEqualTo(map).hasToString(map.toString());
  }

  @Property(seed = SEED)
  void textColumnHoldsAnyTextAsValidUtf8(@ForAll("texts") String text) {
    String stored = TextCodec.encode(text);
    assertThat(stored).doesNotContain("\0");
    assertThat(TextCodec.decode(new String(stored.getBytes(UTF_8), UTF_8))).isEqualTo(text);
  }

  @Property(seed = SEED)
  void everyKindOfBodyComesBack(
      @ForAll("texts") String a, @ForAll("texts") String b, @ForAll byte[] bytes) {
    Columns columns = new Columns(List.of(a, b), '€');
    List<Message> messages = new ArrayList<>();
    for (Body body :
        List.of(
            Row.of(columns, new String[] {a, b}, null),
            Row.of(
                new Columns(List.of(a), new Dialect(';', '~', true, List.of(300))),
                new String[] {b},
                a),
            Row.malformed(columns, a),
            EncodedBody.ofText(a),
            EncodedBody.ofBean(a, b),
            EncodedBody.ofBytes(EncodedBody.Form.STREAM, bytes, ISO_8859_1),
            new ValueBody(bytes),
            new ValueBody(null),
            new FileBody(5, 1L << 40))) {
      Collections.addAll(messages, new Message(body, Map.of(a, b)), null);
    }
    List<Message> read = MessageCodec.decode(MessageCodec.encode(messages));
    assertThat(read).isEqualTo(messages);
    assertThat(((Row) read.get(2).body()).raw()).isEqualTo(a);
    assertThat(((EncodedBody) read.get(10).body()).charset()).isEqualTo(ISO_8859_1);
    assertThat(((FileBody) read.get(16).body()).size()).isEqualTo(1L << 40);
    assertThat(((Row) read.get(0).body()).columns()).isSameAs(((Row) read.get(4).body()).columns());
    assertThat(read.get(0).headers()).isSameAs(read.get(16).headers());
  }

  @Example
  void equalHeadersInAnotherOrderKeepTheirOwn() {
    Map<String, Object> up = new TreeMap<>(Map.of("a", 1, "b", 2));
    Map<String, Object> down = new TreeMap<>(up).descendingMap();
    Body body = new ValueBody(1);
    List<Message> read =
        MessageCodec.decode(
            MessageCodec.encode(List.of(new Message(body, up), new Message(body, down))));
    assertThat(read.get(1).headers().keySet()).containsExactly("b", "a");
  }

  @Property(seed = SEED)
  void equalStatusesComeBackAsOne(
      @ForAll State state, @ForAll Destination to, @ForAll("texts") String text, @ForAll int n) {
    Instant time = Instant.ofEpochMilli(n * 1001L);
    Status.Builder builder =
        Status.builder(text, time)
            .state(state)
            .destination(to)
            .messageRevision(n)
            .attempts(n / 2)
            .strikes(n / 3)
            .tried(n > 0)
            .delivered(n % 2 == 0)
            .marks(Map.of(text, "x"))
            .written(n / 5, text, time)
            .errors(List.of(new RecordError(null, text, "a"), new RecordError(text, "B", text)));
    List<Status> statuses =
        Arrays.asList(builder.build(), null, Status.builder("X", time).build(), builder.build());
    Status[] read = StatusCodec.decode(new StatusCodec(statuses).encode());
    assertThat(read).containsExactlyElementsOf(statuses);
    assertThat(read[0]).isSameAs(read[3]);
  }

  @Property(seed = SEED)
  void originsComeBackInAnyOrderOfRows(@ForAll List<Integer> rows, @ForAll("texts") String text) {
    List<Origin> origins =
        rows.stream()
            .map(row -> row < 0 ? null : new Origin(row, row / 2, Map.of(text, row % 3), Map.of()))
            .collect(toList());
    assertThat(OriginCodec.decode(OriginCodec.encodeRows(origins), OriginCodec.encode(origins)))
        .isEqualTo(origins);
  }

  @Example
  void repetitiveBlobIsCompressed() {
    byte[] blob = Blobs.pack(new byte[10_000], 9_000);
    assertThat(blob).hasSizeLessThan(100);
    assertThat(Blobs.unpack(blob)).isEqualTo(new byte[9_000]);
  }

  @Example
  void unknownFormatOrTypeIsRefused() {
    assertThatThrownBy(() -> Blobs.unpack(new byte[] {99}))
        .isInstanceOf(StoreException.class)
        .hasMessageContaining("Upgrade");
    assertThatThrownBy(() -> ValueCodec.encode(new Object()))
        .isInstanceOf(StoreException.class)
        .hasMessageContaining("java.lang.Object");
  }
}
