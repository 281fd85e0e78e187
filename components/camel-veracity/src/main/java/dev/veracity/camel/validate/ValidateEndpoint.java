package dev.veracity.camel.validate;

import dev.veracity.core.error.UsageException;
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

/** Transforms and checks a body. A good one goes on; a bad one is stored and goes no further. */
@UriEndpoint(
    firstVersion = "0.1.0",
    scheme = ValidateComponent.SCHEME,
    title = "Veracity Validate",
    syntax = "veracity-validate:name/type",
    producerOnly = true,
    category = {Category.VALIDATION})
public class ValidateEndpoint extends DefaultEndpoint {
  @UriPath(description = "The name of the profile.")
  @Metadata(required = true)
  private final String name;

  @UriPath(description = "The record type. It may be left out if the profile has only one.")
  @Nullable
  private final String type;

  @UriParam(
      description = "The profile's YAML file or classpath: resource, loaded when the route starts.")
  @Nullable
  private String profile;

  ValidateEndpoint(String uri, ValidateComponent component, String name, @Nullable String type) {
    super(uri, component);
    this.name = name;
    this.type = type;
  }

  @Override
  public Producer createProducer() {
    return new ValidateProducer(this);
  }

  @Override
  public Consumer createConsumer(Processor processor) {
    throw new UsageException(
        "veracity-validate: only takes messages. Collect with from(\"veracity:" + name + "\").");
  }

  public String getName() {
    return name;
  }

  @Nullable
  public String getType() {
    return type;
  }

  @Nullable
  public String getProfile() {
    return profile;
  }

  public void setProfile(@Nullable String profile) {
    this.profile = profile;
  }
}
