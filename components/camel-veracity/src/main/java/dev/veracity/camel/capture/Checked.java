package dev.veracity.camel.capture;

import dev.veracity.camel.trail.Place;
import dev.veracity.core.profile.Profile;
import dev.veracity.core.record.Failure;
import javax.annotation.Nullable;
import org.apache.camel.Exchange;

/**
 * A part that has passed its checks. If it fails later, it is stored as it was checked and with
 * that type, so that a collector transforms and checks it as the route did.
 */
public final class Checked {
  private static final String PROPERTY = "CamelVeracityChecked";

  private final Place place;
  private final Keeper keeper;
  private final Candidate candidate;

  private Checked(Place place, Keeper keeper, Candidate candidate) {
    this.place = place;
    this.keeper = keeper;
    this.candidate = candidate;
  }

  public static void note(Exchange exchange, Place place, Keeper keeper, Candidate candidate) {
    if (place.isPart() && of(exchange, place, keeper.profile()) == null) {
      exchange.setProperty(PROPERTY, new Checked(place, keeper, candidate));
    }
  }

  @Nullable
  public static Checked of(Exchange exchange, Place place, Profile profile) {
    Checked checked = (Checked) exchange.getProperty(PROPERTY);
    return checked != null
            && checked.place == place
            && checked.keeper.profile().name().equals(profile.name())
        ? checked
        : null;
  }

  public void keep(Exchange exchange, Failure failure, Throwable thrown) {
    Candidate failed = candidate.failedWith(thrown).replayable(exchange);
    keeper.keep(exchange, place, failure, () -> failed);
  }
}
