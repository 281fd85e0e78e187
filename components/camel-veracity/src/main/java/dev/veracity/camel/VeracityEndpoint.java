package dev.veracity.camel;

import javax.annotation.Nullable;
import org.apache.camel.Category;
import org.apache.camel.Consumer;
import org.apache.camel.Processor;
import org.apache.camel.Producer;
import org.apache.camel.spi.Metadata;
import org.apache.camel.spi.UriEndpoint;
import org.apache.camel.spi.UriParam;
import org.apache.camel.spi.UriPath;
import org.apache.camel.support.DefaultEndpoint;

/** Stores messages that a route cannot process, and delivers them once they are released. */
@UriEndpoint(
    firstVersion = "0.1.0",
    scheme = VeracityComponent.SCHEME,
    title = "Veracity",
    syntax = "veracity:name",
    category = {Category.DATABASE})
public class VeracityEndpoint extends DefaultEndpoint {
  @UriPath(description = "The name of the profile.")
  @Metadata(required = true)
  private final String name;

  @UriParam(
      description = "The profile's YAML file or classpath: resource, loaded when the route starts.")
  @Nullable
  private String profile;

  VeracityEndpoint(String uri, VeracityComponent component, String name) {
    super(uri, component);
    this.name = name;
  }

  @Override
  public Producer createProducer() {
    throw new UnsupportedOperationException(name);
  }

  @Override
  public Consumer createConsumer(Processor processor) {
    throw new UnsupportedOperationException(name);
  }

  @Nullable
  public String getProfile() {
    return profile;
  }

  public void setProfile(@Nullable String profile) {
    this.profile = profile;
  }
}
