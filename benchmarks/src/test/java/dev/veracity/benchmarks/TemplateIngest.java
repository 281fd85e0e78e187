package dev.veracity.benchmarks;

import dev.veracity.benchmarks.baseline.OneFile;
import dev.veracity.camel.VeracityComponent;
import dev.veracity.routes.VeracityTemplates;
import org.apache.camel.CamelContext;
import org.apache.camel.builder.TemplatedRouteBuilder;
import org.apache.camel.impl.DefaultCamelContext;

/** The validated-ingest template, in the same bare Camel process as the baselines. */
public final class TemplateIngest {
  private TemplateIngest() {}

  /** Takes the JDBC url, the folder to read, the folder for good rows, and the profile's file. */
  public static void main(String[] args) throws Exception {
    CamelContext camel = new DefaultCamelContext();
    camel.getComponent("veracity", VeracityComponent.class).setUrl(args[0]);
    camel.addRoutes(new VeracityTemplates());
    TemplatedRouteBuilder.builder(camel, VeracityTemplates.INGEST)
        .parameter("profile", "calls")
        .parameter("profileFile", args[3])
        .parameter("inbox", args[1])
        .parameter("out", args[2])
        // By default it watches a new file for some seconds, in case it is still being written.
        .parameter("settle", "0")
        .add();
    OneFile.run(camel);
  }
}
