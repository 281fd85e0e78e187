package dev.veracity.camel.message;

import dev.veracity.core.message.TypedText;
import dev.veracity.core.message.Values;
import dev.veracity.core.profile.Profile;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;

/** An exchange's headers at one moment. Taking them is cheap; the sorting waits for a failure. */
final class Headers {
  /** They describe one attempt or one caller's connection, and would mislead a replay. */
  private static final List<String> PASSING =
      List.of(
          "camelredeliver",
          "camelveracity",
          "camelfailure",
          "camelexception",
          "camelhttpservlet",
          "camelkafkamanualcommit");

  /** Camel's own headers for an address. A {@code pollEnrich} leaves its source's in one. */
  private static final Pattern ADDRESS =
      Pattern.compile("camel.*(endpoint|uri|url)|camelhttp(raw)?query");

  private final Map<String, Object> taken;

  @Nullable private volatile Map.Entry<Profile, Map<String, Object>> sorted;

  private Headers(Map<String, Object> taken) {
    this.taken = taken;
  }

  /** The parts of a split mostly have equal headers, and then share them, in the store too. */
  static Headers take(Exchange exchange, @Nullable Headers previous) {
    if (previous != null && previous.areStill(exchange.getMessage().getHeaders())) {
      return previous;
    }
    Map<String, Object> taken = new LinkedHashMap<>(exchange.getMessage().getHeaders());
    taken.replaceAll((name, value) -> Trees.takeHeader(value));
    return new Headers(taken);
  }

  Headers over(Headers other) {
    Map<String, Object> both = new LinkedHashMap<>(other.taken);
    both.putAll(taken);
    return new Headers(both);
  }

  private boolean areStill(Map<String, Object> headers) {
    if (headers.size() != taken.size()) {
      return false;
    }
    for (Map.Entry<String, Object> header : headers.entrySet()) {
      if (!taken.containsKey(header.getKey())
          || !Objects.equals(header.getValue(), taken.get(header.getKey()))) {
        return false;
      }
    }
    return true;
  }

  Map<String, Object> storable(Profile profile) {
    Map.Entry<Profile, Map<String, Object>> last = sorted;
    if (last == null || last.getKey() != profile) {
      last = Map.entry(profile, sort(profile));
      sorted = last;
    }
    return last.getValue();
  }

  private Map<String, Object> sort(Profile profile) {
    Map<String, Object> kept = new LinkedHashMap<>();
    taken.forEach(
        (name, value) -> {
          String plain = Credentials.plain(name);
          boolean asked = profile.keepHeaders().contains(name);
          if (value instanceof HeaderList) {
            kept.put(name, ((HeaderList) value).storable(listed -> mayKeep(listed, profile)));
          } else if (!asked && !isLeftOut(plain) && isAddress(plain, value)) {
            String masked = Credentials.masked("?" + text(value)).substring(1);
            kept.put(
                name,
                value instanceof TypedText
                    ? new TypedText(((TypedText) value).javaClass(), masked)
                    : masked);
          } else if (asked || !isLeftOut(plain)) {
            kept.put(name, Values.isStorable(value) ? value : text(value));
          }
        });
    return Collections.unmodifiableMap(kept);
  }

  /** The names of those among the stored headers that are only the text of what they were. */
  List<String> keptAsText(Map<String, Object> stored) {
    return stored.keySet().stream()
        .filter(name -> !Values.isStorable(taken.get(name)))
        .filter(name -> !(taken.get(name) instanceof HeaderList))
        .collect(Collectors.toList());
  }

  private static boolean isAddress(String plain, @Nullable Object value) {
    boolean textual =
        value instanceof String || value instanceof TypedText || !Values.isStorable(value);
    return textual && ADDRESS.matcher(plain).matches();
  }

  private static boolean mayKeep(String listed, Profile profile) {
    return profile.keepHeaders().contains(listed) || !Credentials.isName(Credentials.plain(listed));
  }

  private static boolean isLeftOut(String plain) {
    for (String prefix : PASSING) {
      if (plain.startsWith(prefix)) {
        return true;
      }
    }
    // Kafka's raw headers repeat the others, credentials included.
    return Credentials.isName(plain) || plain.equals("kafkaheaders");
  }

  private static String text(Object value) {
    try {
      return String.valueOf(value);
    } catch (RuntimeException | StackOverflowError unprintable) {
      return value.getClass().getName();
    }
  }
}
