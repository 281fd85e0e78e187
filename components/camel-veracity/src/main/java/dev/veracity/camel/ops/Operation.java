package dev.veracity.camel.ops;

import dev.veracity.core.error.UsageException;
import dev.veracity.core.request.Catalog;
import dev.veracity.core.request.Operation.Effect;
import dev.veracity.core.request.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** An operation of the catalog, as the endpoint offers it. */
final class Operation {
  static final String NAMES =
      "ingest,collect,export,download,replace,"
          + "search,page,count,fields,summary,groups,trend,show,profile,schema,schema-page,"
          + "repair,reprocess,recall,mark-delete,approve-delete,reject-delete,delete,set-state,"
          + "suggest,apply-suggestions,"
          + "waive,reconcile,"
          + "tag,untag,note,purge,undo,cancel,pause,resume,job,remarks,jobs,log,"
          + "automations,save-automation,delete-automation,"
          + "validate,approve,unapprove,extract,staging,deploy,deploy-file,"
          + "filters,filter,save-filter,delete-filter,rules,rule,save-rule,delete-rule";

  /**
   * The URI's path and the body stand for these, a route has nobody to confirm a draft, and its
   * reports go to a folder.
   */
  private static final Set<Parameter> NO_OPTION =
      Set.of(
          Parameter.PROFILE,
          Parameter.VERSION,
          Parameter.FILES,
          Parameter.NAMES,
          Parameter.DRAFT,
          Parameter.REPORT);

  private static final Map<String, Parameter> LEFT_OUT =
      Map.of("ingest", Parameter.NAME, "search", Parameter.OFFSET);

  private static final Map<String, List<String>> ADDED =
      Map.of(
          "ingest", List.of("target", "sink", "batchSize", "allOrNothing", "stopAfter", "reports"),
          "collect", List.of("target", "sink", "batchSize", "allOrNothing"),
          "search", List.of("target", "sink", "batchSize"),
          "summary", List.of("by", "sum"),
          "show", List.of("where", "type"),
          "download", List.of("where", "type"),
          "replace", List.of("where", "type"));

  private final dev.veracity.core.request.Operation entry;

  private Operation(String name) {
    this.entry = Catalog.named(name);
  }

  static Operation named(String name) {
    if (!List.of(NAMES.split(",")).contains(name)) {
      throw new UsageException(
          "veracity-ops needs an operation, one of "
              + NAMES.replace(",", ", ")
              + (name.isEmpty() ? "." : "; not '" + name + "'."));
    }
    return new Operation(name);
  }

  /** A parameter's name in a URI. */
  static String option(Parameter parameter) {
    return parameter == Parameter.IDS
        ? "id"
        : parameter == Parameter.STEPS ? "set" : parameter.toString();
  }

  List<String> options() {
    List<String> options = new ArrayList<>();
    for (Parameter parameter : entry.parameters()) {
      if (!NO_OPTION.contains(parameter) && parameter != LEFT_OUT.get(entry.name())) {
        options.add(option(parameter));
      }
    }
    options.addAll(ADDED.getOrDefault(entry.name(), List.of()));
    return options;
  }

  dev.veracity.core.request.Operation entry() {
    return entry;
  }

  boolean is(String name) {
    return entry.name().equals(name);
  }

  boolean takes(Parameter parameter) {
    return entry.parameters().contains(parameter);
  }

  /** Whether it is a job on a selection. */
  boolean isAction() {
    return takes(Parameter.ALL) && takes(Parameter.PREVIEW);
  }

  /** Whether it changes the store or delivers something. */
  boolean hasEffect() {
    return entry.effect() != Effect.READS;
  }

  @Override
  public String toString() {
    return entry.name();
  }
}
