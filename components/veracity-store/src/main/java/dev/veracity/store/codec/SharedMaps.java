package dev.veracity.store.codec;

import static java.util.Objects.requireNonNull;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReferenceArray;

/** The maps of one blob, each written once and referred to by its place. */
final class SharedMaps {
  private final byte[][] encoded;
  private final AtomicReferenceArray<Map<String, Object>> decoded;

  SharedMaps(Input in) {
    encoded = new byte[in.count()][];
    Arrays.setAll(encoded, i -> in.bytes());
    decoded = new AtomicReferenceArray<>(encoded.length);
  }

  @SuppressWarnings("unchecked")
  Map<String, Object> get(int place) {
    Map<String, Object> map = decoded.get(place);
    if (map == null) {
      Object value = requireNonNull(ValueCodec.read(new Input(encoded[place], 0)));
      map = Collections.unmodifiableMap((Map<String, Object>) value);
      decoded.set(place, map);
    }
    return map;
  }

  /** Collects them. Maps are told apart by their bytes, because equals ignores their order. */
  static final class Writer {
    private final Map<Object, Integer> byIdentity = new IdentityHashMap<>();
    private final Map<ByteBuffer, Integer> byContent = new LinkedHashMap<>();

    int placeOf(Map<String, Object> map) {
      Integer place = byIdentity.get(map);
      if (place == null) {
        Output out = new Output(128);
        ValueCodec.write(out, map);
        place = byContent.computeIfAbsent(ByteBuffer.wrap(out.toBytes()), key -> byContent.size());
        byIdentity.put(map, place);
      }
      return place;
    }

    void writeTo(Output out) {
      out.count(byContent.size());
      byContent.keySet().forEach(bytes -> out.bytes(bytes.array()));
    }
  }
}
