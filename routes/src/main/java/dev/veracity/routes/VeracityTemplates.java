package dev.veracity.routes;

import java.util.List;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.model.Model;
import org.apache.camel.model.RouteTemplateDefinition;

/**
 * Registers Veracity's route templates: {@code context.addRoutes(new VeracityTemplates())}, or name
 * this class in {@code camel.main.routes-builder-classes}.
 */
public class VeracityTemplates extends RouteBuilder {
  /** Checks files: good rows go on, bad rows and damaged files go to the store. */
  public static final String INGEST = "veracityIngest";

  /** Stages files, archives or folders, each as one load of a migration. */
  public static final String STAGE = "veracityStage";

  /** Gives files to a route of your own, and stores those that it cancels. */
  public static final String CANCEL_BATCH = "veracityCancelBatch";

  public static final String SEARCH = "veracitySearch";
  public static final String REPAIR = "veracityRepair";

  /** Delivers released records. */
  public static final String REPROCESS = "veracityReprocess";

  /** Reads released batches again. */
  public static final String REPROCESS_BATCHES = "veracityReprocessBatches";

  /** Purges what the profile's retention no longer keeps. */
  public static final String MAINTENANCE = "veracityMaintenance";

  /** Reads a Kafka topic: good messages go on, and all others to the store. */
  public static final String KAFKA_CONSUME = "veracityKafkaConsume";

  /** Stores the messages of a dead-letter topic. */
  public static final String KAFKA_IMPORT = "veracityKafkaImport";

  /** Sends released records to a Kafka topic. */
  public static final String KAFKA_REPLAY = "veracityKafkaReplay";

  @Override
  public void configure() {
    List.of(
            new IngestTemplate(),
            new StageTemplate(),
            new CancelBatchTemplate(),
            new SearchTemplate(),
            new RepairTemplate(),
            new ReprocessTemplate(),
            new ReprocessBatchesTemplate(),
            new MaintenanceTemplate(),
            new KafkaConsumeTemplate(),
            new KafkaImportTemplate(),
            new KafkaReplayTemplate())
        .forEach(this::register);
  }

  /**
   * Camel would paste parameters into URIs, and share one set of nodes among all instances. A
   * converter builds each route afresh instead, and hands it the values as they are.
   */
  private void register(Template template) {
    RouteTemplateDefinition definition =
        routeTemplate(template.id()).templateParameter(Parameters.PROFILE);
    template.optional().forEach(definition::templateOptionalParameter);
    getContext()
        .getExtension(Model.class)
        .addRouteTemplateDefinitionConverter(
            template.id(),
            (unused, values) -> template.route(new Parameters(getContext(), template, values)));
  }
}
