package dev.veracity.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.jdbc.datasource.DriverManagerDataSource;

class StagingCommandsTest extends CommandTest {
  private static final String TARGETS = "camel.component.veracity.targets";
  private static final String INSERT =
      TARGETS + "[pre-live] = sql:insert into parts values (:#sku, :#price)?dataSource=#shop";
  private static final String TABLE =
      "create table parts (sku varchar(1) primary key, price decimal(9, 2))";

  private JdbcTemplate shop;

  @BeforeEach
  void openShop() throws IOException {
    shop = new JdbcTemplate(new DriverManagerDataSource("jdbc:h2:" + path("shop")));
    Files.createDirectories(folder.resolve("home"));
  }

  @Test
  void rowThatTheTableRefusesFailsAloneAndIsShownWithItsMessage() throws IOException {
    settings(INSERT);
    shop.execute(TABLE);
    load("a,1\nlong,2\nb,3\n");

    Run deployment = deploy().exits(1);

    assertThat(deployment.lines()).contains("Deployed 2 rows to pre-live", "part 2 0 0 1");
    assertThat(deployment.out).contains("Value too long").doesNotContain("Exception");
    assertThat(run("search", "parts").lines())
        .contains("1 APPROVED, on pre-live a 1", "2 APPROVED, READY, failed on pre-live long 2");
    assertThat(run("show", "2").out).contains("record status", "FAILED", "Value too long");
    assertThat(run("summary", "parts").lines())
        .contains("staged 3", "part 3 0 0 3 3 0 2, 1 failed");
    assertThat(
            json("search", "parts", "--count", "--where", "@{deploy_status.pre-live} = 'FAILED'"))
        .containsExactly("{\"count\":1}");
    run("delete", "parts", "--where", "deploy_status = 'FAILED'").failsWith(2, "erase 1 record");
  }

  @Test
  void missingTableEndsTheRunAndFailsNoRowAlsoThroughAConsole() throws Exception {
    settings(INSERT, INSERT.replace("pre-live", "spare").replace("into parts", "into spares"));
    shop.execute(TABLE.replace("parts", "spares"));
    load("a,1\nb,2\n");
    deploy().failsWith(1, "The target pre-live can't take rows", "PARTS");

    Process serve = start("serve", "--port", "0");
    try {
      await()
          .forever()
          .until(() -> !serve.isAlive() || Files.exists(folder.resolve("home/console.json")));
      deploy().failsWith(1, "veracity: The target pre-live can't take rows");
      assertThat(run("staging", "parts").lines()).contains("part 2 0 0 2 2 0 0 0");

      load("c,3\n");
      assertThat(run("deploy", "parts", "--target", "spare").exits(0).lines())
          .contains("part 3 0 0 0");
    } finally {
      serve.destroy();
      serve.waitFor();
    }
  }

  @Test
  void deletionNeedsAStatementOfItsOwnAndAnUpdateMustFindItsRow() throws IOException {
    String update =
        TARGETS
            + "[pre-live.changed] = sql:update parts set price = :#price where sku = :#sku?dataSource=#shop";
    settings(INSERT, update);
    shop.execute(TABLE);
    load("a,1\nb,2\nc,3\n");
    deploy().exits(0);
    shop.execute("delete from parts where sku = 'b'");
    load("a,10\nb,20\n", "--full");

    deploy().failsWith(2, "no endpoint for deleted rows", "[pre-live.part.deleted]");

    assertThat(run("show", "2").out).contains("The update found no such row");
    assertThat(shop.queryForList("select concat(sku, price) from parts order by 1", String.class))
        .containsExactly("a10.00", "c3.00");
  }

  @Test
  void wrongSettingsAreNamedWithoutTheirSecrets() throws IOException {
    load("a,1\n");
    for (String wrong :
        new String[] {
          "camel.beans.shop.pasword = hunter2",
          "camel.beans.shop.jdbcUrl = jdbc:nothing:shop;PASSWORD=hunter2",
          "camel.beans.shop.jdbcUrl = jdbc:nothing://127.0.0.1/shop?password=hunter2",
          INSERT + "&pasword=hunter2",
          TARGETS + "[pre-live] = nothing://a:hunter2@127.0.0.1?apiKey=hunter2",
          TARGETS + "[pre-live.part.updated] = direct:hunter2",
          "camel.component.veracity.password = hunter2"
        }) {
      settings(INSERT, wrong);

      Run deployment = deploy();

      assertThat(deployment.status).as(wrong).isPositive();
      assertThat(deployment.out + deployment.err).doesNotContain("hunter2", "Unexpected");
    }
    settings();
    deploy().failsWith(2, TARGETS + "[pre-live]");
    assertThat(run("show", "1").out).doesNotContain("FAILED");
  }

