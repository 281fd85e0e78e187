package dev.veracity.routes;

import java.util.List;
import java.util.Map;
import org.apache.camel.Endpoint;
import org.apache.camel.model.RouteDefinition;

/** Staging loads of one type: each is a file, an archive or a folder. */
final class StageTemplate extends Template {
  private static final String FOLDERS = "folders";
  private static final List<String> PASSED = List.of("type", "full", "stopAfter");

  StageTemplate() {
    super(VeracityTemplates.STAGE, Inbox.PARAMETERS, PASSED, List.of(FOLDERS, REPORT));
  }

  @Override
  RouteDefinition route(Parameters given) {
    Endpoint load = given.operation("ingest", Map.of("stage", true), PASSED);
    RouteDefinition route;
    if (given.flag(FOLDERS, false)) {
      given.refuse("with folders", List.of("from", "include", "doneFileName"));
      LoadFolders folders = new LoadFolders(Inbox.done(given));
      route =
          from(Inbox.ofMarkers(given, LoadFolders.MARKER))
              .process(folders::open)
              .to(load)
              .process(folders::putAway);
    } else {
      route = from(Inbox.of(given)).to(load);
    }
    report(route, given, "Loaded ${header.CamelFileName}");
    return route;
  }
}
