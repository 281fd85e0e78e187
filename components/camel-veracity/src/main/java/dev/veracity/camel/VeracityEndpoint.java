package dev.veracity.camel;

import dev.veracity.camel.capture.ForwardingProducer;
import dev.veracity.camel.collect.Agent;
import dev.veracity.camel.collect.CollectionConsumer;
import dev.veracity.core.error.UsageException;
import dev.veracity.core.record.InputType;
import javax.annotation.Nullable;
import org.apache.camel.Category;
import org.apache.camel.Consumer;
import org.apache.camel.MultipleConsumersSupport;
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
public class VeracityEndpoint extends DefaultEndpoint implements MultipleConsumersSupport {
  /** What a collection agent puts in the body. */
  public enum Output {
    ENVELOPE,
    ORIGINAL
  }

  @UriPath(description = "The name of the profile.")
  @Metadata(required = true)
  private final String name;

  @UriParam(
      description = "The profile's YAML file or classpath: resource, loaded when the route starts.")
  @Nullable
  private String profile;

  @UriParam(
      defaultValue = "udr",
      enums = "udr,batch",
      description = "Whether to store or collect records, or whole files.")
  private InputType inputType = InputType.UDR;

  @UriParam(description = "The record type to store as, or the only one to collect.")
  @Nullable
  private String udrType;

  @UriParam(description = "The error code to store with, or the only one to collect.")
  @Nullable
  private String errorCode;

  @UriParam(
      label = "consumer",
      description = "An expression that a record must match to be collected.")
  @Nullable
  private String where;

  @UriParam(
      label = "consumer",
      description =
          "A saved filter that a record must match to be collected, read when the route starts.")
  @Nullable
  private String filter;

  @UriParam(
      label = "consumer",
      description =
          "NEW, UPDATED or both, with a comma. The agent releases records in these states itself, each version once.")
  @Nullable
  private String states;

  @UriParam(
      label = "consumer",
      defaultValue = "envelope",
      enums = "envelope,original",
      description = "Whether the body is a UDRType or BatchType, or the stored body itself.")
  private Output output = Output.ENVELOPE;

  @UriParam(
      label = "consumer",
      defaultValue = "1000",
      description = "The most records to claim at once. Each is still an exchange of its own.")
  private int batchSize = Agent.BATCH_SIZE;

  @UriParam(
      label = "consumer",
      defaultValue = "0",
      description = "The most records to deliver in a second, or 0 for no limit.")
  private double rate;

  @UriParam(
      label = "consumer",
      defaultValue = "500",
      description = "Milliseconds to wait after finding nothing to deliver.")
  private long delay = Agent.DELAY_MILLIS;

  VeracityEndpoint(String uri, VeracityComponent component, String name) {
    super(uri, component);
    this.name = name;
  }

  @Override
  public VeracityComponent getComponent() {
    return (VeracityComponent) super.getComponent();
  }

  @Override
  public Producer createProducer() {
    if (where != null
        || filter != null
        || states != null
        || rate != 0
        || output != Output.ENVELOPE) {
      throw new UsageException(
          "where, filter, states, rate and output are for from(\"veracity:"
              + name
              + "\"). Remove them here.");
    }
    return new ForwardingProducer(this);
  }

  @Override
  public Consumer createConsumer(Processor processor) throws Exception {
    if (isBridgeErrorHandler()) {
      throw new UsageException(
          "bridgeErrorHandler would route an outage as if it were a record. Remove it.");
    }
    Consumer consumer = new CollectionConsumer(this, processor);
    configureConsumer(consumer);
    return consumer;
  }

  @Override
  public boolean isMultipleConsumersSupported() {
    return true;
  }

  public String getName() {
    return name;
  }

  @Nullable
  public String getProfile() {
    return profile;
  }

  public void setProfile(@Nullable String profile) {
    this.profile = profile;
  }

  public InputType getInputType() {
    return inputType;
  }

  public void setInputType(InputType inputType) {
    this.inputType = inputType;
  }

  @Nullable
  public String getUdrType() {
    return udrType;
  }

  public void setUdrType(@Nullable String udrType) {
    this.udrType = udrType;
  }

  @Nullable
  public String getErrorCode() {
    return errorCode;
  }

  public void setErrorCode(@Nullable String errorCode) {
    this.errorCode = errorCode;
  }

  @Nullable
  public String getWhere() {
    return where;
  }

  public void setWhere(@Nullable String where) {
    this.where = where;
  }

  @Nullable
  public String getStates() {
    return states;
  }

  public void setStates(@Nullable String states) {
    this.states = states;
  }

  public Output getOutput() {
    return output;
  }

  public void setOutput(Output output) {
    this.output = output;
  }

  public int getBatchSize() {
    return batchSize;
  }

  public void setBatchSize(int batchSize) {
    this.batchSize = batchSize;
  }

  public double getRate() {
    return rate;
  }

  public void setRate(double rate) {
    this.rate = rate;
  }

  public long getDelay() {
    return delay;
  }

  public void setDelay(long delay) {
    this.delay = delay;
  }

  @Nullable
  public String getFilter() {
    return filter;
  }

  public void setFilter(@Nullable String filter) {
    this.filter = filter;
  }
}
