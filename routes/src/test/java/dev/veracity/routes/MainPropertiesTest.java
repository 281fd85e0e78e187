package dev.veracity.routes;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.camel.main.Main;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MainPropertiesTest {
  @TempDir Path folder;

  private final Main main = new Main();

  @Test
  void templatesRunFromPropertiesAlone() throws Exception {
    Files.writeString(
        Files.createDirectory(folder.resolve("in")).resolve("parts.csv"),
        "sku,price\na,1\nR&D + 5%,-2\n");
    main.addInitialProperty("work", folder.toString());
    main.addInitialProperty("camel.main.routes-builder-classes", VeracityTemplates.class.getName());
    main.addInitialProperty("camel.component.veracity.home", "{{work}}/home");
    route(
        "read",
        "template-id=veracityIngest",
        "profile-file=classpath:parts.yaml",
        "inbox={{work}}/in",
        "settle=0",
        "out={{work}}/out",
        "stopAfter=3");
    route("all", "template-id=veracitySearch", "from=direct:all", "fields=workflow_name");
    route(
        "some",
        "template-id=veracitySearch",
        "from=direct:some",
        "where=payload.sku in ('R&D + 5%')",
        "fields=payload.price");

    main.start();
    try {
      TemplateSupport.until(() -> Files.exists(folder.resolve("in/done/parts.csv")));
      assertThat(folder.resolve("out/parts.csv")).hasContent("sku,price\na,1\n");
      assertThat(main.getCamelTemplate().requestBody("direct:all", ""))
          .isEqualTo(List.of(Map.of("workflow_name", "read")));
      assertThat(main.getCamelTemplate().requestBody("direct:some", ""))
          .isEqualTo(List.of(Map.of("payload.price", "-2")));
    } finally {
      main.stop();
    }
  }

  private void route(String id, String... settings) {
    String prefix = "camel.route-template[" + id + "].";
    main.addInitialProperty(prefix + "profile", "parts");
    for (String setting : settings) {
      String[] parts = setting.split("=", 2);
      main.addInitialProperty(prefix + parts[0], parts[1]);
    }
  }
}
