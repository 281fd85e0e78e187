package dev.veracity.camel.handler;

import dev.veracity.camel.file.CancelledFiles;
import java.util.Objects;
import javax.annotation.Nullable;
import org.apache.camel.CamelContext;
import org.apache.camel.Route;
import org.apache.camel.builder.DefaultErrorHandlerBuilder;
import org.apache.camel.builder.ErrorHandlerBuilder;
import org.apache.camel.reifier.errorhandler.ErrorHandlerReifier;
import org.apache.camel.support.CamelContextHelper;

/**
 * The settings of {@code Veracity.errorHandler}. Set this class's own options first: Camel's
 * methods for redelivery return Camel's type.
 */
public final class VeracityErrorHandlerBuilder extends DefaultErrorHandlerBuilder {
  static {
    ErrorHandlerReifier.registerReifier(VeracityErrorHandlerBuilder.class, HandlerReifier::new);
  }

  private final String profileName;
  @Nullable private String location;
  private String stopAfter = "0";

  /** The name, like the options, may hold property placeholders and template parameters. */
  public VeracityErrorHandlerBuilder(String profileName) {
    this.profileName = profileName;
  }

  /** The profile's YAML file or {@code classpath:} resource, loaded when the route starts. */
  public VeracityErrorHandlerBuilder profile(String fileOrResource) {
    location = fileOrResource;
    return this;
  }

  /** Stops the route after this many cancelled files in a row. The default, 0, never does. */
  public VeracityErrorHandlerBuilder stopAfter(int files) {
    return stopAfter(String.valueOf(files));
  }

  /** The same, from a placeholder. */
  public VeracityErrorHandlerBuilder stopAfter(String files) {
    stopAfter = files;
    return this;
  }

  @Override
  public ErrorHandlerBuilder cloneBuilder() {
    VeracityErrorHandlerBuilder clone = new VeracityErrorHandlerBuilder(profileName);
    cloneBuilder(clone);
    clone.location = location;
    clone.stopAfter = stopAfter;
    return clone;
  }

  Guard guard(Route route) {
    CamelContext context = route.getCamelContext();
    String file =
        location == null
            ? ""
            : Objects.toString(CamelContextHelper.parseText(context, location), "");
    return new Guard(
        route,
        CamelContextHelper.parseText(context, profileName),
        file.isEmpty() ? null : file,
        new CancelledFiles(CamelContextHelper.parseInteger(context, stopAfter)));
  }
}
