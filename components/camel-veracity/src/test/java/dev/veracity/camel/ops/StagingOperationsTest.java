package dev.veracity.camel.ops;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.entry;
import static org.awaitility.Awaitility.await;

import dev.veracity.camel.VeracityComponent;
import dev.veracity.camel.staging.DeployHeaders;
import dev.veracity.core.error.TargetUnavailableException;
import java.net.ConnectException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.apache.camel.CamelContext;
import org.apache.camel.Message;
import org.apache.camel.builder.RouteBuilder;
import org.apache.camel.main.Main;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class StagingOperationsTest extends OperationsSupport {
  private static final String PROFILE =
      "name: parts\nlists: {colours: external}\ntypes:\n"
          + "  part:\n    fields:\n      - {name: sku, key: true}\n"
          + "      - {name: maker, reference: maker.code, extract: true}\n"
          + "      - {name: colour, reference: colours.name, allowEmpty: true}\n"
          + "  maker:\n    fields:\n      - {name: code, key: true}\n";

  private JdbcTemplate colours;

  @Override
  protected CamelContext createCamelContext() throws Exception {
    CamelContext created = super.createCamelContext();
    colours = new JdbcTemplate(new DriverManagerDataSource("jdbc:h2:" + folder.resolve("erp")));
    created.getRegistry().bind("erp", colours.getDataSource());
    VeracityComponent veracity = VeracityComponent.of(created);
    veracity.setProfiles(Files.writeString(folder.resolve("parts.yaml"), PROFILE).toString());
    veracity.setTargets(Map.of("test", "direct:target"));
    veracity.setLists(Map.of("colours", "sql:select name from colours?dataSource=#erp"));
    return created;
  }

  @Test
  void routeMigratesAndAnOutageLeavesTheRestForTheNextRun() throws Exception {
    List<String> taken = new ArrayList<>();
    AtomicBoolean down = new AtomicBoolean(true);
    target(
        exchange -> {
          Message row = exchange.getMessage();
          if (row.getBody(Map.class).containsValue("b") && down.get()) {
            throw new ConnectException("http://127.0.0.1/parts?token=hunter2 refused");
          }
          taken.add(
              String.format(
                  "%s %s %s",
                  row.getHeader(DeployHeaders.CHANGE),
                  row.getHeader(DeployHeaders.TYPE),
                  row.getBody()));
        });
    assertThat(load("part", "sku,maker\na,X\nb,X\n")).contains(entry("errors", 2L));
    assertThat(run("extract")).contains(entry("changed", 1L));
    run("approve&all=true&type=maker");
    run("validate&all=true&type=part");
    run("approve&all=true&type=part");
    assertThat(run("deploy&target=test&dryRun=true")).contains(entry("collected", 3L));

    assertThat(send("deploy&target=test", null, Map.of()).getException())
        .isInstanceOf(TargetUnavailableException.class)
        .hasMessageContaining("refused")
        .hasMessageNotContaining("hunter2");
    assertThat(count("where=deploy_status = 'FAILED'")).isZero();
    down.set(false);
    run("deploy&target=test");
    load("part&full=true", "sku,maker\nb,X\n");
    run("deploy&target=test");

    assertThat(taken)
        .containsExactly(
            "new maker {code=X}",
            "new part {sku=a, maker=X}",
            "new part {sku=b, maker=X}",
            "deleted part {sku=a, maker=X}");
    run("deploy-file&target=disk&type=maker&out=" + folder.resolve("makers.csv"));
    assertThat(folder.resolve("makers.csv")).hasContent("code,veracity_change\nX,new");
  }

  @Test
  void validationFollowsApprovedRowsAndAQueryWithNoRestart() throws Exception {
    List<Object> passed = new ArrayList<>();
    RouteBuilder.addRoutes(
        context,
        routes ->
            routes
                .from("direct:check")
                .to("veracity-validate:parts/part")
                .process(
                    exchange -> passed.add(exchange.getMessage().getBody(Map.class).get("sku"))));
    load("maker", "code\nX\n");
    check("a", "X", "");
    check("b", "Y", "");
    assertThat(count("where=errors[*].message contains 'not approved'")).isEqualTo(1);
    assertThat(count("where=errors[*].message contains 'missing from maker.code'")).isEqualTo(1);

    run("approve&all=true&type=maker");
    assertThatThrownBy(() -> check("c", "X", "red")).hasStackTraceContaining("The list colours");
    colours.execute("create table colours (name varchar(9)); insert into colours values ('red')");
    check("d", "X", "red");
    check("e", "X", "blue");
    assertThat(passed).containsExactly("d");
    assertThat(count("type=part")).isEqualTo(3);

    colours.execute("insert into colours values ('blue')");
    await()
        .untilAsserted(
            () -> {
              check("f", "X", "blue");
              assertThat(passed).contains("f");
            });
  }

  @Test
  void wrongOptionsStopTheRouteFromStarting() {
    Map.of(
            "deploy", "needs the option target",
            "deploy&target=tset", "no target tset",
            "deploy-file&target=test", "needs the option out",
            "ingest&type=part&stage=true&target=mock:x", "delivers nothing",
            "ingest&type=part&full=true&target=mock:x", "Add stage=true")
        .forEach(
            (options, message) ->
                assertThatThrownBy(() -> run(options)).hasStackTraceContaining(message));
  }

  @Test
  void camelMainKeepsTheKeysAsTheyAreWritten() {
    Main main = new Main();
    main.addInitialProperty("camel.component.veracity.home", folder.resolve("other").toString());
    main.addInitialProperty("camel.component.veracity.targets[pre-live]", "log:a");
    main.addInitialProperty("camel.component.veracity.targets[Test-2.order-line.new]", "log:b");
    main.start();
    try {
      assertThat(VeracityComponent.of(main.getCamelContext()).operations().deploy().targets())
          .containsExactly("Test-2", "pre-live");
    } finally {
      main.stop();
    }
  }

  private Map<String, Object> load(String type, String csv) {
    return result(send("ingest&stage=true&type=" + type, csv, Map.of()));
  }

  private void check(String sku, String maker, String colour) {
    template.sendBody("direct:check", Map.of("sku", sku, "maker", maker, "colour", colour));
  }
}
