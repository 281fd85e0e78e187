package dev.veracity.core.profile;

import static java.util.stream.Collectors.toUnmodifiableList;

import dev.veracity.core.error.UsageException;
import java.time.Duration;
import java.util.List;
import java.util.Objects;

/** Who gets mail about a profile's failures, and how often at most. */
public final class Audience {
  private static final Duration USUAL_COOL_DOWN = Duration.ofMinutes(15);

  private final List<String> addresses;
  private final Duration coolDown;

  Audience(Setting settings) {
    addresses =
        settings.elements("to").stream()
            .map(to -> to.as(Audience::address))
            .collect(toUnmodifiableList());
    coolDown =
        Objects.requireNonNullElse(settings.optional("coolDown", Ages::parse), USUAL_COOL_DOWN);
  }

  public List<String> addresses() {
    return addresses;
  }

  /** The least time between two mails. */
  public Duration coolDown() {
    return coolDown;
  }

  private static String address(String text) {
    if (!text.matches("[\\w.!#$%&'*+/=?^`{|}~-]+@[A-Za-z0-9.-]+")) {
      throw new UsageException(
          "'" + text + "' is not an e-mail address. Write it like ops@example.com, with no name.");
    }
    return text;
  }
}