  @Test
  void listsComeFromAFileInTheHomeAndFromAQuery() throws IOException {
    write(
        "parts.yaml",
        "name: parts\nlists: {known: external, prices: external}\ntypes:\n  part:\n    fields:\n"
            + "      - {name: sku, key: true, reference: known.sku}\n"
            + "    transform:\n      - {set: price, to: \"lookup('prices', payload.sku)\"}\n");
    write("home/known.csv", "sku\na\n");
    shop.execute(TABLE + "; insert into parts values ('a', 5), ('b', 6)");
    settings(
        "camel.component.veracity.lists[known] = known.csv",
        "camel.component.veracity.lists[prices] = sql:select sku, price from parts?dataSource=#shop");

    load("a,1\nb,2\n");

    assertThat(run("search", "parts").lines())
        .contains("1 APPROVED, READY a 1 → 5.00", "2 NEW, ERROR REFERENCE ✗ b 2 → 6.00");
    assertThat(run("schema", "parts").out).contains("sku is in known.sku");
  }

  @Test
  void rowsAreSaidToNeedValidationWhenWhatTheyReferToGainsOrLosesApproval() throws IOException {
    String kit =
        "  kit:\n    fields: [{name: sku, key: true, reference: part.sku, extract: true}]\n";
    String profile = write("parts.yaml", PROFILE + kit);
    run("ingest", profile, write("kits.csv", "sku\nd\n"), "--stage", "--type", "kit").exits(0);
    run("ingest", profile, path("parts.csv"), "--stage", "--type", "part").exits(0);
    assertThat(run("extract", "parts").exits(0).err).contains("No value is missing");
    assertThat(run("approve", "parts", "--id", "1").out).contains("it has errors");

    run("approve", "parts", "--type", "part", "--all").exits(0);
    assertThat(run("approve", "parts", "--id", "1").out).contains("so validate it first");

    run("validate", "parts", "--id", "1").exits(0);
    run("approve", "parts", "--id", "1").exits(0);
    run("deploy", "parts", "--target", "test", "--out", path("test.csv")).exits(0);
    assertThat(run("unapprove", "parts", "--type", "part", "--all").err)
        .contains("To see the 1 row that must be validated again");
    assertThat(run("search", "parts", "--id", "1").lines())
        .contains("1 NEW, NOT_VALIDATED, on test d");
  }

  @Test
  void repairOfAStagedRowSuggestsNoRelease() throws IOException {
    load("a,free\n");

    assertThat(run("repair", "parts", "--all", "--value", "price=1").exits(0).err)
        .contains("undo")
        .doesNotContain("reprocess");
  }

  @Test
  void ingestTakesEitherOutOrStage() {
    String[] files = {path("parts.yaml"), path("parts.csv")};

    run("ingest", files[0], files[1]).failsWith(2, "--out FILE or --stage");
    run("ingest", files[0], files[1], "--stage", "--out", path("x.csv")).failsWith(2, "Leave out");
    run("ingest", files[0], files[1], "--full", "--out", path("x.csv")).failsWith(2, "Add --stage");
  }

  private void settings(String... lines) throws IOException {
    write(
        "home/application.properties",
        "camel.beans.shop = #class:com.zaxxer.hikari.HikariDataSource"
            + "\ncamel.beans.shop.jdbcUrl = jdbc:h2:"
            + path("shop")
            + "\n"
            + String.join("\n", lines));
  }

  /** Stages and approves. */
  private void load(String rows, String... full) throws IOException {
    String file = write("load.csv", "sku,price\n" + rows);
    run("ingest", path("parts.yaml"), file, "--stage", full.length == 0 ? "--json" : full[0])
        .exits(0);
    run("approve", "parts", "--all").exits(0);
  }

  private Run deploy() {
    return run("deploy", "parts", "--target", "pre-live");
  }
}
